-- Which elite comes tonight, and with which traits. Data/spawning/variety.toml has both.
-- Other scripts can hear "base:elite" { id }.

local lots = require("lots")
local tuning = require("tuning")

---@class Trait
---@field name string
---@field color string of its name and its ring
---@field tint string?
---@field scale number? this and the next two multiply the elite's own
---@field speed number?
---@field health number?
---@field weapon string?
---@field light Light?

game.storage.elites = game.storage.elites or {}
local alive = game.storage.elites ---@type { id: integer, traits: Trait[] }[]

---@param id integer
---@param trait Trait
local function give(id, trait)
  local elite = game.getEntity(id) ---@cast elite Entity
  game.setSprite(id, { tint = trait.tint, scale = game.getSprite(id).scale * (trait.scale or 1) })
  if trait.speed then game.setEntityField(id, "movement", "speed", elite.movement.speed * trait.speed) end
  if trait.health then game.setEntityField(id, "health", "max", elite.health.max * trait.health) end
  if trait.weapon then game.giveWeapon(id, trait.weapon) end
  if trait.light then game.setLight(id, trait.light) end
end

game.draw("world", function(g)
  for _, elite in ipairs(alive) do
    local body = game.exists(elite.id) and game.getEntity(elite.id)
    if body then
      local x, y = body.position.x, body.position.y
      for i, trait in ipairs(elite.traits) do
        g.circle(x, y, body.radius + 8 + 6 * i, trait.color, 2)
        g.text(trait.name, x, y + body.radius + 20 * i, trait.color, nil, "center", "fine")
      end
    end
  end
end)

---@param id integer?
local function announce(id)
  if id and game.hasTag(id, "elite") then game.emit("elite", { id = id }) end
end

---@param draws table? by full id, or for the base game's by bare id
---@param enemy string
---@return { hour: integer, others: string[]?, traits: integer? }?
local function drawOf(draws, enemy) return draws and (draws[enemy] or draws[enemy:gsub("^base:", "")]) end

local elites = {}

---Brings a boss or an elite whose hour has struck. For one that still has its usual hour, the seed may send another.
---@param enemy string a full id
---@param hour integer
---@param arrivals Arrivals
function elites.bring(enemy, hour, arrivals)
  local group = game.data("enemies." .. enemy .. ".spawn.group")
  local variety = tuning.stage.variety and tuning.spawning.variety
  local draw = variety and (drawOf(tuning.stage.draws, enemy) or drawOf(variety.elites, enemy))
  if not draw or draw.hour ~= hour then
    announce(arrivals.bring(enemy, group))
    return
  end

  local lot, others = lots(enemy), draw.others or {}
  local id = arrivals.bring(others[lot.pick(#others + 1)] or enemy, group)
  if not id then return end
  announce(id)
  local traits = {}
  for _, trait in pairs(variety.traits or {}) do table.insert(traits, trait) end
  traits = { unpack(lot.shuffle(traits), 1, math.min(draw.traits or 0, #traits)) }
  for i, trait in ipairs(traits) do
    give(id, trait)
    traits[i] = { name = trait.name, color = trait.color }
  end
  for i = #alive, 1, -1 do
    if not game.exists(alive[i].id) then table.remove(alive, i) end
  end
  table.insert(alive, { id = id, traits = traits })
end

return elites
