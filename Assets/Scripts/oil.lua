-- The lantern burns oil, its light follows the oil, and the lit dead drop more. The numbers are in Data/player/lantern.toml.

---@class OilRules
---@field burn number
---@field dry_radius number
---@field low number
---@field low_effect string
---@field drops { item: string, chance: number, every: number, at_once: number }

local rules = game.data("player.custom.oil") ---@type OilRules?

local EASE = 0.3 -- the share of the way that the light's edge moves in a tick

---@param player integer
---@param amount number below 0 takes some out
local function pour(player, amount)
  game.setStat(player, "oil", math.min(game.getStat(player, "oil") + amount, game.getStat(player, "max_oil")))
end

---@param player integer
---@param params { amount: number }
game.action("oil", function(player, _, _, params)
  if game.isPlayer(player) then pour(player, params.amount * (params.amount > 0 and game.getStat(player, "oil_gain") or 1)) end
end)

if not rules then return end

---@class Lantern
---@field full number? the radius that its character gives it
---@field radius number? the one that it has now

---@param player integer
---@param seconds number
local function burn(player, seconds)
  local before = game.getStat(player, "oil")
  pour(player, -rules.burn * game.getStat(player, "oil_burn") * seconds)
  local oil = game.getStat(player, "oil")
  if oil < rules.low and before >= rules.low then game.effect(rules.low_effect, game.position(player)) end

  local lantern = game.custom(player) --[[@as Lantern]]
  local share = rules.dry_radius + (1 - rules.dry_radius) * oil / game.getStat(player, "max_oil")
  local wanted = math.min(lantern.full * share * game.getStat(player, "lantern_radius"), 4096)
  local radius = lantern.radius or wanted
  if radius ~= lantern.radius or math.abs(wanted - radius) >= 1 then
    lantern.radius = math.abs(wanted - radius) < 4 and wanted or radius + (wanted - radius) * EASE
    game.setLight(player, { radius = lantern.radius })
  end
end

local owed = 0 -- drops that the dead may still leave
local sinceRead = math.huge

game.on("onTick", function(dt)
  local players = game.players()
  sinceRead = sinceRead + dt
  for _, player in ipairs(players) do
    local lantern = game.custom(player) --[[@as Lantern]]
    if sinceRead > 0.25 or not lantern.full then -- read anew, so that an edit shows at once
      lantern.full = game.data("characters." .. game.getEntity(player).type .. ".light.radius") or 0
    end
    burn(player, dt)
  end
  if sinceRead > 0.25 then sinceRead = 0 end
  owed = math.min(owed + dt * #players / rules.drops.every, rules.drops.at_once)
end)

game.on("onEntityDeath", function(id)
  if owed < 1 or math.random() >= rules.drops.chance or game.isPlayer(id) then return end
  local x, y = game.position(id)
  if x and game.isLit(x, y) then
    owed = owed - 1
    game.dropItem(rules.drops.item, x, y)
  end
end)
