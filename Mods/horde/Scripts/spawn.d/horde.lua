-- Keeps the horde at its size, on top of what spawn.lua brings.

local PER_TICK = 300 -- the most that are spawned in one tick
local NEAR, FAR = 780, 1500 -- they come in a ring, just out of sight

game.on("onPlayerJoin", function(player) game.giveWeapon(player, "tide") end)

game.on("onTick", function()
  local view = game.view()
  local x, y = view.x + view.width / 2, view.y + view.height / 2
  for _ = 1, math.min(game.setting("size") - game.count("enemy"), PER_TICK) do
    local angle, distance = math.random() * 2 * math.pi, NEAR + math.random() * (FAR - NEAR)
    game.spawnEntity("slimelet", x + math.cos(angle) * distance, y + math.sin(angle) * distance)
  end
end)
