-- Shot modifiers and on_hit actions that add something to an attack. Their parameters are explained in
-- Data/shot_modifiers/riders.toml and Data/actions/riders.toml.

local areas = require("areas")
local stat = require("stats")

---Tells whether some seconds have passed since this last said yes for an owner and a name.
---@param owner integer?
---@param name string
---@param seconds number
---@return boolean
local function rested(owner, name, seconds)
  local own, now = owner and game.custom(owner) or {}, game.seconds()
  own.rests = own.rests or {}
  if now < (own.rests[name] or 0) then return false end
  own.rests[name] = now + seconds
  return true
end

---@class Afterglow
---@field shape string
---@field rest number
---@field ahead number
---@field radius number
---@field damage number
---@field seconds number
---@field every number
---@field sprite Sprite
---@field color string
---@field lure number

---@param shot LiveShot
---@param params Afterglow
game.shotModifier("afterglow", function(shot, params)
  if (params.shape ~= "" and params.shape ~= shot.shape) or not rested(shot.owner, shot.weapon, params.rest) then return end
  local x, y = areas.along(shot.x, shot.y, shot.angle, params.ahead)
  local radius = params.radius > 0 and params.radius or shot.area
  local glow = areas.lay(shot, {
    x = x, y = y, area = radius, damage = shot.damage * params.damage, knockback = 0,
    delay = shot.delay, duration = params.seconds, every = params.every,
  }, params.sprite)
  if glow then game.setLight(glow, { radius = math.min(radius * 1.2, 4096), color = params.color, lure = params.lure }) end
end)

---@param foe integer
---@param statuses string[]
---@return boolean
local function suffers(foe, statuses)
  for _, status in ipairs(statuses) do
    if game.statusStacks(foe, status) > 0 then return true end
  end
  return false
end

---@param shot LiveShot
---@param params { statuses: string[], most: integer, looks: integer, radius: number, damage: number, sprite: Sprite, effect: string }
game.shotModifier("burst_afflicted", function(shot, params)
  local left, foes = params.most, game.findNear(shot.x, shot.y, shot.area)
  local spread = shot.arc < 6.28 and math.cos(shot.arc / 2) or -2
  for i = 1, math.min(#foes, params.looks) do
    if suffers(foes[i], params.statuses) then
      local x, y = game.position(foes[i])
      if math.cos(math.atan2(y - shot.y, x - shot.x) - shot.angle) >= spread then
        areas.lay(shot, { x = x, y = y, area = params.radius, damage = shot.damage * params.damage }, params.sprite)
        game.effect(params.effect, x, y)
        left = left - 1
        if left <= 0 then return end
      end
    end
  end
end)

---@param shot LiveShot
---@param params { damage: number, scatter: number, delay: number, sprite: Sprite }
game.shotModifier("dry_twin", function(shot, params)
  if not game.isPlayer(shot.owner) or math.random() < stat(shot.owner, "oil") / stat(shot.owner, "max_oil") then return end
  local x, y = areas.along(shot.x, shot.y, math.random() * 2 * math.pi, params.scatter)
  areas.lay(shot, { x = x, y = y, damage = shot.damage * params.damage, delay = shot.delay + params.delay }, params.sprite)
end)

---@param shot LiveShot
---@param params { least: number, most: integer, effect: string }
game.shotModifier("cut_shots", function(shot, params)
  if not rested(shot.owner, shot.weapon, 0.01) then return end -- one search serves all the sweeps of an attack
  local near = game.findNear(shot.x, shot.y, math.max(shot.area, params.least), "shot")
  for i = 1, math.min(#near, params.most) do
    local other = game.getShot(near[i])
    if other and other.hostile ~= shot.hostile and other.shape == "ball" then
      game.removeEntity(other.id)
      game.effect(params.effect, other.x, other.y)
    end
  end
end)

---@param foe integer?
---@param x number
---@param y number
---@param params { amount: number, effect: string }
---@param source integer?
---@param weapon string?
game.action("damage_if_unlit", function(foe, x, y, params, source, weapon)
  if not foe or game.isLit(x, y) or not game.exists(foe) then return end
  game.damage(foe, params.amount * (game.isPlayer(source) and stat(source, "might") or 1), source, weapon)
  if rested(source, params.effect, 0.1) then game.effect(params.effect, x, y) end
end)

---@param foe integer?
---@param x number
---@param y number
---@param params { status: string, stacks: integer, item: string, rest: number, effect: string }
---@param source integer?
game.action("wring_out", function(foe, x, y, params, source)
  if not foe or game.statusStacks(foe, params.status) < params.stacks or not rested(source, params.item, params.rest) then return end
  game.dropItem(params.item, x, y)
  game.effect(params.effect, x, y)
end)
