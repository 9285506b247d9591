-- Salt: a line poured along its owner's way, which bursts when it closes a ring. Data/behaviours/salt.toml has the parameters.

local areas = require("areas")

---@class Trail
---@field every number
---@field longest number
---@field across number
---@field heap { seconds: number, length: number }
---@field ring { closes: number, least: number, damage: number, seconds: number, sprite: Sprite, effect: string }
---@field toss { pours: integer, weapon: string, damage: number }

---@class Pouring
---@field marks { x: number, y: number, ends: number }[] the corners of the line that still lies, the oldest first
---@field pours integer
---@field heapAt number when the next heap may be poured

local MOST_MARKS = 80

---Finds the ring that the newest mark closes.
---@param marks Point[]
---@param rules { closes: number, least: number }
---@return number? radius of a circle of its size
---@return number x
---@return number y
local function ringOf(marks, rules)
  local last, twiceArea, sumX, sumY = marks[#marks], 0, 0, 0
  for i = #marks - 1, 1, -1 do
    local ax, ay, bx, by = marks[i].x - last.x, marks[i].y - last.y, marks[i + 1].x - last.x, marks[i + 1].y - last.y
    local cross = ax * by - bx * ay
    twiceArea, sumX, sumY = twiceArea + cross, sumX + (ax + bx) * cross, sumY + (ay + by) * cross
    if ax * ax + ay * ay <= rules.closes ^ 2 then
      local radius = math.sqrt(math.abs(twiceArea) / 2 / math.pi)
      if radius > rules.least then return radius, last.x + sumX / (3 * twiceArea), last.y + sumY / (3 * twiceArea) end
    end
  end
  return nil, 0, 0
end

---Pours along the last step, or across it.
---@param attack Attack
---@param params Trail
---@param from Point
---@param length number
local function pour(attack, params, from, length)
  local x, y, angle = from.x, from.y, math.atan2(attack.y - from.y, attack.x - from.x)
  if params.across > 0 then
    angle, length = angle + math.pi / 2, params.across
    x, y = areas.along(x, y, angle, -length / 2)
  end
  areas.lay(attack, { x = x, y = y, angle = angle, length = length, every = params.every })
end

---@param attack Attack
---@param params Trail
---@param marks Point[]
---@return boolean closed
local function closeRing(attack, params, marks)
  local ring = params.ring
  local radius, x, y = ringOf(marks, ring)
  if not radius then return false end
  areas.lay(attack, { x = x, y = y, area = radius, damage = attack.damage * ring.damage, duration = ring.seconds }, ring.sprite)
  game.effect(ring.effect, x, y)
  game.tally("salt_rings")
  return true
end

---@param attack Attack
---@param params Trail
game.behaviour("poured_line", function(attack, params)
  local own, now = attack.owner and game.custom(attack.owner) or {}, game.seconds()
  own.pouring = own.pouring or { marks = {}, pours = 0, heapAt = 0 }
  local pouring = own.pouring ---@type Pouring
  local marks, here = pouring.marks, { x = attack.x, y = attack.y, ends = now + attack.duration }
  while marks[1] and (marks[1].ends < now or #marks >= MOST_MARKS) do table.remove(marks, 1) end

  local from = marks[#marks]
  local step = from and math.sqrt((here.x - from.x) ^ 2 + (here.y - from.y) ^ 2)
  if not step or step > params.longest then
    pouring.marks = { here }
  elseif step >= attack.area then
    pour(attack, params, from, step)
    marks[#marks + 1], pouring.heapAt = here, now + params.heap.seconds
    if closeRing(attack, params, marks) then pouring.marks = { here } end
  elseif now >= pouring.heapAt then
    pouring.heapAt = now + params.heap.seconds
    local length = params.heap.length
    areas.lay(attack, { x = here.x - length / 2, angle = 0, length = length, area = length / 2, every = params.every, duration = params.heap.seconds })
  end

  local toss = params.toss
  pouring.pours = pouring.pours + 1
  if toss.pours > 0 and pouring.pours % toss.pours == 0 then
    game.fire({ weapon = toss.weapon, owner = attack.owner, x = here.x, y = here.y, angle = attack.angle + math.pi, damage = attack.damage * toss.damage })
  end
end)
