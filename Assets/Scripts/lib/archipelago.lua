-- Plans islands, and the links that join them all. It touches nothing: islands.lua builds what it returns.
-- Places are in tiles from the stage's top left corner.

---@class IslandRules
---@field across integer
---@field apart number
---@field stray number
---@field radius number[]
---@field home_radius number
---@field lobes integer
---@field lobe_radius number[]
---@field links number
---@field causeways number
---@field width integer
---@field dwellers string[]?
---@field scatter table<string, Scatter>?

---@alias Island { x: number, y: number, radius: number, ring: integer }
---@alias Link { from: Island, to: Island, upright: boolean }

---@class Archipelago
---@field islands Island[]
---@field causeways Link[]
---@field height number[][] by row and column of the tiles' corners, from 0: how far inland each is. nil is far out

local SHALLOWS = 1 -- how far beyond a shore the height is still worked out

---Raises a round piece of land.
---@param height number[][]
local function raise(height, x, y, radius)
  local sqrt, reach = math.sqrt, radius + SHALLOWS
  for row = math.ceil(y - reach), y + reach do
    local heights, down = height[row], (row - y) ^ 2
    local half = sqrt(math.max(reach * reach - down, 0))
    for column = math.max(math.ceil(x - half), 0), heights and x + half or -1 do
      local inland = radius - sqrt((column - x) ^ 2 + down)
      if inland > (heights[column] or -SHALLOWS) then heights[column] = inland end
    end
  end
end

---Lists enough links between neighbours to join every island, all those of the middle one, and a share of the rest.
---@param islands Island[] row by row
---@param rules IslandRules
---@param lot Lots
---@return Link[]
local function link(islands, rules, lot)
  local all, chosen, joinedTo = {}, {}, {}
  for i, island in ipairs(islands) do
    if i % rules.across > 0 then table.insert(all, { from = island, to = islands[i + 1], upright = false }) end
    if islands[i + rules.across] then table.insert(all, { from = island, to = islands[i + rules.across], upright = true }) end
  end
  local function group(island) return joinedTo[island] and group(joinedTo[island]) or island end
  for _, way in ipairs(lot.shuffle(all)) do
    local from, to = group(way.from), group(way.to)
    if from ~= to then joinedTo[from] = to end
    if from ~= to or way.from.ring * way.to.ring == 0 or lot.share() < rules.links then table.insert(chosen, way) end
  end
  return chosen
end

---@param rules IslandRules
---@param columns integer
---@param rows integer
---@param lot Lots
---@return Archipelago
return function(rules, columns, rows, lot)
  local function between(least, most) return least + (most - least) * lot.share() end
  local height, islands, causeways, half = {}, {}, {}, math.floor(rules.across / 2)
  for row = 0, rows do height[row] = {} end

  for i = 0, rules.across ^ 2 - 1 do
    local east, south = i % rules.across - half, math.floor(i / rules.across) - half
    local ring = math.abs(east) + math.abs(south)
    local stray = ring == 0 and 0 or rules.stray
    local x, y = columns / 2 + east * rules.apart + between(-stray, stray), rows / 2 + south * rules.apart + between(-stray, stray)
    local radius = ring == 0 and rules.home_radius or between(unpack(rules.radius))
    table.insert(islands, { x = x, y = y, radius = radius, ring = ring })
    raise(height, x, y, radius)
    for _ = 1, rules.lobes do -- each has its middle in the body, so none is cut off
      local angle, out = between(0, 2 * math.pi), radius * between(0.6, 0.85)
      raise(height, x + out * math.cos(angle), y + out * math.sin(angle), between(unpack(rules.lobe_radius)))
    end
  end

  for _, way in ipairs(link(islands, rules, lot)) do
    if lot.share() < rules.causeways then
      table.insert(causeways, way)
    else
      local from, to, bend = way.from, way.to, between(-3, 3)
      for along = 0.25, 0.75, 1.5 / rules.apart do
        local aside = bend * math.sin(along * 2 * math.pi)
        local x, y = from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along
        raise(height, way.upright and x + aside or x, way.upright and y or y + aside, rules.width / 2 + between(0.5, 1.5))
      end
    end
  end
  return { islands = islands, causeways = causeways, height = height }
end
