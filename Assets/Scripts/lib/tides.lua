-- Tides: thousands of weak enemies that pour in as rivers, at the times that Data/spawning/tides.toml gives.
-- Other scripts can hear "base:tide" { rising }, and dialogue can ask for the flag "tide".

---@class Tide
---@field hour integer
---@field minute number
---@field warning number
---@field enemy string
---@field count integer
---@field rivers integer
---@field length number
---@field width number
---@field flow number
---@field flow_seconds number
---@field boss_status string?
---@field effect string?
---@field ebb_effect string?

---@class RisingTide: Tide
---@field clock number seconds since its warning
---@field poured integer
---@field angles number[] where each river lies
---@field x number? where the view was as it began to pour
---@field y number?

local tuning = require("tuning")

local SHORE = 860 -- how far from the middle of the view a river begins
local PER_TICK = 30 -- enemies; they are laid down head first, out of sight
local MOST, MOST_RIVERS, LONGEST = 30000, 64, 20000
local MEANDER, BEND = 170, 1300 -- how far a river swings aside, and the length of one swing

local ANGLES = { right = 0, bottom = math.pi / 2, left = math.pi, top = -math.pi / 2 }

---@param rivers integer
---@param sides string[]
---@return number[] angles spread evenly round the view, or over the sides that are allowed
local function sources(rivers, sides)
  local angles, turn = {}, math.random() * 2 * math.pi
  for i = 1, rivers do
    local side = ANGLES[sides[(i - 1) % #sides + 1]] or 0
    angles[i] = #sides >= 4 and turn + (i + math.random() * 0.4) / rivers * 2 * math.pi or side + (math.random() - 0.5) * 0.8
  end
  return angles
end

---@param tide RisingTide
local function pour(tide)
  if not tide.x then
    local view = game.view()
    tide.x, tide.y = view.x + view.width / 2, view.y + view.height / 2
  end
  local due = tide.count + tide.flow * math.min(tide.clock - tide.warning, tide.flow_seconds)
  for i = tide.poured + 1, math.min(tide.poured + PER_TICK, due) do
    local angle, along = tide.angles[i % #tide.angles + 1], math.min(i / tide.count, 1) * tide.length
    local aside = (math.random() - 0.5) * tide.width * math.min(0.3 + along / 400, 1) + MEANDER * math.sin(along / BEND * 2 * math.pi)
    local cos, sin = math.cos(angle), math.sin(angle)
    game.spawnEntity(tide.enemy, tide.x + (SHORE + along) * cos - aside * sin, tide.y + (SHORE + along) * sin + aside * cos)
    tide.poured = i
  end
end

---@param effect string?
---@param rising boolean
local function announce(effect, rising)
  if effect then game.effect(effect, game.position(game.players()[1])) end
  game.setFlag("tide", rising)
  game.emit("tide", { rising = rising })
end

---Brings the tides, on a stage that has them.
---@param sides string[] those that they may come from
---@param crowd number multiplies their size
return function(sides, crowd)
  require("running").tides = true
  local tides = game.data("spawning.custom.tides") or {} ---@type table<string, Tide>

  game.on("onSpawnWave", function()
    local hour, fraction = game.hour()
    local done = game.storage.tidesDone or {} ---@type table<string, boolean>
    game.storage.tidesDone = done
    for name, tide in pairs(tides) do
      local due = tide and tide.hour == hour and fraction * 60 >= tide.minute
      if due and not done[name] and #sides > 0 and tuning.stage.tides then
        local rising = game.data("spawning.custom.tides." .. name) ---@type RisingTide
        local size = crowd * (game.data("difficulty." .. game.difficulty() .. ".custom.tide") or 1)
        rising.count, rising.angles = math.min(math.floor(tide.count * size), MOST), sources(math.max(1, math.min(tide.rivers, MOST_RIVERS)), sides)
        rising.length, rising.width = math.min(tide.length, LONGEST), math.min(tide.width, LONGEST)
        rising.flow, rising.clock, rising.poured = tide.flow * rising.count / math.max(tide.count, 1), 0, 0
        if rising.count > 0 and game.data("enemies." .. tide.enemy .. ".health") then
          game.storage.tide = rising
          announce(tide.effect, true)
        end
      end
      done[name] = due or nil -- so that it comes again in the next night of an endless run
    end
  end)

  game.on("onTick", function(dt)
    local tide = game.storage.tide ---@type RisingTide?
    if not tide then return end
    tide.clock = tide.clock + dt
    if tide.clock >= tide.warning then pour(tide) end
    if tide.boss_status and tide.clock % 1 < dt then
      for _, boss in ipairs(game.bosses()) do game.applyStatus(boss, tide.boss_status) end
    end
    if tide.clock >= tide.warning + tide.flow_seconds + (game.data("enemies." .. tide.enemy .. ".ai.seconds") or 0) then
      game.storage.tide = nil
      announce(tide.ebb_effect, false)
    end
  end)
end
