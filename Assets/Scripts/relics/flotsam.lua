-- A rising tide lays a relic beside each player. The numbers are in Data/spawning/relics.toml.

local places = require("places")

---@param tide { rising: boolean }
game.on("base:tide", function(tide)
  local flotsam = tide.rising and game.data("spawning.custom.flotsam")
  if not flotsam then return end
  for _, player in ipairs(game.players()) do
    local playerX, playerY = game.position(player)
    local x, y = places.find(playerX, playerY, flotsam.distance)
    local jackpot = flotsam.jackpot and math.random() < flotsam.jackpot.chance
    x, y = x or playerX, y or playerY
    game.dropItem(jackpot and flotsam.jackpot.item or flotsam.item, x, y)
    game.effect(flotsam.effect, x, y)
  end
end)
