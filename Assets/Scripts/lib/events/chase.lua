-- A thief runs off with oil, faster than a player in the dark and slower in the light. Each catch shakes some loose.

local tools = require("events.tools")

---@type Play
return {
  begin = function(event, rules, player)
    game.act({ type = "oil", amount = -rules.steals }, player)
    event.path, event.caught, event.bolting = {}, 0, rules.bolt_seconds
  end,

  tick = function(event, rules, dt)
    local chaser = tools.playerNear(event.x, event.y, rules.wary)
    event.bolting, event.cornered = event.bolting - dt, (event.cornered or 0) - dt
    if chaser and not event.path[1] and event.cornered <= 0 then
      local to = tools.onwards(event, rules.distance, tools.awayFrom(event, chaser) + math.random() * 2 - 1)
      event.path = game.findPath(event.x, event.y, to.x, to.y)
      event.cornered = 0.5 -- so that one with nowhere to go does not search in every tick
    end
    local speed = event.bolting > 0 and rules.bolt_speed or game.isLit(event.x, event.y) and rules.lit_speed or rules.dark_speed
    tools.walk(event, event.path, speed * dt)
    tools.animate(event, event.path[1] and "walk" or "idle")

    if event.bolting <= 0 and tools.playerNear(event.x, event.y, rules.touch) then
      event.caught, event.bolting, event.path = event.caught + 1, rules.bolt_seconds, {}
      event.share = event.caught / rules.count
      game.dropItem(rules.drops, event.x, event.y)
      game.effect("event_step", event.x, event.y)
    end
  end,

  draw = function(g, event, rules)
    if event.bolting <= 0 then tools.ring(g, event, rules.touch, 1, "event") end
  end,
}
