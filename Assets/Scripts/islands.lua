-- Builds a stage of islands from the seed, as its `custom.night.islands` says. lib/archipelago.lua makes the plan.
-- It all happens as the run starts, and a save keeps the tiles and walls.

---@alias Scatter { of: string[], clumps: number, size: integer, inland: number[] }

local rules = require("tuning").stage.islands ---@type IslandRules?
if not rules then return end

local archipelago = require("archipelago")
local lots = require("lots")

-- The order of the tiles in Maps/fen.tsx. The first are shores: one for each height, from 0 to 3, of each corner.
local LAND, DEEP, DEEP_KINDS, PLANKS, PLANK_KINDS = 255, 256, 16, 272, 4
local DRY = 6 -- a tile whose corners add up to this can be walked on
local ADORNED = 0.3 -- the share of deep water that has a lily or a ripple
local UNSEEN = { tint = "#00000000" } -- the tiles show where the walls are

---@alias Grid table<integer, table<integer, any>> by row and column, from 0

---Lays the water and its shores.
---@param plan Archipelago
---@param tiles CellGrid
---@return Grid wet for each tile that shows water: whether it is too deep to walk on
local function flood(plan, tiles, lot)
  local wet, above = {}, {}
  for row = 0, tiles.rows do
    local heights, below, here = plan.height[row], {}, {}
    for column = 0, tiles.columns do
      local inland = heights[column] or -1
      below[column] = inland < -0.7 and 0 or inland < 0 and 1 or inland < 0.7 and 2 or 3
    end
    for column = 0, row > 0 and tiles.columns - 1 or -1 do
      local a, b, c, d = above[column], above[column + 1], below[column], below[column + 1]
      local tile = a + 4 * b + 16 * c + 64 * d
      if tile ~= LAND then
        if tile == 0 then
          local luck = lot.share() / ADORNED
          if luck < 1 then tile = DEEP + math.floor(luck * DEEP_KINDS) end
        end
        game.setTile("water", column, row - 1, tile)
        here[column] = a + b + c + d < DRY
      end
    end
    wet[row - 1], above = here, below
  end
  return wet
end

---Lays planks from shore to shore, and marks them as dry.
---@param way Link
---@param wet Grid
---@param planked Grid
local function bridge(way, wet, planked, lot)
  local from, to, upright = way.from, way.to, way.upright
  local side = math.floor((upright and from.x + to.x or from.y + to.y) / 2 - rules.width / 2 + 0.5)
  local function cell(along, across) ---@return integer column, integer row
    if upright then return side + across, along end
    return along, side + across
  end
  local first, last = math.huge, -math.huge
  for along = math.floor(upright and from.y or from.x), upright and to.y or to.x do
    for across = 0, rules.width - 1 do
      local column, row = cell(along, across)
      if wet[row] and wet[row][column] then first, last = math.min(first, along), along end
    end
  end
  if last - first < 1 then return end -- the islands touch
  for along = first - 1, last + 1 do
    for across = 0, rules.width - 1 do
      local column, row = cell(along, across)
      local strip = (upright and 3 or 0) + (across == 0 and 0 or across == rules.width - 1 and 2 or 1)
      local kind = strip % 3 == 1 and lot.pick(PLANK_KINDS) - 1 or along % PLANK_KINDS
      if game.setTile("causeway", column, row, PLANKS + strip * PLANK_KINDS + kind) then wet[row][column], planked[row][column] = nil, true end
    end
  end
end

---@param wet Grid
---@param tiles CellGrid
local function wallOff(wet, tiles)
  for row = 0, tiles.rows - 1 do
    local deep, start = wet[row], nil
    for column = 0, tiles.columns do
      if deep[column] then
        start = start or column
      elseif start then
        game.setWall(tiles.x + start * tiles.width, tiles.y + row * tiles.height, (column - start) * tiles.width, tiles.height, true, UNSEEN)
        start = nil
      end
    end
  end
end

---Sets down the dwellers, and the scenery.
---@param plan Archipelago
---@param planked Grid
---@param tiles CellGrid
local function settle(plan, planked, tiles, lot)
  local function place(id, x, y) game.spawnEntity(id, tiles.x + x * tiles.width, tiles.y + y * tiles.height) end
  local function fits(x, y, inland)
    local column, row = math.floor(x + 0.5), math.floor(y + 0.5)
    local height = plan.height[row] and plan.height[row][column] or -1
    return height >= inland[1] and height <= inland[2] and not planked[row][column] and not (planked[row - 1] or {})[column - 1]
  end

  local outwards = lot.shuffle(plan.islands)
  for i, island in ipairs(outwards) do island.order = island.ring * #outwards + i end
  table.sort(outwards, function(a, b) return a.order < b.order end)
  for i, id in ipairs(rules.dwellers or {}) do
    local island = outwards[i + 1]
    if island then place(id, island.x, island.y) end
  end

  for _, island in ipairs(plan.islands) do
    for _, kind in pairs(rules.scatter or {}) do
      local clumps = math.floor(kind.clumps + lot.share())
      for _ = 1, clumps * 6 do
        local angle, out = lot.share() * 2 * math.pi, island.radius * (0.5 + 0.7 * lot.share())
        local x, y = island.x + out * math.cos(angle), island.y + out * math.sin(angle)
        if clumps > 0 and fits(x, y, kind.inland) then
          clumps = clumps - 1
          for _ = 1, kind.size do
            if fits(x, y, kind.inland) then place(kind.of[lot.pick(#kind.of)], x, y) end
            angle = angle + 1 + lot.share()
            x, y = x + 1.2 * math.cos(angle), y + 1.2 * math.sin(angle)
          end
        end
      end
    end
  end
end

game.on("onRunStart", function()
  local tiles, lot = game.terrain().tiles, lots("islands")
  if not tiles then return end
  local plan, planked = archipelago(rules, tiles.columns, tiles.rows, lot), {}
  for row = 0, tiles.rows do planked[row] = {} end
  local wet = flood(plan, tiles, lot)
  for _, way in ipairs(plan.causeways) do bridge(way, wet, planked, lot) end
  wallOff(wet, tiles)
  settle(plan, planked, tiles, lot)
end)
