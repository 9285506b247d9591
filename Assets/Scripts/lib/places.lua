-- Finds ground to put things on: open, with room round it, and not cut off by walls.

local ROOM = 44 -- that must be free on every side
local SEARCHES = 3 -- the most calls of game.findPath for one place, at 10,000 units each
local DETOUR = 2 -- the way there may be this many times as long as the straight line
local SHOULDER = 14 -- half the width of a straight way that counts as clear

local SHARES = { 1, 0.85, 1.15, 0.65, 0.4 } -- of the distance, to try
local TURNS = 24 -- in a full circle

---Gives one of the places to try. Those nearest to the wanted one come first.
---@param try integer from 0
---@return number? turn nil if this try stands for no place
---@return number share
local function candidate(try)
  local rank = try % #SHARES
  local step = math.floor(try / #SHARES) - rank * (rank + 1) / 2 -- the less of the distance, the later it joins in
  if step < 0 or step >= TURNS then return nil, 0 end
  return math.ceil(step / 2) * (step % 2 * 2 - 1) * 2 * math.pi / TURNS, SHARES[rank + 1]
end

local places = { FARTHEST = 20000 } -- a greater distance counts as this

---Tells whether a player could stand at a place, and all round it.
---@param x number
---@param y number
---@return boolean
function places.roomy(x, y)
  local open, corner = game.isOpen, ROOM * 0.7
  return open(x, y) and open(x - ROOM, y) and open(x + ROOM, y) and open(x, y - ROOM) and open(x, y + ROOM)
    and open(x - corner, y - corner) and open(x + corner, y - corner)
    and open(x - corner, y + corner) and open(x + corner, y + corner)
end

---Tells whether one could walk straight there, along an angle. It is far cheaper than a search.
local function straight(x, y, toX, toY, angle)
  local dx, dy = -math.sin(angle) * SHOULDER, math.cos(angle) * SHOULDER
  return game.inSight(x, y, toX, toY)
    and game.inSight(x + dx, y + dy, toX + dx, toY + dy) and game.inSight(x - dx, y - dy, toX - dx, toY - dy)
end

---@return number length of the way round the walls; math.huge if there is none
local function walk(x, y, toX, toY)
  local corners, reached = game.findPath(x, y, toX, toY)
  local length = 0
  for _, corner in ipairs(corners) do
    length = length + math.sqrt((corner.x - x) ^ 2 + (corner.y - y) ^ 2)
    x, y = corner.x, corner.y
  end
  return reached and length or math.huge
end

---Finds open ground about a distance from a place, which a player can walk to from there. Where walls or the stage's
---edge are in the way it turns aside, or stays nearer. It costs from 400 units in the open to 50,000 among walls.
---@param x number
---@param y number
---@param distance number
---@param angle number? in radians; without one, any
---@return number? x nil if there is no such ground
---@return number? y
function places.find(x, y, distance, angle)
  distance, angle = math.min(distance, places.FARTHEST), angle or math.random() * 2 * math.pi
  local searches = SEARCHES
  local shortest, farX, farY = math.huge, nil, nil -- the best of those that are a long way round
  for try = 0, (TURNS + #SHARES * (#SHARES - 1) / 2) * #SHARES - 1 do
    local turn, share = candidate(try)
    local way, reach = angle + (turn or 0), distance * share
    local toX, toY = x + reach * math.cos(way), y + reach * math.sin(way)
    if turn and places.roomy(toX, toY) then
      if straight(x, y, toX, toY, way) then return toX, toY end
      if searches > 0 then
        searches = searches - 1
        local length = walk(x, y, toX, toY)
        if length <= reach * DETOUR then return toX, toY end
        if length < shortest then shortest, farX, farY = length, toX, toY end
      end
    end
  end
  return farX, farY
end

return places
