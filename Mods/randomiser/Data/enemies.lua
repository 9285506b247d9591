-- Runs as the game loads, after every mod's data files. Save it, and the running game follows.
local shuffle = require("shuffle") -- Scripts/lib/shuffle.lua

-- Bosses and elites stay as they are. Those that shoot or burst are rare, and trade only with each other.
-- So do those that come on every stage, as most mods' enemies do.
local tricky, everywhere, natives = {}, {}, {}
for _, id in ipairs(data.ids("enemies")) do
  local enemy = data.get("enemies." .. id)
  if enemy.spawn and not enemy.spawn.at_hour then
    local kin = enemy.spawn.stages and natives or everywhere
    if next(enemy.weapons or {}) or next(enemy.on_death or {}) then kin = tricky end
    table.insert(kin, "enemies." .. id)
  end
end

for _, kin in ipairs({ tricky, everywhere, natives }) do
  -- Strength goes with the hour, so the night stays winnable: a wraith at dusk is as weak as a slime.
  shuffle("arrivals", kin, { "spawn", "health", "damage", "speed", "guard", "xp" })
  shuffle("minds", kin, { "ai" })
  shuffle("looks", kin, { "sprite", "collider" })
end
