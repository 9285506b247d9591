-- Behaviours that reshape an attack or lay it out. Data/behaviours/patterns.toml has their parameters.

local areas = require("areas")
local seek = require("seek")

local TURN = 2 * math.pi

---@param attack Attack
---@param params { by: Part, degrees: number, damage: number, area: number, amount: number, ring: boolean, own: boolean }
game.behaviour("reshaped", function(attack, params)
  attack.angle, attack.at, attack.target = attack.angle + math.rad(params.degrees), nil, nil
  attack.damage, attack.area = attack.damage * params.damage, math.min(attack.area * params.area, 10000)
  attack.amount = math.min(math.ceil(attack.amount * params.amount), 1000)
  if params.own then return game.fire(attack) end
  game.fire(attack, params.ring and { type = "projectile", spread = 360 / math.max(attack.amount, 1) } or params.by)
end)

---@param attack Attack
---@param params { by: Part, share: number, crowd: number, arc: number }
game.behaviour("all_in_one", function(attack, params)
  attack.damage, attack.amount = attack.damage * (1 + params.share * math.max(attack.amount - 1, 0)), 1
  if params.crowd > 0 then
    local count, angle = game.crowd(attack.x, attack.y, params.crowd, math.rad(params.arc))
    local x, y = areas.along(attack.x, attack.y, angle, params.crowd / 2)
    local foe = count > 0 and game.nearestEnemy(x, y, params.crowd / 2)
    if foe then attack.target, attack.at, attack.angle = foe, nil, nil end
  end
  game.fire(attack, params.by)
end)

---@param attack Attack
---@param params { gap: number, pause: number }
game.behaviour("in_a_row", function(attack, params)
  local strikes = math.min(attack.amount, 50)
  for i = 1, strikes do
    local x, y = areas.along(attack.at.x, attack.at.y, attack.angle, (i - (strikes + 1) / 2) * params.gap)
    areas.lay(attack, { x = x, y = y, delay = (i - 1) * params.pause })
  end
end)

---@param attack Attack
---@param params { by: Part, range: number, most: integer, damage: number }
game.behaviour("with_lamps", function(attack, params)
  game.fire(attack, params.by)
  attack.damage = attack.damage * params.damage
  for _, lamp in ipairs(areas.lamps(attack, params.range, params.most)) do
    attack.x, attack.y = lamp.x, lamp.y
    game.fire(attack, params.by)
  end
end)

---@param attack Attack
---@param params { share: number, least: number }
game.behaviour("edge_of_light", function(attack, params)
  if not attack.owner then return end
  -- The lantern takes a moment to open, so go by the radius that it is on its way to.
  local radius = game.custom(attack.owner).wanted or game.getLight(attack.owner).radius
  game.fire(attack, { type = "orbit", distance = math.max(radius * params.share, params.least) })
end)

---@param attack Attack
---@param params { by: Part, leeway: number, steps: integer, area: number, damage: number }
game.behaviour("standing_ground", function(attack, params)
  local own = attack.owner and game.custom(attack.owner) or {}
  local stand = own.stand ---@type { x: number, y: number, steps: integer }?
  if stand and (stand.x - attack.x) ^ 2 + (stand.y - attack.y) ^ 2 <= params.leeway ^ 2 then
    stand.steps = math.min(stand.steps + 1, params.steps)
  else
    stand = { x = attack.x, y = attack.y, steps = 0 }
  end
  own.stand = stand
  attack.area = math.min(attack.area * (1 + params.area * stand.steps), 10000)
  attack.damage = attack.damage * (1 + params.damage * stand.steps)
  game.fire(attack, params.by)
end)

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
  local x, y, count, first = assert(attack.x), assert(attack.y), attack.amount, math.random() * TURN
  attack.amount = 1
  for i = 1, count do
    local angle = first + TURN * i / count
    local itsX, itsY = areas.along(x, y, angle, params.distance)
    from(attack, itsX, itsY, angle)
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
  local x, y, count, first = assert(attack.x), assert(attack.y), attack.amount, attack.angle
  ---@param i integer
  ---@return number x, number y
  local function point(i) return areas.along(x, y, first + TURN * i / count, params.radius) end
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
