-- Behaviours that reshape or move an attack. Data/behaviours/shapes.toml explains their parameters.

local areas = require("areas")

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
