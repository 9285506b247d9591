-- Fires a weapon out of turn when its owner uses the shutter or dashes, if one of its forks has a `custom.burst`.

local keeper = require("keeper")
local oneOf = require("one_of")

local MOMENTS = { close = true, open = true, beam = true, dash = true }

---@class Burst
---@field on "close"|"open"|"beam"|"dash"
---@field behaviour Part how the weapon then fires
---@field closed number? seconds for which the shutter must have been closed
---@field rest number? seconds until it can happen again
---@field effect string?
---@field actions Action[]? done to the owner

---@param player integer
---@param moment string
---@param angle number? where it is aimed; without one, as the weapon aims
local function burst(player, moment, angle)
  local own, now = game.custom(player) --[[@as table]], game.seconds()
  if game.getEntity(player).health.current <= 0 then return end
  own.bursts = own.bursts or {} -- by fork, when it is ready again
  for _, weapon in ipairs(game.weapons(player)) do
    for _, fork in ipairs(game.forks(player, weapon.id)) do
      local rule = game.data("forks." .. fork .. ".custom.burst") ---@type Burst?
      if rule then oneOf(fork .. "'s custom.burst.on", rule.on, MOMENTS) end
      if rule and rule.on == moment and now >= (own.bursts[fork] or 0) and now - (own.closedAt or 0) >= (rule.closed or 0) then
        own.bursts[fork] = now + (rule.rest or 0)
        game.fire({ weapon = weapon.id, owner = player, angle = angle }, rule.behaviour)
        if rule.effect then game.effect(rule.effect, game.position(player)) end
        for _, action in ipairs(rule.actions or {}) do game.act(action, player) end
      end
    end
  end
end

---@param shutter { player: integer, closed: boolean }
game.on("base:shutter", function(shutter)
  if shutter.closed then game.custom(shutter.player).closedAt = game.seconds() end
  burst(shutter.player, shutter.closed and "close" or "open")
end)

---@param beam { player: integer, angle: number }
game.on("base:beam", function(beam) burst(beam.player, "beam", beam.angle) end)

game.on("onAbility", function(player, ability)
  if ability == keeper.abilityOf(player, "dash") then burst(player, "dash") end
end)
