-- Whoever takes the flame carries it from hearth to hearth. It dwindles, faster with each hit, and each hearth feeds it.

local tools = require("events.tools")

local ABOVE = 44 -- how far over its carrier it floats

---Sets the next cold hearth.
local function kindle(event, rules, angle)
  local at = tools.onwards(event, rules.distance, angle)
  event.from, event.flame = { x = event.x, y = event.y }, 1
  event.goal, event.hearth = at, tools.place(event, rules.cold, at.x, at.y)
end

---@type Play
return {
  begin = function(event, rules, player)
    event.carrier, event.health, event.lit = player, game.getEntity(player).health.current, 0
    kindle(event, rules, tools.awayFrom(event, player))
  end,

  tick = function(event, rules, dt)
    local carrier, goal = game.getEntity(event.carrier), event.goal
    if not carrier or not goal or not event.hearth or not game.exists(event.hearth) then return false end
    local health = carrier.health.current
    event.flame = event.flame - dt / rules.lasts - (health <= event.health - 1 and rules.hit or 0)
    event.health, event.x, event.y = health, carrier.position.x, carrier.position.y
    if event.flame <= 0 or health <= 0 then return false end
    game.moveEntity(event.id, event.x, event.y - ABOVE)

    if tools.distance(event.x, event.y, goal.x, goal.y) <= rules.touch then
      game.transform(event.hearth, rules.warm)
      game.effect("event_step", goal.x, goal.y)
      event.lit = event.lit + 1
      event.share = event.lit / rules.count
      if event.share < 1 then kindle(event, rules, math.atan2(goal.y - event.from.y, goal.x - event.from.x) + rules.turn) end
    end
  end,

  draw = function(g, event, rules)
    tools.trail(g, event, event.goal)
    tools.ring(g, event.goal, rules.touch, 1, "event")
    tools.ring(g, event, 52, event.flame, "gold")
  end,
}
