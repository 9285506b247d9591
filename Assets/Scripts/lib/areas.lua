-- What the scripted weapons share: areas that belong to an attack, and the lamps round it.

local areas = {}

local INHERITED = { "weapon", "owner", "x", "y", "angle", "damage", "area", "duration", "knockback", "hostile" }

---Lays an area as game.blast does. What it leaves out comes from an attack or a shot.
---@param of Attack|LiveShot
---@param blast table
---@param sprite Sprite? in place of the weapon's
---@return integer? id
function areas.lay(of, blast, sprite)
  for _, field in ipairs(INHERITED) do
    if blast[field] == nil then blast[field] = of[field] end
  end
  blast.area = math.min(blast.area, 10000)
  local id = game.blast(blast)
  if id and sprite then game.setSprite(id, sprite) end
  return id
end

---@param x number
---@param y number
---@param angle number
---@param distance number
---@return number x
---@return number y
function areas.along(x, y, angle, distance) return x + distance * math.cos(angle), y + distance * math.sin(angle) end

---Lists where lamps burn round an attack, the nearest first.
---@param attack Attack|Point
---@param range number
---@param most integer
---@return Point[]
function areas.lamps(attack, range, most)
  local places = {}
  for _, id in ipairs(game.findNear(attack.x, attack.y, range, "npc")) do
    if #places < most and game.hasTag(id, "burning") then
      local x, y = game.position(id)
      places[#places + 1] = { x = x, y = y }
    end
  end
  return places
end

return areas
