-- Something grows among sleepers, who wake in an open lantern's light, or when they are trodden on.

local tools = require("events.tools")

local LOOK = 0.1 -- seconds between looks at the sleepers

---@param sleeper Point
---@param rules table
---@return boolean
local function disturbed(sleeper, rules)
  for _, player in ipairs(game.players()) do
    local reach = game.getStat(player, "lure") > 0 and game.getLight(player).radius or 0
    if tools.distance(sleeper.x, sleeper.y, game.position(player)) < math.max(reach, rules.tread) then return true end
  end
  return false
end

---@type Play
return {
  begin = function(event, rules, player)
    local goal = tools.onwards(event, rules.distance, tools.awayFrom(event, player))
    event.goal, event.sleepers, event.woken = goal, {}, 0
    event.length = math.max(tools.distance(event.x, event.y, goal.x, goal.y), 1)
    tools.place(event, rules.goal, goal.x, goal.y)
    for i = 1, rules.count do
      local radius = rules.radius * math.sqrt((i + 2) / (rules.count + 2)) -- a spiral that covers the field evenly
      local at = { x = goal.x + radius * math.cos(i * 2.4), y = goal.y + radius * math.sin(i * 2.4), stirred = 0 }
      at.id = game.isOpen(at.x, at.y) and not disturbed(at, rules) and tools.place(event, rules.sleeper, at.x, at.y)
      if at.id then table.insert(event.sleepers, at) end
    end
  end,

  tick = function(event, rules, dt)
    if not tools.every(event, "look", LOOK, dt) then return end
    for i = #event.sleepers, 1, -1 do
      local sleeper = event.sleepers[i]
      sleeper.stirred = math.max(0, sleeper.stirred + (disturbed(sleeper, rules) and LOOK or -LOOK))
      if sleeper.stirred >= rules.stir then
        table.remove(event.sleepers, i)
        if game.exists(sleeper.id) then game.removeEntity(sleeper.id) end
        game.spawnEntity(rules.enemy, sleeper.x, sleeper.y) -- not the event's: it stays awake
        event.woken = event.woken + 1
      end
    end
    if event.woken >= rules.too_many then return false end

    local goal = event.goal
    local player = tools.playerNear(goal.x, goal.y, event.length)
    local gap = player and tools.distance(goal.x, goal.y, game.position(player)) or event.length
    event.share = math.max(0, 1 - gap / event.length)
    if gap <= rules.touch then event.share, event.x, event.y = 1, goal.x, goal.y end
  end,

  draw = function(g, event, rules)
    tools.trail(g, event, event.goal)
    tools.ring(g, event.goal, rules.radius + rules.tread, 1 - event.woken / rules.too_many, "event")
    for _, sleeper in ipairs(event.sleepers) do
      if sleeper.stirred > 0 then g.circle(sleeper.x, sleeper.y, rules.tread * sleeper.stirred / rules.stir + 8, "error", 2) end
    end
  end,
}
