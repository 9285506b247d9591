-- The lantern's beam: its size for a charge, its aim, and its cost. The numbers are in Data/player/lantern.toml.

---@class BeamRules
---@field weapon string
---@field oil number[]
---@field seconds number[]
---@field power number[]
---@field reach number[]
---@field degrees number[]
---@field every number
---@field turn_by_hand number
---@field turn_by_itself number
---@field effects string[]
---@field aim_color string

local stat = require("stats")
local toughness = require("toughness")

local rules = game.data("player.custom.beam") ---@type BeamRules

local LOOK_EVERY = 0.1 -- seconds between searches for the thickest of the horde
local DOTS = 18 -- world units between the dots of the outline

---@param pair number[] for the least charge and the most
---@param charge number from 0 to 1
---@return number
local function at(pair, charge)
  local least = pair[1] or 0
  return least + ((pair[2] or least) - least) * charge
end

---@param player integer
---@param charge number
---@return number reach, number arc
local function size(player, charge)
  local lantern = game.data("characters." .. game.getEntity(player).type .. ".light.radius") or 0
  return math.min(lantern * at(rules.reach, charge) * stat(player, "beam_reach"), 4096),
    math.min(math.rad(at(rules.degrees, charge)) * stat(player, "beam_width"), 2 * math.pi)
end

---@param player integer
---@param charge number
---@return number? charge as much of it as their oil pays for; nil for none
---@return number cost
local function affordable(player, charge)
  local price, oil = stat(player, "beam_cost"), stat(player, "oil")
  local least, cost = at(rules.oil, 0) * price, at(rules.oil, charge) * price
  if oil >= cost then return charge, cost end
  return oil >= least and charge * (oil - least) / (cost - least) or nil, oil
end

local beam = {}

---Tells where a player aims: by hand, or else at the thickest of the horde, or else the way that they walk.
---@param player integer
---@param angle number where they aimed last
---@param input Input
---@param charge number
---@param now boolean? true to search at once
---@return number angle
function beam.aim(player, angle, input, charge, now)
  local x, y = game.position(player)
  if input.aiming then return math.atan2(input.pointer.y - y, input.pointer.x - x) end
  if not now and game.seconds() % LOOK_EVERY >= 1 / 60 then return angle end
  local count, thickest = game.crowd(x, y, size(player, charge))
  if count > 0 then return thickest end
  return (input.move.x ~= 0 or input.move.y ~= 0) and math.atan2(input.move.y, input.move.x) or angle
end

---@param player integer
---@param wanted number the charge, from 0 to 1
---@param angle number
---@return integer? shot nil if they have too little oil
function beam.fire(player, wanted, angle)
  local charge, cost = affordable(player, wanted)
  local damage = game.data("weapons." .. rules.weapon .. ".damage") -- a mod may have removed it
  if not charge or not damage then return nil end
  local reach, arc = size(player, charge)
  local power = at(rules.power, charge) * toughness() * stat(player, "beam_damage")
  local shot = game.blast({
    weapon = rules.weapon, owner = player, angle = angle, area = reach, arc = arc, every = math.max(0.02, math.min(rules.every, 3600)),
    duration = math.min(at(rules.seconds, charge), 3600), damage = math.min(damage * power, 1e9),
  })
  if not shot then return nil end
  game.custom(shot).aim = angle
  game.setStat(player, "oil", stat(player, "oil") - cost)
  game.effect(rules.effects[charge < 0.6 and 1 or 2], game.position(player))
  game.emit("beam", { player = player, charge = charge, angle = angle, shot = shot })
  return shot
end

---Keeps a beam on its player, and turns it after their aim.
---@param player integer
---@param shot integer
---@param angle number
---@param input Input
---@param dt number
---@return number angle
function beam.follow(player, shot, angle, input, dt)
  local own = game.custom(shot)
  if not own then return angle end
  own.aim = beam.aim(player, own.aim or angle, input, 1)
  local most = math.rad(input.aiming and rules.turn_by_hand or rules.turn_by_itself) * dt
  angle = angle + math.max(-most, math.min((own.aim - angle + math.pi) % (2 * math.pi) - math.pi, most))
  local x, y = game.position(player)
  game.setShot(shot, { x = x, y = y, angle = angle })
  return angle
end

---Draws where the beam would fall.
---@param g Canvas
---@param player integer
---@param wanted number the charge, from 0 to 1
---@param angle number
function beam.outline(g, player, wanted, angle)
  local charge = affordable(player, wanted)
  if not charge then return end
  local x, y = game.position(player)
  local reach, arc = size(player, charge)
  local dot = wanted == 1 and 4 or 2
  ---@param way number
  ---@param distance number
  local function mark(way, distance)
    g.rect(x + distance * math.cos(way) - dot / 2, y + distance * math.sin(way) - dot / 2, dot, dot, rules.aim_color)
  end
  g.opacity(wanted == 1 and 0.75 + 0.2 * math.sin(g.seconds * 12) or 0.45 + 0.3 * wanted)
  for distance = 2 * DOTS + g.seconds * 40 % DOTS, reach, DOTS do
    mark(angle - arc / 2, distance)
    mark(angle + arc / 2, distance)
  end
  local steps = math.ceil(arc * reach / DOTS)
  for step = 1, steps - 1 do mark(angle + arc * (step / steps - 0.5), reach) end
end

beam.affordable = affordable

return beam
