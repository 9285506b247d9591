-- The lich circles its target, stops to show where it will charge, and charges.

---@class LichMind
---@field phase "circle"|"warn"|"charge"
---@field ends number the second at which the phase is over
---@field dx? number the direction of the charge
---@field dy? number

-- By entity id. In game.storage, so that a reload or a saved run finds each lich as it was.
game.storage.minds = game.storage.minds or {}
local minds = game.storage.minds ---@type table<integer, LichMind>

---Marks the lane of a charge with a beam that does no harm itself.
---@param id integer
---@param mind LichMind
---@param params table
local function showLane(id, mind, params)
  local lich = game.getEntity(id)
  if not lich then return end
  game.blast({
    weapon = "storm", owner = id, damage = 0, area = lich.radius, delay = params.warning_seconds,
    angle = math.atan2(mind.dy, mind.dx), length = lich.movement.speed * params.charge_haste * params.charge_seconds,
  })
  game.sound("telegraph")
end

-- Runs each tick for each lich, and returns the way to go.
game.ai("circle_and_charge", function(id, x, y, targetX, targetY, params)
  local now = game.seconds()
  local distance = math.max(math.sqrt((targetX - x) ^ 2 + (targetY - y) ^ 2), 1)
  local dx, dy = (targetX - x) / distance, (targetY - y) / distance

  local mind = minds[id]
  if not mind or (mind.phase == "charge" and now >= mind.ends) then
    mind = { phase = "circle", ends = now + params.circle_seconds }
  elseif mind.phase == "circle" and now >= mind.ends and distance < 1.25 * params.distance then
    mind = { phase = "warn", ends = now + params.warning_seconds, dx = dx, dy = dy }
    showLane(id, mind, params)
  elseif mind.phase == "warn" and now >= mind.ends then
    mind.phase, mind.ends = "charge", now + params.charge_seconds
  end
  minds[id] = mind

  if mind.phase == "warn" then return 0, 0 end
  if mind.phase == "charge" then return mind.dx, mind.dy, params.charge_haste end
  local inwards = 4 * (distance / params.distance - 1)
  return dx * inwards - dy, dy * inwards + dx, math.min(math.max(inwards, 1), 2) -- it hurries when left behind
end)

game.on("onEntityDeath", function(id) minds[id] = nil end)
