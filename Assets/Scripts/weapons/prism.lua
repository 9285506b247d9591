-- The prism: a white ray, which breaks into colours where it meets a lit foe. Data/behaviours/prism.toml has the parameters.

local areas = require("areas")

---@class Colours
---@field colours string[]
---@field length number
---@field spread number

---@class Prism: Colours
---@field foci integer
---@field reach number
---@field lamps { range: number, most: integer, every: number, seconds: number, damage: number, sprite: Sprite }
---@field burning_spot { radius: number, damage: number, every: number, seconds: number, sprite: Sprite }

local MOST_RAYS = 24

---Fans coloured rays out from a place.
---@param attack Attack
---@param params Colours
---@param x number
---@param y number
---@param angle number
local function fan(attack, params, x, y, angle)
  local rays = math.min(attack.amount, MOST_RAYS)
  for i = 1, rays do
    local turn = math.rad(params.spread) * (i - (rays + 1) / 2)
    local colour = params.colours[math.floor((i - 0.5) / rays * #params.colours) + 1]
    areas.lay(attack, { x = x, y = y, angle = angle + turn, length = params.length }, { tint = colour })
  end
end

---Lays a ray from the attack to a place.
---@param attack Attack
---@param x number
---@param y number
---@param ray table
---@param sprite Sprite?
---@return number angle
local function rayTo(attack, x, y, ray, sprite)
  local dx, dy = x - attack.x, y - attack.y
  local angle = math.atan2(dy, dx)
  ray.angle, ray.length = angle, math.min(math.max(math.sqrt(dx * dx + dy * dy), 1), 10000)
  areas.lay(attack, ray, sprite)
  return angle
end

---@param attack Attack
---@param params Prism
---@param x number
---@param y number
local function shineAt(attack, params, x, y)
  local angle, spot = rayTo(attack, x, y, {}), params.burning_spot
  if not game.isLit(x, y) then return end
  if spot.radius == 0 then return fan(attack, params, x, y, angle) end
  areas.lay(attack, {
    x = x, y = y, area = spot.radius, damage = attack.damage * attack.amount * spot.damage, knockback = 0,
    every = spot.every, duration = spot.seconds,
  }, spot.sprite)
end

---@param attack Attack
---@param params Prism
game.behaviour("prism", function(attack, params)
  shineAt(attack, params, attack.at.x, attack.at.y)
  for i = 1, params.foci - 1 do
    local aheadX, aheadY = areas.along(attack.x, attack.y, attack.angle + 2 * math.pi * i / params.foci, params.reach)
    local foe, x, y = game.nearestEnemy(aheadX, aheadY, params.reach)
    if foe then shineAt(attack, params, x, y) end
  end
  local lamps = params.lamps
  if lamps.most == 0 then return end
  for _, lamp in ipairs(areas.lamps(attack, lamps.range, lamps.most)) do
    local ray = { every = lamps.every, duration = lamps.seconds, damage = attack.damage * lamps.damage }
    fan(attack, params, lamp.x, lamp.y, rayTo(attack, lamp.x, lamp.y, ray, lamps.sprite))
  end
end)

---@param attack Attack
---@param params { colours: string[], length: number, spread: number, rays: integer, damage: number, area: number, seconds: number }
game.behaviour("rainbow", function(attack, params)
  attack.amount, attack.duration = params.rays, params.seconds
  attack.damage, attack.area = attack.damage * params.damage, attack.area * params.area
  fan(attack, params --[[@as Colours]], attack.x, attack.y, attack.angle)
end)
