-- Counts the deeds of Data/achievements/relics.toml. It runs every night, so it looks once a second, and never at hits or deaths.

local keeper = require("keeper")
local relics = require("relics")
local stat = require("stats")

local rules = game.data("player.custom.relic_deeds") ---@type table<string, number>?
if not rules then return end

local afflictions = { near_fire = relics.afflicted("fire"), near_frost = relics.afflicted("frost"), near_blood = (relics.afflicted("blood")) }

---@param player integer
---@return integer? foe the nearest, if any is close
local function closest(player)
  local x, y = game.position(player)
  return (game.nearestEnemy(x, y, rules.close))
end

local stood = {} ---@type table<integer, integer> seconds on end

game.timer("relic_deeds", function()
  local done = {} -- so that a party's second counts once
  for _, player in ipairs(game.players()) do
    if game.getEntity(player).health.current > 0 then
      local foe, oil = closest(player), stat(player, "oil")
      for name, has in pairs(afflictions) do
        if foe and has(foe) then done[name] = true end
      end
      stood[player] = foe and keeper.still(player) and (stood[player] or 0) + 1 or 0
      if stood[player] > 0 then done.seconds_stood = true end
      if stood[player] == rules.long_stand then done.long_stands = true end
      if keeper.shuttered(player) then done.seconds_shuttered = true end
      if oil > stat(player, "max_oil") * rules.full then done.seconds_full = true end
      if oil < 1 then done.seconds_dry = true end
    end
  end
  for name in pairs(done) do game.tally(name) end
end)
game.every(1, "relic_deeds")

---@param beam { player: integer, charge: number, shot: integer }
game.on("base:beam", function(beam)
  local cone = game.getShot(beam.shot)
  if cone and game.crowd(cone.x, cone.y, cone.area) >= rules.crowd then game.tally("crowded_beams") end
  if beam.charge >= 1 then game.tally("full_beams") end
  if stat(beam.player, "crit_chance") >= rules.keen then game.tally("keen_beams") end
  if #keeper.company(beam.player) > 0 then game.tally("beams_in_company") end
end)

---@param event { player: integer?, lit: boolean }
game.on("base:lamp", function(event)
  if not event.lit or not event.player then return end
  if #keeper.lampsNear(event.player, 10000) >= rules.chain then game.tally("lamp_chains") end
end)

game.on("onAbility", function(player, ability)
  if not game.isPlayer(player) then return end
  if ability == keeper.abilityOf(player, "dash") then
    local foe = closest(player)
    if foe and afflictions.near_blood(foe) then game.tally("dashes_by_blood") end
  elseif #keeper.company(player) > 0 then
    game.tally("abilities_in_company")
  end
end)

game.on("onItemPickup", function(player)
  if keeper.shuttered(player) then game.tally("hidden_pickups") end
end)
