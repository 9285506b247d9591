-- The lantern burns oil, its light follows the oil, and the lit dead drop more. The numbers are in Data/player/lantern.toml.

---@class OilRules
---@field burn number
---@field dry_radius number
---@field low number
---@field low_effect string
---@field drops { item: string, chance: number, every: number, at_once: number }

local stat = require("stats")

local rules = game.data("player.custom.oil") ---@type OilRules?

local BURN_EVERY = 0.1 -- seconds
local EASE = 0.3 -- the share of the way that the light's edge moves in a tick

---@param player integer
---@param amount number below 0 takes some out
local function pour(player, amount)
  game.setStat(player, "oil", math.min(stat(player, "oil") + amount, stat(player, "max_oil")))
end

---@param player integer?
---@param params { amount: number }
---@param times number
game.action("oil", function(player, _, _, params, _, _, times)
  if not player or not game.isPlayer(player) then return end
  pour(player, params.amount * times * (params.amount > 0 and stat(player, "oil_gain") or 1))
end)

if not rules then return end
require("running").oil = true

---@class Lantern
---@field radius number? the one that it has now
---@field wanted number? the one that it is on its way to

local paths = {} ---@type table<integer, string> where the data has each player's full radius

---@param player integer
local function measure(player)
  paths[player] = paths[player] or ("characters." .. game.getEntity(player).type .. ".light.radius")
  local full = game.data(paths[player]) or 0
  local share = rules.dry_radius + (1 - rules.dry_radius) * stat(player, "oil") / stat(player, "max_oil")
  game.custom(player).wanted = math.max(0, math.min(math.floor(full * share * stat(player, "lantern_radius") + 0.5), 4096))
end

local owed = 0 -- drops that the dead may still leave

game.timer("burn_oil", function()
  local players = game.players()
  for _, player in ipairs(players) do
    local before = stat(player, "oil")
    pour(player, -rules.burn * stat(player, "oil_burn") * BURN_EVERY)
    if before >= rules.low and stat(player, "oil") < rules.low then game.effect(rules.low_effect, game.position(player)) end
    measure(player)
  end
  if rules.drops then owed = math.min(owed + BURN_EVERY * #players / rules.drops.every, rules.drops.at_once) end
end)
game.every(BURN_EVERY, "burn_oil")

---@param shutter { player: integer }
game.on("base:shutter", function(shutter) measure(shutter.player) end)

game.on("onTick", function()
  for _, player in ipairs(game.players()) do
    local lantern = game.custom(player) --[[@as Lantern]]
    local radius, wanted = lantern.radius, lantern.wanted
    if wanted and wanted ~= radius then
      lantern.radius = radius and math.abs(wanted - radius) > 4 and radius + (wanted - radius) * EASE or wanted
      game.setLight(player, { radius = lantern.radius })
    end
  end
end)

game.on("onEntityDeath", function(id)
  if owed < 1 or math.random() >= rules.drops.chance or game.isPlayer(id) then return end
  local x, y = game.position(id)
  if x and game.isLit(x, y) then
    owed = owed - 1
    game.dropItem(rules.drops.item, x, y)
  end
end)
