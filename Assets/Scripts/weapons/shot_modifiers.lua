-- The shot modifiers of forks and evolutions. Data/shot_modifiers/weapons.toml has their parameters.

local areas = require("areas")
local keeper = require("keeper")
local oneOf = require("one_of")
local rests = require("rests")
local stat = require("stats")
local suffers = require("suffers")

---@alias Bequest { weapon: string, at: string, places: integer, amount: integer, damage: number, area: number }

---@param shot LiveShot
---@param params Bequest
---@param along number the share of the shot's length at which it is fired
local function fireBequest(shot, params, along)
  game.fire({
    weapon = params.weapon, owner = shot.owner, angle = shot.angle, amount = params.amount, damage = shot.damage * params.damage,
    x = shot.x + along * shot.length * math.cos(shot.angle), y = shot.y + along * shot.length * math.sin(shot.angle),
    area = params.area > 0 and math.min(shot.area * params.area, 10000) or nil,
  })
end

local wills ---@type table<integer, Bequest[]>? by shot; nil until a run needs the hook

---@param id integer
local function execute(id)
  local will = wills and wills[id]
  if not will then return end
  wills[id] = nil
  local shot = game.getShot(id)
  for _, params in ipairs(shot and will or {}) do fireBequest(shot --[[@as LiveShot]], params, 1) end
end

local PLACES = { start = true, along = true, ["end"] = true }

---@param params Bequest
game.shotModifier("bequeath", function(shot, params)
  oneOf("bequeath's `at`", params.at, PLACES)
  if params.at == "end" then
    if not wills then
      wills = {}
      game.on("onShotEnd", execute)
    end
    wills[shot.id] = wills[shot.id] or {}
    table.insert(wills[shot.id], params)
  else
    for place = 1, params.places do fireBequest(shot, params, params.at == "along" and place / params.places or 0) end
  end
end)

---@param params { weapon: string, damage: number, every: number }
game.shotModifier("linger", function(shot, params)
  game.blast({
    weapon = params.weapon, owner = shot.owner, x = shot.x, y = shot.y, angle = shot.angle, length = shot.length,
    damage = shot.damage * params.damage, every = params.every,
  })
end)

local PIVOT_EVERY = 1 / 30 -- seconds

---@param pivot { shot: integer, from: number, rate: number }
game.timer("pivot", function(pivot)
  local shot = game.getShot(pivot.shot)
  if not shot then return end
  game.setShot(pivot.shot, { angle = pivot.from + pivot.rate * shot.age })
  game.after(PIVOT_EVERY, "pivot", pivot)
end)

---@param params { degrees: number, seconds: number, every: number }
game.shotModifier("pivot", function(shot, params)
  local arc = math.rad(params.degrees)
  shot.angle, shot.duration, shot.every = shot.angle - arc / 2, params.seconds, params.every
  game.after(PIVOT_EVERY, "pivot", { shot = shot.id, from = shot.angle, rate = arc / math.max(params.seconds, PIVOT_EVERY) })
end)

---@alias Temper { when: string, oil: number, reserve: number, damage: number, area: number, speed: number, tint: string }

---@type table<string, fun(player: integer, params: Temper): boolean>
local states = {
  always = function() return true end,
  shuttered = keeper.shuttered,
  still = keeper.still,
  oil = function(player, params)
    if stat(player, "oil") <= params.reserve then return false end
    keeper.pour(player, -params.oil)
    return true
  end,
}

---@param params Temper
game.shotModifier("temper", function(shot, params)
  local holds = oneOf("temper's `when`", params.when, states)
  if params.when ~= "always" and not (game.isPlayer(shot.owner) and holds(shot.owner, params)) then return end
  shot.damage, shot.area, shot.speed = shot.damage * params.damage, shot.area * params.area, shot.speed * params.speed
  if params.tint ~= "" then game.setSprite(shot.id, { tint = params.tint }) end
end)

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
  if (params.shape ~= "" and params.shape ~= shot.shape) or not rests.take(shot.owner, shot.weapon, params.rest) then return end
  local x, y = areas.along(shot.x, shot.y, shot.angle, params.ahead)
  local radius = params.radius > 0 and params.radius or shot.area
  local glow = areas.lay(shot, {
    x = x, y = y, area = radius, damage = shot.damage * params.damage, knockback = 0,
    delay = shot.delay, duration = params.seconds, every = params.every,
  }, params.sprite)
  if glow then game.setLight(glow, { radius = math.min(radius * 1.2, 4096), color = params.color, lure = params.lure }) end
end)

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
  if not rests.take(shot.owner, shot.weapon, 0.01) then return end -- one search serves all the sweeps of an attack
  local near = game.findNear(shot.x, shot.y, math.max(shot.area, params.least), "shot")
  for i = 1, math.min(#near, params.most) do
    local other = game.getShot(near[i])
    if other and other.hostile ~= shot.hostile and other.shape == "ball" then
      game.removeEntity(other.id)
      game.effect(params.effect, other.x, other.y)
    end
  end
end)
