-- A winding row of candles, which light at a touch, but only in their order.

local tools = require("events.tools")

---@type Play
return {
  begin = function(event, _, player) event.row, event.lit, event.angle = {}, 0, tools.awayFrom(event, player) end,

  tick = function(event, rules)
    if #event.row < rules.count then -- one in each tick, since finding a place among walls is costly
      local last = event.row[#event.row] or event
      local at = tools.onwards(last, rules.distance, event.angle + (math.random() * 2 - 1) * rules.turn)
      event.angle = math.atan2(at.y - last.y, at.x - last.x)
      table.insert(event.row, { x = at.x, y = at.y, id = tools.place(event, rules.waiting, at.x, at.y) })
    end
    local candle = event.row[event.lit + 1]
    if not candle or not candle.id or not game.exists(candle.id) then return false end
    if not event.goal then
      game.transform(candle.id, rules.next)
      event.goal = { x = candle.x, y = candle.y }
    end
    if tools.playerNear(candle.x, candle.y, rules.touch) then
      game.transform(candle.id, rules.becomes)
      game.effect("event_step", candle.x, candle.y)
      event.lit, event.x, event.y, event.goal = event.lit + 1, candle.x, candle.y, nil
      event.share = event.lit / rules.count
    end
  end,

  draw = function(g, event, rules)
    if not event.goal then return end
    tools.trail(g, event, event.goal)
    tools.ring(g, event.goal, rules.touch, 1, "event")
  end,
}
