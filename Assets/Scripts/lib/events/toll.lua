-- A ring closes on a bell with each swing. Rung as it crosses the mark, the bell throws the horde back;
-- rung out of time, it calls more.

local tools = require("events.tools")

---@type Play
return {
  begin = function(event) event.swing, event.tolls = 0, 0 end,

  tick = function(event, rules, dt)
    event.swing = event.swing + dt / rules.swing
    if event.swing >= 1 then event.swing, event.rung, event.missed = 0, false, false end
  end,

  use = function(event, rules)
    if event.rung then return end
    if event.swing >= 1 - rules.mark then
      event.rung, event.tolls = true, event.tolls + 1
      event.share = event.tolls / rules.count
      game.effect("event_toll", event.x, event.y)
      for _, enemy in ipairs(game.findNear(event.x, event.y, rules.radius)) do
        local x, y = game.position(enemy)
        local angle = math.atan2(y - event.y, x - event.x)
        game.push(enemy, rules.push * math.cos(angle), rules.push * math.sin(angle))
      end
    elseif not event.missed then
      event.missed, event.owed = true, (event.owed or 0) + rules.miss
    end
  end,

  draw = function(g, event, rules)
    local function radiusAt(swing) return rules.radius + (rules.inner - rules.radius) * swing end
    local due = event.swing >= 1 - rules.mark and not event.rung
    g.circle(event.x, event.y, radiusAt(1 - rules.mark), due and "event_due" or "event_mark")
    tools.ring(g, event, radiusAt(1 - rules.mark), event.share, "event")
    if event.rung then return end
    g.circle(event.x, event.y, radiusAt(event.swing) + 2, "event_edge", 8)
    g.circle(event.x, event.y, radiusAt(event.swing), event.missed and "faint" or "bright", 4)
  end,
}
