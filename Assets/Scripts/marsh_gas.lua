-- Marsh gas rises round the players on a stage with `custom.night.gas`, and the beam sets it alight on any.
-- The numbers are in Data/stages/fen.toml and Data/npcs/marsh_gas.toml.

---@alias Ignition { weapon: string, becomes: string, effect: string, spreads: number, delay: number }

local conditions = require("conditions")
local rising = require("tuning").stage.gas

local LOOK_EVERY = 0.1 -- seconds, while a beam shines
local ANY_BEAM = { when = "beamed" }

---@param spark { gas: integer, player: integer }
local function ignite(spark)
  if not game.hasTag(spark.gas, "gas") then return end
  local rules = game.data("npcs." .. game.getEntity(spark.gas).type .. ".custom.ignites") ---@type Ignition?
  if not rules then return end
  local x, y = game.position(spark.gas)
  if not game.transform(spark.gas, rules.becomes) then game.removeEntity(spark.gas) end
  game.effect(rules.effect, x, y)
  game.blast({ weapon = rules.weapon, owner = spark.player, x = x, y = y })
  for _, id in ipairs(game.findNear(x, y, rules.spreads, "npc")) do
    if game.hasTag(id, "gas") then game.after(rules.delay, "ignite_gas", { gas = id, player = spark.player }) end
  end
end
game.timer("ignite_gas", ignite)

---@param beam { shot: integer, player: integer }
local function sweep(beam)
  local shot = game.getShot(beam.shot)
  if not shot then return end
  for _, id in ipairs(game.findNear(shot.x, shot.y, shot.area, "npc")) do
    local x, y = game.position(id)
    if game.hasTag(id, "gas") and conditions.beamed(x, y, ANY_BEAM) then ignite({ gas = id, player = beam.player }) end
  end
  game.after(LOOK_EVERY, "sweep_gas", beam)
end
game.timer("sweep_gas", sweep)
game.on("base:beam", sweep)

game.timer("raise_gas", function()
  if not rising then return end
  local players = game.players()
  local playerX, playerY = game.position(players[math.random(#players)])
  local way, row = math.random() * 2 * math.pi, math.random() * 2 * math.pi
  for i = 1, rising.count do
    local along = (i - (rising.count + 1) / 2) * rising.apart
    local x = playerX + rising.distance * math.cos(way) + along * math.cos(row)
    local y = playerY + rising.distance * math.sin(way) + along * math.sin(row)
    if game.isOpen(x, y) and game.spawnEntity(rising.npc, x, y) and not game.storage.gasSeen then
      game.storage.gasSeen = true
      game.effect(rising.first_effect, x, y)
    end
  end
end)
if rising then game.every(rising.every, "raise_gas") end
