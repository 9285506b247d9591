-- Flowers grow among sleepers, who wake in an open lantern's light, or when they are trodden on.

local tools = require("events.tools")

local LOOK = 0.1 -- seconds between looks at the sleepers
local MOST_FLOWERS, MOST_SLEEPERS = 8, 300 -- since all are set down in one tick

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

---@param event NightEvent
---@param rules table
local function lookAtSleepers(event, rules)
  for i = #event.sleepers, 1, -1 do
    local sleeper = event.sleepers[i]
    sleeper.stirred = math.max(0, sleeper.stirred + (disturbed(sleeper, rules) and LOOK or -LOOK))
    if event.seconds - event.left < rules.grace then
      sleeper.stirred = math.min(sleeper.stirred, rules.stir / 2)
    elseif sleeper.stirred >= rules.stir then
      table.remove(event.sleepers, i)
      if game.exists(sleeper.id) then game.removeEntity(sleeper.id) end
      game.spawnEntity(rules.enemy, sleeper.x, sleeper.y) -- not the event's: it stays awake
      event.woken = event.woken + 1
    end
  end
end

---@type Play
return {
  begin = function(event, rules, player)
    -- Off to one side, so that nobody walks on into it before they have read what to do.
    local field = tools.onwards(event, rules.distance, tools.awayFrom(event, player) + math.pi / 2)
    event.field, event.flowers, event.sleepers, event.woken = field, {}, {}, 0
    local flowers, count = math.min(rules.flowers, MOST_FLOWERS), math.min(rules.count, MOST_SLEEPERS)
    for i = 1, flowers do
      local at = tools.onwards(field, rules.radius * 0.6, i / flowers * 2 * math.pi)
      event.flowers[i] = { x = at.x, y = at.y, id = tools.place(event, rules.goal, at.x, at.y) }
    end
    for i = 1, count do
      local radius = math.min(rules.radius, 4096) * math.sqrt(i / count) -- a spiral that covers the field evenly
      local at = { x = field.x + radius * math.cos(i * 2.4), y = field.y + radius * math.sin(i * 2.4), stirred = 0 }
      local free = game.isOpen(at.x, at.y) and not game.findNear(at.x, at.y, rules.tread, "npc")[1] and not disturbed(at, rules)
      at.id = free and tools.place(event, rules.sleeper, at.x, at.y)
      if at.id then table.insert(event.sleepers, at) end
    end
    event.goal = event.flowers[1]
  end,

  tick = function(event, rules, dt)
    if not tools.every(event, "look", LOOK, dt) then return end
    lookAtSleepers(event, rules)
    if event.woken >= rules.too_many then return false end
    for i, flower in ipairs(event.flowers) do
      if tools.playerNear(flower.x, flower.y, rules.touch) then
        table.remove(event.flowers, i)
        if flower.id and game.exists(flower.id) then game.removeEntity(flower.id) end
        game.effect("event_step", flower.x, flower.y)
        event.x, event.y, event.goal, event.share = flower.x, flower.y, event.flowers[1], 1 - #event.flowers / math.min(rules.flowers, MOST_FLOWERS)
        return
      end
    end
  end,

  draw = function(g, event, rules)
    if event.share == 0 then tools.trail(g, event, event.field) end
    tools.ring(g, event.field, rules.radius + rules.tread, 1 - event.woken / rules.too_many, "event")
    for _, flower in ipairs(event.flowers) do tools.ring(g, flower, rules.touch, 1, "event") end
    for _, sleeper in ipairs(event.sleepers) do
      if sleeper.stirred > 0 then g.circle(sleeper.x, sleeper.y, rules.tread * sleeper.stirred / rules.stir + 8, "gold", 4) end
    end
  end,
}
