-- The waves, and how the game is won and lost. This file takes the place of the base game's spawn.lua.

local defence = require("defence")
local rules, state = defence.rules, defence.state

game.timer("bring", function()
  local wave = rules.waves[state.wave]
  local id = game.spawnEntity(wave.enemy, unpack(rules.road[1]))
  local enemy = id and game.getEntity(id)
  if enemy then game.setEntityField(enemy.id, "health", "max", enemy.health.max * wave.health) end
  state.coming = state.coming - 1
  if state.coming > 0 then game.after(wave.gap, "bring") end
end)

local function beginWave()
  local wave = rules.waves[state.wave]
  state.resting, state.coming = nil, wave.count
  game.setHour(wave.hour)
  game.announce(state.wave == #rules.waves and "The last wave" or "Wave " .. state.wave)
  game.after(0, "bring")
end

local function endWave()
  if state.wave >= #rules.waves then
    game.setHour(game.data("daynight.end_hour"))
    game.endRun("victory", ("Dawn finds it burning, with %d of %d lives left."):format(state.lives, rules.lives))
    return
  end
  state.wave, state.gold = state.wave + 1, state.gold + rules.wave_bonus
  state.resting = game.seconds() + rules.rest_seconds
end

game.on("onTick", function()
  if not state.lives then return end
  if state.resting then
    if game.seconds() >= state.resting then beginWave() end
  elseif state.coming == 0 and game.count("enemy") == 0 then
    endWave()
  end
end)

---@param enemy Entity
local function reachBeacon(enemy)
  state.lives = math.max(state.lives - (game.data("enemies." .. enemy.type .. ".custom.lives") or 1), 0)
  state.corners[enemy.id] = nil
  game.removeEntity(enemy.id)
  game.effect("hurt", enemy.position.x, enemy.position.y)
  if state.lives == 0 then game.endRun("defeat", ("It went out in wave %d of %d."):format(state.wave, #rules.waves)) end
end

local NEAR = 6 -- world units from a corner at which an enemy turns

game.ai("march", function(id, x, y)
  local corner = state.corners[id] or 2
  local dx, dy = rules.road[corner][1] - x, rules.road[corner][2] - y
  if dx * dx + dy * dy > NEAR * NEAR then return dx, dy end
  if corner < #rules.road then
    state.corners[id] = corner + 1
  else
    reachBeacon(assert(game.getEntity(id)))
  end
end)

game.on("onEntityDeath", function(id, type)
  if not state.lives then return end
  state.corners[id] = nil
  state.gold = state.gold + (game.data("enemies." .. type .. ".custom.bounty") or 0)
end)
