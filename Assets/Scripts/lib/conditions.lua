-- Questions about the light at a place, which data asks by name. Docs/BOSSES.md lists them.

---@class Condition
---@field when string
---@field range number? without one, or with 0, any
---@field tag string?
---@field charge number[]? above the first, and up to the second

local beams = {} ---@type table<integer, number> the charge of each, by its shot

---@param beam { shot: integer, charge: number }
game.on("base:beam", function(beam)
  for shot in pairs(beams) do
    if not game.exists(shot) then beams[shot] = nil end
  end
  beams[beam.shot] = beam.charge
end)

local FAR = 4096

---@param condition Condition
---@return number
local function rangeOf(condition) return (condition.range or 0) > 0 and condition.range or FAR end

---@return boolean
local function within(id, x, y, range)
  local itsX, itsY = game.position(id)
  return (itsX - x) ^ 2 + (itsY - y) ^ 2 <= range ^ 2
end

---Each gives the entity that makes it so, or true, or nothing.
---@type table<string, fun(x: number, y: number, condition: Condition): integer|boolean|nil>
local conditions = {}

function conditions.always() return true end

function conditions.lit(x, y) return game.isLit(x, y) end

function conditions.dark(x, y) return not game.isLit(x, y) end

function conditions.lamplit(x, y, condition)
  for _, id in ipairs(game.findNear(x, y, math.min(rangeOf(condition), 600), "npc")) do
    if game.hasTag(id, "burning") and within(id, x, y, math.min(game.getLight(id).radius, rangeOf(condition))) then return id end
  end
end

function conditions.beamed(x, y, condition)
  local least, most = unpack(condition.charge or { 0, 1 })
  for id, charge in pairs(beams) do
    local shot = (charge > least or least == 0) and charge <= most and game.getShot(id)
    if shot and within(id, x, y, shot.area) then
      local aside = math.abs((math.atan2(y - shot.y, x - shot.x) - shot.angle + math.pi) % (2 * math.pi) - math.pi)
      if aside <= shot.arc / 2 then return shot.owner or true end
    end
  end
end

function conditions.seen(x, y, condition)
  for _, player in ipairs(game.findNear(x, y, rangeOf(condition), "player")) do
    if game.statusStacks(player, "base:shuttered") == 0 and game.getEntity(player).health.current > 0 then return player end
  end
end

function conditions.unseen(x, y, condition) return not conditions.seen(x, y, condition) end

function conditions.near(x, y, condition)
  for _, id in ipairs(game.findNear(x, y, rangeOf(condition), "npc")) do
    if game.hasTag(id, condition.tag) then return id end
  end
end

return conditions
