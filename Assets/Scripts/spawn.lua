-- Who comes out of the dark, and from where. Every enemy of a run comes from this file.
-- Save it, and the running game follows. Three things to try:

-- 1. Keep only "left", and they all come from the left.
local SIDES = { "left", "right", "top", "bottom" }

-- 2. Make this 0, and nothing comes. Make it 10 for a horde.
local CROWD = 1

-- 3. Make this true, and every wave brings one of every enemy, bosses too.
local EVERYTHING_AT_ONCE = false

local MARGIN = 60 -- how far outside the screen they appear
local elites = require("elites") -- which one comes tonight, in lib/elites.lua
local formations = require("formations") -- walls, wedges and pincers, in lib/formations.lua
local stragglers = require("stragglers") -- those left behind come round in front, in lib/stragglers.lua
local setPieces = require("set_pieces") -- rings and stampedes, in lib/set_pieces.lua

---Picks a place just outside the screen.
---@param view View
---@return number x, number y
local function outside(view)
  local x = view.x + math.random() * view.width
  local y = view.y + math.random() * view.height
  local side = SIDES[math.random(#SIDES)]
  if side == "left" then x = view.x - MARGIN end
  if side == "right" then x = view.x + view.width + MARGIN end
  if side == "top" then y = view.y - MARGIN end
  if side == "bottom" then y = view.y + view.height + MARGIN end
  return x, y
end

---Spawns some of one enemy together, on open ground if a few tries find any.
---@param enemy string an id from Data/enemies.toml
---@param count integer
---@return integer? id the last of them
local function spawn(enemy, count)
  local view = game.view()
  local x, y = outside(view)
  for _ = 1, 8 do
    if game.isOpen(x, y) then break end
    x, y = outside(view)
  end
  local id
  for _ = 1, count do id = game.spawnEntity(enemy, x + math.random(-20, 20), y + math.random(-20, 20)) end
  return id
end

local arrivals = require("arrivals")(spawn, "light") -- spreads a huge wave over several ticks, in lib/arrivals.lua

require("tides")(SIDES, CROWD) -- rivers of shades at midnight and before dawn; delete a line to go without
require("events")(arrivals, CROWD) -- two calls in the dark, every second hour
if CROWD > 0 then require("dawn")() end -- the last beacon

-- A wave comes every second. Data/spawning.toml says how large it is at each hour (ctx.count),
-- and each enemy's `spawn` says at which hours it can be picked, and how many come together.
game.on("onSpawnWave", function(ctx)
  if EVERYTHING_AT_ONCE then
    for _, enemy in ipairs(game.ids("enemies")) do arrivals.bring(enemy, 1) end
  end
  local alone = formations.take(ctx.count * CROWD, ctx.view, SIDES, arrivals) -- the rest come later, in a shape
  arrivals.pick(alone)
  stragglers(ctx.view, SIDES)
  setPieces.bringDue(ctx.view, SIDES, CROWD)
end)

-- Bosses and elites have `spawn = { at_hour = ... }`, and come once as that hour strikes.
game.on("onTimeChange", function(hour)
  if CROWD == 0 then return end
  for _, enemy in ipairs(game.enemiesAt(hour)) do elites.bring(enemy, hour, arrivals) end
end)
