-- A fork with `custom.volley` also fires its weapon as the shutter closes, or with the beam.

---@class Volley
---@field on "close"|"beam"
---@field amount integer with the beam, at a full charge
---@field behaviour Part
---@field rest number? seconds until it can again
---@field effect string?

---@param player integer
---@param on string
---@param share number of each volley's amount
---@param angle number
local function fireVolleys(player, on, share, angle)
  local own = game.custom(player) --[[@as table]]
  for _, weapon in ipairs(game.weapons(player)) do
    for _, fork in ipairs(game.forks(player, weapon.id)) do
      local volley = game.data("forks." .. fork .. ".custom.volley") ---@type Volley?
      if volley and volley.on == on and game.seconds() >= (own[fork] or 0) then
        own[fork] = game.seconds() + (volley.rest or 0)
        game.fire({ weapon = weapon.id, owner = player, angle = angle, amount = math.ceil(volley.amount * share) }, volley.behaviour)
        if volley.effect then game.effect(volley.effect, game.position(player)) end
      end
    end
  end
end

---@param shutter { player: integer, closed: boolean }
game.on("base:shutter", function(shutter)
  if shutter.closed then fireVolleys(shutter.player, "close", 1, 0) end
end)

---@param beam { player: integer, charge: number, angle: number }
game.on("base:beam", function(beam) fireVolleys(beam.player, "beam", beam.charge, beam.angle) end)
