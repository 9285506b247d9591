-- Finds foes for scripted weapons, at a cost that does not grow with the horde.

local seek = {}

---Picks a foe near a random place on a circle.
---@param x number
---@param y number
---@param distance number the circle's radius
---@param within number how far from that place it may be
---@return integer? foe, number x, number y
function seek.sample(x, y, distance, within)
  local angle = math.random() * 2 * math.pi
  return game.nearestEnemy(x + distance * math.cos(angle), y + distance * math.sin(angle), within)
end

---@param x number
---@param y number
---@param toX number
---@param toY number
---@return number angle, number distance
function seek.way(x, y, toX, toY) return math.atan2(toY - y, toX - x), math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2) end

return seek
