-- The waves. In this mode, this file takes the place of the base game's spawn.lua.

local shop = require("shop")
local rules, state = game.data("arena"), game.storage
state.wave = state.wave or 1

---Brings an enemy in at the edge, on the side that is farther from the first player.
---@param enemy string
---@param health number
local function bring(enemy, health)
  local size, px, py = game.data("stages." .. game.stage() .. ".size"), game.position(game.players()[1])
  local angle = math.random() * 2 * math.pi
  local x, y = math.cos(angle) * size[1] * 0.47, math.sin(angle) * size[2] * 0.47
  if (x - px) ^ 2 + (y - py) ^ 2 < 300 ^ 2 then x, y = -x, -y end
  local id = game.spawnEntity(enemy, x, y)
  if id then game.setEntityField(id, "health", "max", game.getEntity(id).health.max * health) end
end

local function wave() return rules.waves[math.min(state.wave, #rules.waves)] end

game.timer("bring", function() bring(wave().enemies[math.random(#wave().enemies)], wave().health) end)

game.timer("begin", function()
  shop.close()
  state.ends = game.seconds() + wave().seconds
  if wave().champion then bring(wave().champion, wave().health) end
  game.every(1 / wave().rate / #game.players(), "bring")
  game.after(wave().seconds, "finish")
end)

game.timer("finish", function()
  game.cancel("bring")
  for _, enemy in ipairs(game.entities("enemy")) do game.removeEntity(enemy) end
  for _, shot in ipairs(game.entities("shot")) do game.removeEntity(shot) end
  if state.wave >= #rules.waves then return game.endRun("victory") end
  for _, player in ipairs(game.players()) do
    game.revive(player)
    game.heal(player, game.getStat(player, "max_health"))
  end
  state.wave, state.ends = state.wave + 1, nil
  game.setGold(game.gold() + rules.wave_bonus)
  shop.open()
  game.after(rules.rest_seconds, "begin")
end)

game.on("onRunStart", function() game.after(rules.rest_seconds, "begin") end)

game.filter("drops", function() -- gold in place of gems, so there are no levels
  game.setGold(game.gold() + rules.bounty / #game.players())
  return false
end)

game.ui.values(function()
  return { wave = state.wave, waves = #rules.waves, left = state.ends and (state.ends - game.seconds()) / wave().seconds or 1 }
end)
