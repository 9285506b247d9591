-- Actions for a weapon's on_hit. Data/actions/forks.toml has their parameters.

---@param params { statuses: string[], amount: number, status: string, effect: string }
game.action("exploit", function(foe, x, y, params, source, weapon)
  for _, status in ipairs(foe and params.statuses or {}) do
    if game.statusStacks(foe, status) > 0 then
      if params.amount > 0 then
        game.damage(foe, params.amount * (game.isPlayer(source) and game.getStat(source, "might") or 1), source, weapon)
      end
      if params.status ~= "" then game.applyStatus(foe, params.status, nil, source) end
      if params.effect ~= "" then game.effect(params.effect, x, y) end
      return
    end
  end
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

---@param source integer?
---@param name string
---@param seconds number
---@return boolean rested whether it is that long since it last was
local function rested(source, name, seconds)
  local own = source and game.custom(source)
  if not own then return false end
  own.rests = own.rests or {}
  if game.seconds() < (own.rests[name] or 0) then return false end
  own.rests[name] = game.seconds() + seconds
  return true
end

local FETCH_REST = 0.1 -- seconds, since a search for pickups is costly

---@param params { radius: number, most: integer }
game.action("fetch", function(_, x, y, params, source)
  if not source or not rested(source, "fetch", FETCH_REST) then return end
  local left = params.most
  for _, pickup in ipairs(game.findNear(x, y, params.radius, "pickup")) do
    if left <= 0 then return end
    left = left - 1
    if game.data("items." .. game.getEntity(pickup).type .. ".magnetic") then game.moveEntity(pickup, game.position(source)) end
  end
end)

---@param params { weapon: string, rest: number }
game.action("fire_at_hit", function(_, x, y, params, source)
  if rested(source, params.weapon, params.rest) then
    game.fire({ weapon = params.weapon, owner = source, x = x, y = y, angle = 0, amount = 1 })
  end
end)
