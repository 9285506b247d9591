-- Behaviours that lay an attack out in a pattern. Data/behaviours/patterns.toml has their parameters.

local seek = require("seek")

local TURN = 2 * math.pi

---Has an attack start at a place, and point along an angle.
---@param attack Attack
---@param x number
---@param y number
---@param angle number
local function from(attack, x, y, angle)
  attack.x, attack.y, attack.angle, attack.at, attack.target = x, y, angle, nil, nil
end

---@param params { distance: number, by: Part }
game.behaviour("encircle", function(attack, params)
  local x, y, count, first = attack.x, attack.y, attack.amount, math.random() * TURN
  attack.amount = 1
  for i = 1, count do
    local angle = first + TURN * i / count
    from(attack, x + params.distance * math.cos(angle), y + params.distance * math.sin(angle), angle)
    game.fire(attack, params.by)
  end
end)

---@param params { height: number, range: number }
game.behaviour("plunge", function(attack, params)
  for i = 1, attack.amount do
    local foe, x, y = seek.sample(attack.x, attack.y, params.range / 2, params.range / 2)
    if i == 1 or not foe then x, y = attack.at.x + (i - 1) * attack.area * (-1) ^ i, attack.at.y end
    game.shoot({
      weapon = attack.weapon, owner = attack.owner, x = x, y = y - params.height, angle = TURN / 4, damage = attack.damage,
      area = attack.area, speed = attack.speed, duration = params.height / math.max(attack.speed, 1), pierce = 1000000,
    })
  end
end)

---@param params { behind: number, apart: number }
game.behaviour("cavalcade", function(attack, params)
  local x, y, count = assert(attack.x), assert(attack.y), attack.amount
  local seen, angle = game.crowd(x, y, params.behind, TURN / 6)
  if seen == 0 then angle = assert(attack.angle) end
  local cos, sin = math.cos(angle), math.sin(angle)
  attack.amount = 1
  for i = 1, count do
    local aside = (i - (count + 1) / 2) * params.apart
    local back = params.behind + math.abs(aside) / 2
    from(attack, x - back * cos - aside * sin, y - back * sin + aside * cos, angle)
    game.fire(attack, "projectile")
  end
end)

---@param params { radius: number, skip: integer, weapon: string, damage: number }
game.behaviour("star", function(attack, params)
  local x, y, count, first = attack.x, attack.y, attack.amount, attack.angle
  ---@param i integer
  ---@return number x, number y
  local function point(i)
    local angle = first + TURN * i / count
    return x + params.radius * math.cos(angle), y + params.radius * math.sin(angle)
  end
  attack.amount = 1
  for i = 1, count do
    local pointX, pointY = point(i)
    local angle, length = seek.way(pointX, pointY, point(i + params.skip))
    from(attack, pointX, pointY, angle)
    game.fire(attack, { type = "beam", length = length })
    if params.weapon ~= "" then
      game.fire({ weapon = params.weapon, owner = attack.owner, x = pointX, y = pointY, amount = 1, damage = attack.damage * params.damage })
    end
  end
end)
