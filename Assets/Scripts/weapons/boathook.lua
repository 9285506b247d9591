-- A hook that flies out on a rope, and drags what it finds into a heap. Data/behaviours/boathook.toml has the parameters.

local areas = require("areas")
local seek = require("seek")

---@class Haul
---@field reach number
---@field nearest boolean
---@field catch number
---@field heap number
---@field lamps number
---@field mark string
---@field status string
---@field seconds number
---@field rope string

---@alias Cast { hook: integer, owner: integer, x: number, y: number, radius: number, most: integer, params: Haul }

local TRIES = 5 -- how many foes are looked at, for the farthest
local LAMPS = 4 -- how many of the nearest are looked at
local HAUL_SECONDS = 0.3
local HUDDLE = 0.2 -- the share of their distance from the hook that the caught keep in the heap

local ropes = {} ---@type table<integer, { owner: integer, color: string }> by hook

---@param attack Attack
---@param params Haul
---@param first boolean whether it is the attack's first hook
---@return number x, number y
local function findMark(attack, params, first)
  local markX, markY = attack.at.x, attack.at.y
  if params.nearest then
    local foe, x, y = seek.sample(attack.x, attack.y, params.reach / 3, params.reach * 2 / 3)
    if foe and not first then return x, y end
    return markX, markY
  end
  local farthest = 0
  for _ = 1, TRIES do
    local foe, x, y = seek.sample(attack.x, attack.y, params.reach * 0.75, params.reach)
    local distance = foe and select(2, seek.way(attack.x, attack.y, x, y)) or 0
    if distance > farthest and distance <= params.reach then markX, markY, farthest = x, y, distance end
  end
  return markX, markY
end

---@param cast Cast
---@return number x, number y
local function findHeap(cast)
  local x, y = game.position(cast.owner)
  if cast.params.lamps > 0 then
    local lamp = areas.lamps({ x = x, y = y }, cast.params.lamps, 1)[1] or cast
    return lamp.x, lamp.y
  end
  local angle = seek.way(x, y, cast.x, cast.y)
  return areas.along(x, y, angle, cast.params.heap)
end

---@param cast Cast
game.timer("haul", function(cast)
  if not game.exists(cast.owner) then return end
  local params, heapX, heapY = cast.params, findHeap(cast)
  local caught = 0
  for _, foe in ipairs(game.findNear(cast.x, cast.y, cast.radius)) do
    if caught >= cast.most then break end
    if game.statusStacks(foe, params.mark) == 0 then -- two pulls would add up, and throw it past the heap
      local x, y = game.position(foe)
      game.push(foe, heapX + (x - cast.x) * HUDDLE - x, heapY + (y - cast.y) * HUDDLE - y)
      game.applyStatus(foe, params.mark)
      if params.status ~= "" then game.applyStatus(foe, params.status, params.seconds, cast.owner) end
      caught = caught + 1
    end
  end
  game.tally("hauled", caught)
  local hook = game.getShot(cast.hook)
  if not hook then return end
  local angle, distance = seek.way(hook.x, hook.y, heapX, heapY)
  game.setShot(cast.hook, { angle = angle, speed = distance / HAUL_SECONDS, duration = hook.age + HAUL_SECONDS })
  if not params.nearest then game.setSprite(cast.hook, { animation = "haul" }) end
end)

---@param params Haul
game.behaviour("haul", function(attack, params)
  if not attack.owner then return end
  for hook in pairs(ropes) do
    if not game.exists(hook) then ropes[hook] = nil end
  end
  for i = 1, attack.amount do
    local x, y = findMark(attack, params, i == 1)
    local angle, distance = seek.way(attack.x, attack.y, x, y)
    local seconds = math.min(distance / math.max(attack.speed, 1), 60)
    local hook = game.shoot({
      weapon = attack.weapon, owner = attack.owner, angle = angle, damage = attack.damage, area = attack.area, speed = attack.speed,
      duration = seconds + HAUL_SECONDS, pierce = 1000000,
    })
    if hook then
      ropes[hook] = { owner = attack.owner, color = params.rope }
      local cast = { hook = hook, owner = attack.owner, x = x, y = y, radius = attack.area * params.catch, most = attack.pierce, params = params }
      game.after(seconds, "haul", cast)
    end
  end
end)

game.draw("world", function(g)
  for hook, rope in pairs(ropes) do
    local x, y = game.position(hook)
    local ownerX, ownerY = game.position(rope.owner)
    if x and ownerX then g.line(ownerX, ownerY, x, y, rope.color) end
  end
end)

-- For the achievement that unlocks the Boathook.
---@param beam { player: integer }
game.on("base:beam", function(beam)
  local herd = game.data("achievements.full_net.custom") ---@type { foes: integer, radius: number, range: number }?
  if not herd then return end
  local x, y = game.position(beam.player)
  for _, lamp in ipairs(areas.lamps({ x = x, y = y }, herd.range, LAMPS)) do
    if game.crowd(lamp.x, lamp.y, herd.radius) >= herd.foes then return game.tally("full_net") end
  end
end)
