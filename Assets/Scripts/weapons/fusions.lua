-- The behaviours of Wormwood, the Long Winter and the Harvest Moon. Data/behaviours/fusions.toml has the parameters.

local areas = require("areas")

---Counts a weapon's attacks, from 1.
---@param attack Attack
---@return integer
local function count(attack)
  local own = attack.owner and game.custom(attack.owner) or {}
  own.attacks = own.attacks or {}
  own.attacks[attack.weapon] = (own.attacks[attack.weapon] or 0) + 1
  return own.attacks[attack.weapon]
end

---@class Toll
---@field radius number
---@field damage number
---@field knockback number
---@field seconds number
---@field sprite Sprite
---@field effect string
---@field light Light?

---Hits everything round an attack.
---@param attack Attack
---@param toll Toll
---@return number radius
local function allRound(attack, toll)
  local radius = toll.radius * (game.isPlayer(attack.owner) and game.getStat(attack.owner, "area") or 1)
  local id = areas.lay(attack, { area = radius, damage = attack.damage * toll.damage, knockback = toll.knockback, duration = toll.seconds }, toll.sprite)
  if id and toll.light then game.setLight(id, toll.light) end
  game.effect(toll.effect, attack.x, attack.y)
  return radius
end

---@param attack Attack
---@param params { spread: number, bursts: integer, gap: number, size: number, damage: number, seconds: number, sprite: Sprite }
game.behaviour("comets", function(attack, params)
  attack.amount = math.min(attack.amount, 12)
  game.fire(attack, { type = "projectile", spread = params.spread })
  for comet = 1, attack.amount do
    local angle = attack.angle + math.rad(params.spread) * (comet - (attack.amount + 1) / 2)
    for burst = 1, params.bursts do
      local x, y = areas.along(attack.x, attack.y, angle, burst * params.gap)
      local star = areas.lay(attack, {
        x = x, y = y, area = attack.area * params.size, damage = attack.damage * params.damage,
        delay = burst * params.gap / math.max(attack.speed, 1), duration = params.seconds,
      }, params.sprite)
      if star then game.setLight(star, { radius = 0 }) end -- it would shine before it bursts, and a dozen would glare
    end
  end
end)

---@param attack Attack
---@param params { turn: number, tolls: integer, toll: Toll, status: string, chance: number }
game.behaviour("snow_wheel", function(attack, params)
  local nth = count(attack)
  attack.angle, attack.at, attack.target = math.rad(nth * params.turn % 360), nil, nil
  game.fire(attack, { type = "projectile", spread = 360 / math.max(attack.amount, 1) })
  if nth % params.tolls ~= 0 then return end
  local radius = allRound(attack, params.toll)
  if attack.owner then game.act({ type = "apply_status", status = params.status, chance = params.chance, radius = radius }, attack.owner) end
end)

---@param attack Attack
---@param params { phases: integer, waxes: integer, recoil: number, full: Toll }
game.behaviour("waxing_moon", function(attack, params)
  local phase = (count(attack) - 1) % params.phases
  if phase == params.phases - 1 then
    allRound(attack, params.full)
    return
  end
  attack.amount = math.min(attack.amount + phase * params.waxes, 1000)
  game.fire(attack, { type = "projectile", spread = 360 / math.max(attack.amount, 1), recoil = params.recoil })
end)
