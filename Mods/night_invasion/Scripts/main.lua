-- At the chosen hour invaders close in from all sides. Kill them all in time, and a chest drops.

local INVADER = "night_invasion:invader"
local GAP = 0.4 -- seconds between two invaders

---Locals are lost when a file is saved or a run resumed, so this lives in game.storage.invasion.
---@class Invasion
---@field size integer
---@field coming integer how many have yet to appear
---@field slain integer
---@field wait number seconds until the next appears
---@field left number seconds until they withdraw

game.on("onTimeChange", function(hour)
  if hour ~= game.setting("hour") then return end
  local size = game.setting("size")
  game.storage.invasion = { size = size, coming = size, slain = 0, wait = 0, left = game.setting("seconds") }
  game.announce("The dead are on the march")
  game.sound("boss_roar")
end)

---Spawns an invader on a ring just outside the screen.
local function bring()
  local view, angle = game.view(), math.random() * 2 * math.pi
  local x = view.x + view.width * (0.5 + 0.72 * math.cos(angle))
  local y = view.y + view.height * (0.5 + 0.72 * math.sin(angle))
  game.spawnEntity(INVADER, x, y)
end

local function withdraw()
  for _, id in ipairs(game.entities("enemy")) do
    local enemy = game.getEntity(id)
    if enemy and enemy.type == INVADER then game.removeEntity(id) end
  end
  game.storage.invasion = nil
  game.announce("The dead withdraw with their hoard")
end

game.on("onTick", function(dt)
  local invasion = game.storage.invasion ---@type Invasion?
  if not invasion then return end
  invasion.wait, invasion.left = invasion.wait - dt, invasion.left - dt
  if invasion.left <= 0 then
    withdraw()
  elseif invasion.coming > 0 and invasion.wait <= 0 then
    -- A large host comes faster, so that all are here with half the time to go.
    invasion.coming, invasion.wait = invasion.coming - 1, math.min(GAP, game.setting("seconds") / 2 / invasion.size)
    bring()
  end
end)

game.on("onEntityDeath", function(id, type)
  local invasion = game.storage.invasion ---@type Invasion?
  if not invasion or type ~= INVADER then return end
  invasion.slain = invasion.slain + 1
  if invasion.slain == invasion.size then
    game.storage.invasion = nil
    game.announce("The invasion is broken")
    game.dropItem("chest", game.position(id)) -- the dead can be looked at until their death hooks have run
  end
end)

game.ui.slot("hud_top_right", function()
  local invasion = game.storage.invasion ---@type Invasion?
  if not invasion then return end
  return {
    { text = ("Invasion: %d s"):format(math.ceil(invasion.left)), icon = "Sprites/icons/moon.png", color = "#d18bff" },
    { text = ("%d / %d slain"):format(invasion.slain, invasion.size), bar = invasion.slain / invasion.size, color = "#8247c5" },
  }
end)
