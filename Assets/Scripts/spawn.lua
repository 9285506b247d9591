-- Who comes out of the dark, and from where. Every enemy of a run comes from this file.
-- Save it, and the running game follows. Three things to try:

-- 1. Keep only "left", and they all come from the left.
local SIDES = { "left", "right", "top", "bottom" }

-- 2. Make this 0, and nothing comes. Make it 10 for a horde.
local CROWD = 1

-- 3. Make this true, and every wave brings one of every enemy, bosses too.
local EVERYTHING_AT_ONCE = false

local MARGIN = 60 -- how far outside the screen they appear

---Spawns one enemy just outside the screen.
---@param enemy string an id from Data/enemies.toml
---@param view View
local function bring(enemy, view)
  local x = view.x + math.random() * view.width
  local y = view.y + math.random() * view.height
  local side = SIDES[math.random(#SIDES)]
  if side == "left" then x = view.x - MARGIN end
  if side == "right" then x = view.x + view.width + MARGIN end
  if side == "top" then y = view.y - MARGIN end
  if side == "bottom" then y = view.y + view.height + MARGIN end
  game.spawnEntity(enemy, x, y)
end

-- A wave comes every second. Data/spawning.toml says how large it is at each hour (ctx.count),
-- and each enemy's `spawn` in Data/enemies.toml says at which hours it can be picked.
game.on("onSpawnWave", function(ctx)
  if EVERYTHING_AT_ONCE then
    for _, enemy in ipairs(game.ids("enemies")) do bring(enemy, ctx.view) end
  end
  for _ = 1, ctx.count * CROWD do
    local enemy = game.pickEnemy()
    if enemy then bring(enemy, ctx.view) end
  end
end)

-- Bosses have `spawn = { at_hour = ... }`, and come once as that hour strikes.
game.on("onTimeChange", function(hour)
  if CROWD == 0 then return end
  for _, boss in ipairs(game.enemiesAt(hour)) do bring(boss, game.view()) end
end)
