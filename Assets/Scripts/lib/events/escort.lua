-- Someone walks to a goal, but only on lit ground, and not while an enemy is upon them.

local tools = require("events.tools")

---@type Play
return {
  begin = function(event, rules, player)
    local home = tools.onwards(event, rules.distance, tools.awayFrom(event, player))
    tools.place(event, rules.goal, home.x, home.y)
    event.path, event.length = game.findPath(event.x, event.y, home.x, home.y), 0
    local from = event
    for _, corner in ipairs(event.path) do
      event.length, from = event.length + tools.distance(from.x, from.y, corner.x, corner.y), corner
    end
  end,

  tick = function(event, rules, dt)
    local walking = game.isLit(event.x, event.y) and not game.nearestEnemy(event.x, event.y, rules.fear)
    tools.animate(event, walking and "walk" or "cower")
    if not walking then return end
    event.share = event.share + dt / rules.walk
    tools.walk(event, event.path, event.length * dt / rules.walk)
  end,

  draw = function(g, event)
    for i, corner in ipairs(event.path) do tools.trail(g, event.path[i - 1] or event, corner) end
  end,
}
