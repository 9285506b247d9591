-- Shot modifiers that forks and evolutions use. Data/shot_modifiers/forks.toml has their parameters.

local relics = require("relics")
local stat = require("stats")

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

---@param params Bequest
game.shotModifier("bequeath", function(shot, params)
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
  shuttered = relics.shuttered,
  still = function(player)
    local move = game.input(player).move
    return move.x == 0 and move.y == 0
  end,
  oil = function(player, params)
    if stat(player, "oil") <= params.reserve then return false end
    relics.pour(player, -params.oil)
    return true
  end,
}

---@param params Temper
game.shotModifier("temper", function(shot, params)
  if params.when ~= "always" and not (game.isPlayer(shot.owner) and states[params.when](shot.owner, params)) then return end
  shot.damage, shot.area, shot.speed = shot.damage * params.damage, shot.area * params.area, shot.speed * params.speed
  if params.tint ~= "" then game.setSprite(shot.id, { tint = params.tint }) end
end)
