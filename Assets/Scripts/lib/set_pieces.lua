-- Rings and stampedes, at the times that `custom.set_pieces` in Data/spawning.toml gives.
-- spawn.lua calls this with each wave. To add a shape, add a function to `shapes`.

---@class SetPiece
---@field hour integer
---@field minute number of that hour, from 0 to 59
---@field shape string a key of `shapes`
---@field enemy string an id from Data/enemies.toml
---@field count integer
---@field effect string? an id from Data/effects.toml
---@field share number? of the usual one's count, for one that comes in its place
---@field stages string[]? without any, it comes on all

-- Named in full, since a mod that brings its own spawn.lua may have libraries of these names.
local lots = require("base:lots")
local tuning = require("base:tuning")

local MARGIN = 60 -- how far outside the screen they appear
local MOST = 2000 -- in one set piece, since they all appear in one tick
local FILES, SPACING = 8, 56 -- of a stampede: how many run abreast, and how far apart

---The way from the middle of the screen to each side.
local OUTWARDS = { left = { -1, 0 }, right = { 1, 0 }, top = { 0, -1 }, bottom = { 0, 1 } }

---@param list string[]
---@param wanted string
---@return boolean
local function has(list, wanted)
  for _, name in ipairs(list) do
    if name == wanted or "base:" .. name == wanted then return true end
  end
  return false
end

---@type table<string, fun(piece: SetPiece, count: integer, view: View, sides: string[])>
local shapes = {}

-- Walls leave gaps in a ring: those who would stand in one stay away.
function shapes.ring(piece, count, view, sides)
  local halfWidth, halfHeight = view.width / 2, view.height / 2
  local radius = math.sqrt(halfWidth ^ 2 + halfHeight ^ 2) + MARGIN
  for i = 1, count do
    local angle = i / count * 2 * math.pi
    local dx, dy = radius * math.cos(angle), radius * math.sin(angle)
    local side = dx < -halfWidth and "left" or dx > halfWidth and "right" or dy < 0 and "top" or "bottom"
    local x, y = view.x + halfWidth + dx, view.y + halfHeight + dy
    if has(sides, side) and game.isOpen(x, y) then game.spawnEntity(piece.enemy, x, y) end
  end
end

function shapes.stampede(piece, count, view, sides)
  local out = OUTWARDS[sides[math.random(#sides)]]
  if not out then return end
  local x = view.x + view.width / 2 + out[1] * (view.width / 2 + MARGIN)
  local y = view.y + view.height / 2 + out[2] * (view.width / 2 + MARGIN) -- as long a warning from any side
  local files = math.max(FILES, math.ceil(math.sqrt(count)))
  for i = 0, count - 1 do
    local rank = math.floor(i / files)
    local back, across = rank * SPACING, (i % files - files / 2 + rank % 2 / 2) * SPACING
    game.spawnEntity(piece.enemy, x + out[1] * back + out[2] * across, y + out[2] * back + out[1] * across)
  end
end

-- Two stampedes, each from a side of its own if there are two.
function shapes.crossing(piece, count, view, sides)
  local first = math.random(#sides)
  shapes.stampede(piece, math.ceil(count / 2), view, { sides[first] })
  shapes.stampede(piece, math.floor(count / 2), view, { sides[(first + 1) % #sides + 1] })
end

local setPieces = {}

---Gives a set piece as this night has it: at another minute, and perhaps another in its place.
---One that a mod has moved, or given another shape or enemy, stays as that says.
---@param name string
---@param piece SetPiece
---@return SetPiece
local function tonight(name, piece)
  local variety = tuning.stage.variety and tuning.spawning.variety
  local draw = variety and variety.set_pieces and variety.set_pieces[name]
  if not draw then return piece end
  for field, usual in pairs(draw.usual) do
    if piece[field] ~= usual then return piece end
  end
  local lot, others = lots(name), draw.others or {}
  local other = others[lot.pick(#others + 1)] or piece
  return {
    hour = piece.hour, minute = piece.minute + (lot.share() * 2 - 1) * variety.minutes, stages = piece.stages,
    shape = other.shape, enemy = other.enemy, effect = other.effect, count = piece.count * (other.share or 1),
  }
end

---Tells whether a list of stages covers the one being played.
---@param stages string[]? nil or empty for all
---@return boolean
local function onStage(stages)
  return not stages or #stages == 0 or has(stages, game.stage())
end

---Brings the set pieces whose time has come since the last call.
---@param view View
---@param sides string[] those that they may come from
---@param crowd number multiplies their size
function setPieces.bringDue(view, sides, crowd)
  local hour, fraction = game.hour()
  local minute, last = fraction * 60, game.storage.lastWave -- in storage, so that a save keeps it
  game.storage.lastWave = { hour = hour, minute = minute }
  if not last then return end
  local since = last.hour == hour and last.minute or -1

  for name, listed in pairs(tuning.spawning.set_pieces or {}) do
    if listed.hour == hour and onStage(listed.stages) then
      local piece = tonight(name, listed)
      local count = math.min(math.floor(piece.count * crowd), MOST)
      if since < piece.minute and piece.minute <= minute and count > 0 then
        local shape = shapes[piece.shape] or error(("no set piece has the shape %q"):format(tostring(piece.shape)))
        shape(piece, count, view, sides)
        if piece.effect then game.effect(piece.effect, view.x + view.width / 2, view.y + view.height / 2) end
      end
    end
  end
end

return setPieces
