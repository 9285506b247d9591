-- Shows where a player's weapons point while they aim by hand. Its look is in Data/player/reticle.toml.

local look = game.data("player.custom.reticle") ---@type { sprite: string, color: string }?
if not look then return end

game.draw("world", function(g)
  for _, player in ipairs(game.players()) do
    local input = game.input(player)
    if input.aims_weapons then g.sprite(look.sprite, input.pointer.x, input.pointer.y, 1, 0, look.color) end
  end
end)
