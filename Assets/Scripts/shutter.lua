-- Hold the shutter closed to hide and to charge; let go for the beam. The numbers are in Data/player/lantern.toml.
-- Other scripts can hear "base:shutter" { player, closed } and "base:beam" { player, charge, angle, shot }.

---@class ShutterRules
---@field status string
---@field charge_seconds number
---@field least_seconds number
---@field ticks integer
---@field effects table<string, string>
---@field meter { size: number[], drop: number, color: string, full: string, dry: string, back: string }?

---@class Shutter
---@field charge number? seconds of it; nil while the shutter is open
---@field angle number where the beam points, or would
---@field beam integer? the shot
---@field fires boolean? true if their own weapons do not wait
---@field waits table<string, boolean>? which weapons do, by id

local rules = game.data("player.custom.shutter") ---@type ShutterRules?
if not rules or not game.data("player.custom.beam") then return end
require("running").shutter = true

local beam = require("beam")
local stat = require("stats")

---@param player integer
---@return Shutter
local function shutterOf(player)
  local own = game.custom(player) --[[@as table]]
  own.shutter = own.shutter or { angle = 0 }
  return own.shutter
end

---@param seconds number of charge
---@return number share from 0 at the least that gives a beam, to 1
local function shareOf(seconds)
  return math.min(math.max(seconds - rules.least_seconds, 0) / math.max(rules.charge_seconds - rules.least_seconds, 0.001), 1)
end

---Keeps weapons waiting, ready, for the light; all but those with `custom.unshuttered`.
---@param owner integer
---@param waits table<string, boolean> what is known of each weapon so far
local function holdFire(owner, waits)
  for _, weapon in ipairs(game.weapons(owner)) do
    if waits[weapon.id] == nil then waits[weapon.id] = not game.data("weapons." .. weapon.id .. ".custom.unshuttered") end
    if waits[weapon.id] then
      game.setWeaponCooldown(owner, weapon.id, math.max(game.weaponCooldown(owner, weapon.id) or 0, 0.2))
    end
  end
end

---@param player integer
---@param shutter Shutter
---@param dt number
local function keepClosed(player, shutter, dt)
  local x, y = game.position(player)
  if game.statusStacks(player, rules.status) == 0 or game.seconds() % 0.5 < dt then game.applyStatus(player, rules.status) end
  if not shutter.charge then
    shutter.charge, shutter.waits = 0, nil
    shutter.fires = game.data("characters." .. game.getEntity(player).type .. ".custom.fires_hidden") ~= nil
    game.effect(rules.effects.close, x, y)
    game.emit("shutter", { player = player, closed = true })
  end
  shutter.waits = shutter.waits or {}
  if not shutter.fires then holdFire(player, shutter.waits) end
  for _, companion in ipairs(game.companions()) do
    if companion.player == player and game.exists(companion.id) then holdFire(companion.id, shutter.waits) end
  end

  local before, step = shutter.charge, rules.charge_seconds / rules.ticks
  shutter.charge = math.min(before + dt * stat(player, "charge_rate"), rules.charge_seconds)
  game.setStat(player, "charge", shareOf(shutter.charge))
  if math.floor(shutter.charge / step + 1e-9) > math.floor(before / step + 1e-9) then
    game.effect(shutter.charge == rules.charge_seconds and rules.effects.full or rules.effects.tick, x, y)
  end
end

---@param player integer
---@param shutter Shutter
---@param fires boolean
local function open(player, shutter, fires)
  local charge, effect = shutter.charge or 0, rules.effects.open
  shutter.charge = nil
  game.setStat(player, "charge", 0)
  game.removeStatus(player, rules.status)
  game.emit("shutter", { player = player, closed = false })
  if fires and charge >= rules.least_seconds then
    local shot = beam.fire(player, shareOf(charge), shutter.angle)
    if shot then
      shutter.beam = shot
      return
    end
    effect = rules.effects.dry
  end
  game.effect(effect, game.position(player))
end

game.on("onTick", function(dt)
  for _, player in ipairs(game.players()) do
    local shutter = shutterOf(player)
    if shutter.charge or shutter.beam or game.isHeld(player, "shutter") then
      local input, stands = game.input(player), game.getEntity(player).health.current > 0
      if shutter.beam then
        shutter.angle = beam.follow(player, shutter.beam, shutter.angle, input, dt)
        shutter.beam = game.exists(shutter.beam) and shutter.beam or nil
      else
        shutter.angle = beam.aim(player, shutter.angle, input, shareOf(shutter.charge or 0), not shutter.charge)
      end
      if input.held.shutter and stands then
        keepClosed(player, shutter, dt)
      elseif shutter.charge then
        open(player, shutter, stands)
      end
    end
  end
end)

---@param g Canvas
---@param player integer
---@param share number of the time that a full charge takes
local function drawMeter(g, player, share)
  local meter, x, y = rules.meter, game.position(player)
  if not meter then return end
  local color = not beam.affordable(player, 0) and meter.dry or share >= 1 and meter.full or meter.color
  g.opacity(1)
  g.bar(x - meter.size[1] / 2, y + meter.drop, meter.size[1], meter.size[2], share, color, meter.back)
end

game.draw("world", function(g)
  for _, player in ipairs(game.players()) do
    local shutter = game.custom(player).shutter ---@type Shutter?
    if shutter and shutter.charge then
      if shutter.charge >= rules.least_seconds then beam.outline(g, player, shareOf(shutter.charge), shutter.angle) end
      drawMeter(g, player, shutter.charge / math.max(rules.charge_seconds, 0.001))
    end
  end
end)
