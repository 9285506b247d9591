-- Actions for a weapon's on_hit. Data/actions/weapons.toml has their parameters.

local rests = require("rests")
local stat = require("stats")
local suffers = require("suffers")

---@param source integer?
---@return number
local function might(source) return source and game.isPlayer(source) and stat(source, "might") or 1 end

---@param params { statuses: string[], amount: number, status: string, effect: string }
game.action("exploit", function(foe, x, y, params, source, weapon)
  if not foe or not suffers(foe, params.statuses) then return end
  if params.amount > 0 then game.damage(foe, params.amount * might(source), source, weapon) end
  if params.status ~= "" then game.applyStatus(foe, params.status, nil, source) end
  if params.effect ~= "" then game.effect(params.effect, x, y) end
end)

---@param params { percent: number, most: number, effect: string }
game.action("finish_off", function(foe, x, y, params, source, weapon)
  local entity = foe and game.getEntity(foe)
  if not entity or entity.kind ~= "enemy" then return end
  local left = entity.health.current
  if left <= 0 or left > math.min(entity.health.max * params.percent / 100, params.most) then return end
  game.damage(entity.id, left, source, weapon)
  if game.getEntity(entity.id).health.current > 0 then game.setEntityField(entity.id, "health", "current", 0) end -- the shroud took some
  if params.effect ~= "" then game.effect(params.effect, x, y) end
end)

local FETCH_REST = 0.1 -- seconds, since a search for pickups is costly

---@param params { radius: number, most: integer }
game.action("fetch", function(_, x, y, params, source)
  if not source or not game.exists(source) or not rests.take(source, "fetch", FETCH_REST) then return end
  local left = params.most
  for _, pickup in ipairs(game.findNear(x, y, params.radius, "pickup")) do
    if left <= 0 then return end
    left = left - 1
    if game.data("items." .. game.getEntity(pickup).type .. ".magnetic") then game.moveEntity(pickup, game.position(source)) end
  end
end)

---@param params { weapon: string, rest: number }
game.action("fire_at_hit", function(_, x, y, params, source)
  if source and game.exists(source) and rests.take(source, params.weapon, params.rest) then
    game.fire({ weapon = params.weapon, owner = source, x = x, y = y, angle = 0, amount = 1 })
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
  game.damage(foe, params.amount * might(source), source, weapon)
  if rests.take(source, params.effect, 0.1) then game.effect(params.effect, x, y) end
end)

---@param foe integer?
---@param x number
---@param y number
---@param params { status: string, stacks: integer, item: string, rest: number, effect: string }
---@param source integer?
game.action("wring_out", function(foe, x, y, params, source)
  if not foe or game.statusStacks(foe, params.status) < params.stacks or not rests.take(source, params.item, params.rest) then return end
  game.dropItem(params.item, x, y)
  game.effect(params.effect, x, y)
end)
