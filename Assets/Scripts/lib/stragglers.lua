-- Enemies that the players have left far behind come round in front. Data/spawning/formations.toml has the numbers.

local formations = require("formations")
local tuning = require("tuning")

local LOOKS = 60 -- enemies that are looked at in each wave
local MOST_ALIVE = 3000 -- beyond this, even listing them costs too much

---Tells whether an enemy came with the waves, and is after a player, not a lamp.
---@param id integer
---@param waveKinds table<string, boolean> what is known of each type
---@return boolean
local function hunts(id, waveKinds)
  if game.hasTag(id, "shade") then return false end
  local x, y = game.drawnTo(id)
  if not x or not y or not game.findNear(x, y, 0, "player")[1] then return false end
  local type = game.getEntity(id).type
  if waveKinds[type] == nil then
    local enemy = game.data("enemies." .. type)
    waveKinds[type] = enemy and enemy.spawn and not enemy.spawn.at_hour and not enemy.boss or false
  end
  return waveKinds[type]
end

---Call it with each wave.
---@param view View
---@param sides string[] those that they may come from
return function(view, sides)
  local rules = tuning.stage.formations and tuning.spawning.stragglers
  if not rules then return end
  local last = game.storage.lastView
  game.storage.lastView = { x = view.x, y = view.y }
  local _, ahead = formations.sides(view, last, sides)
  if not ahead or game.count() == 0 or game.count() > MOST_ALIVE then return end

  local enemies, waveKinds, left = game.entities(), {}, rules.per_wave
  local start = math.random(#enemies)
  for i = 1, math.min(#enemies, LOOKS) do
    local id = enemies[(start + i) % #enemies + 1]
    local x, y = game.position(id)
    local dx, dy = x - view.x - view.width / 2, y - view.y - view.height / 2
    local far = math.abs(dx) > view.width / 2 + rules.behind or math.abs(dy) > view.height / 2 + rules.behind
    if far and left > 0 and dx * (view.x - last.x) + dy * (view.y - last.y) < 0 and hunts(id, waveKinds) then
      local toX, toY = formations.beyond(view, ahead, math.random() * 80, (math.random() - 0.5) * view.height)
      if game.isOpen(toX, toY) and game.moveEntity(id, toX, toY) then left = left - 1 end
    end
  end
end
