-- Runs as the game loads, after every mod's data files. Save it, and the running game follows.
local shuffle = require("shuffle") -- Scripts/lib/shuffle.lua

-- Bosses and elites stay as they are. Those that shoot or burst are rare, and trade only with each other.
local common, tricky = {}, {}
for _, id in ipairs(data.ids("enemies")) do
  local enemy = data.get("enemies." .. id)
  if enemy.spawn and not enemy.spawn.at_hour then
    table.insert((next(enemy.weapons or {}) or next(enemy.on_death or {})) and tricky or common, "enemies." .. id)
  end
end

for _, kin in ipairs({ common, tricky }) do
  -- Strength goes with the hour, so the night stays winnable: a wraith at dusk is as weak as a slime.
  shuffle("arrivals", kin, { "spawn", "health", "damage", "speed", "guard", "xp" })
  shuffle("minds", kin, { "ai" })
  shuffle("looks", kin, { "sprite", "collider" })
end
