-- What the plays of events have in common.

local places = require("places")

local tools = {}

---@return number
function tools.distance(x, y, toX, toY) return math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2) end

---@param x number
---@param y number
---@param radius number
---@return integer? player the nearest in a circle who is on their feet
function tools.playerNear(x, y, radius)
  for _, player in ipairs(game.findNear(x, y, radius, "player")) do
    if game.getEntity(player).health.current > 0 then return player end
  end
end

---Spawns something that goes when the event ends.
---@param event NightEvent
---@param type string
---@param x number
---@param y number
---@return integer? id
function tools.place(event, type, x, y)
  local id = game.spawnEntity(type, x, y)
  if id then table.insert(event.things, id) end
  return id
end

---Finds open ground some way on from a place; the place itself if there is none.
---@param from Point|NightEvent
---@param distance number
---@param angle number?
---@return Point
function tools.onwards(from, distance, angle)
  local x, y = places.find(from.x, from.y, distance, angle)
  return { x = x or from.x, y = y or from.y }
end

---@param from Point|NightEvent
---@param player integer
---@return number angle that leads on from a place, away from a player
function tools.awayFrom(from, player)
  local x, y = game.position(player)
  return math.atan2(from.y - y, from.x - x)
end

---Tells whether some seconds have passed since it last said so.
---@param event NightEvent
---@param name string
---@param seconds number
---@param dt number
---@return boolean
function tools.every(event, name, seconds, dt)
  local passed = (event.clocks[name] or 0) + dt
  event.clocks[name] = passed < seconds and passed or 0
  return passed >= seconds
end

---Moves the event and its NPC along a path, and takes from the path the corners that it passes.
---@param event NightEvent
---@param path Point[]
---@param step number world units
function tools.walk(event, path, step)
  while path[1] and step > 0 do
    local corner = path[1]
    local gap = tools.distance(event.x, event.y, corner.x, corner.y)
    local share = gap > step and step / gap or 1
    event.x, event.y, step = event.x + (corner.x - event.x) * share, event.y + (corner.y - event.y) * share, step - gap
    if share == 1 then table.remove(path, 1) end
  end
  game.moveEntity(event.id, event.x, event.y)
end

---@param event NightEvent
---@param animation string for its NPC to play
function tools.animate(event, animation)
  if event.animation ~= animation then game.setSprite(event.id, { animation = animation }) end
  event.animation = animation
end

---Draws a square with a dark edge, which shows on lit ground as in the dark.
---@param g Canvas
local function stud(g, x, y, size, color)
  x, y = 2 * math.floor((x - size / 2) / 2), 2 * math.floor((y - size / 2) / 2)
  g.rect(x - 2, y - 2, size + 4, size + 4, "event_edge")
  g.rect(x, y, size, size, color)
end

---Draws a ring of studs, a share of which are bright, from the top round.
---@param g Canvas
---@param at Point|NightEvent
---@param radius number
---@param share number
---@param color string
function tools.ring(g, at, radius, share, color)
  local studs = math.max(12, math.min(math.floor(radius / 4), 400))
  for i = 0, studs - 1 do
    local angle, bright = i / studs * 2 * math.pi, i < share * studs
    stud(g, at.x + radius * math.sin(angle), at.y - radius * math.cos(angle), bright and 6 or 2, bright and color or "event")
  end
end

---Draws a dotted line that creeps towards its end.
---@param g Canvas
---@param from Point|NightEvent
---@param to Point|NightEvent
---@param most number? it stops after this many world units
function tools.trail(g, from, to, most)
  local length = tools.distance(from.x, from.y, to.x, to.y)
  for along = g.seconds * 40 % 28 + 28, math.min(length, most or length), 28 do
    stud(g, from.x + (to.x - from.x) * along / length, from.y + (to.y - from.y) * along / length, 4, "event")
  end
end

return tools
