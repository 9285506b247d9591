-- A small map in the HUD, and a large one on a key or a click. Data/ui/map.toml has their looks.

local tuning = require("tuning")

local look = game.data("ui.custom.map")
if not look or not tuning.stage.map then return end

local SURVEY = 0.5 -- seconds between lists of what there is to mark; where it stands is read in each frame
local LEGEND = 220 -- the width of the legend

local colors = game.data("feel.players.colors") or {}
---@alias Marking { mark: table?, picture: string? }
local marked = {} ---@type table<integer, Marking> by entity id
local byType = {} ---@type table<string, Marking>

---@param id integer an NPC
---@return Marking
local function classify(id)
  local type = game.getEntity(id).type
  if byType[type] then return byType[type] end
  local npc, found = game.data("npcs." .. type) or {}, {}
  for _, mark in pairs(look.marks) do
    local value = mark.field and npc[mark.field]
    if mark.tag and game.hasTag(id, mark.tag) or value and #value > 0 then
      found = { mark = mark, picture = mark.picture and npc.sprite.sheet or nil }
      break
    end
  end
  byType[type] = found
  return found
end

game.timer("survey", function()
  local before, boss = marked, { mark = look.marks.boss }
  marked = {}
  for _, id in ipairs(game.entities("npc")) do marked[id] = before[id] or classify(id) end
  for _, id in ipairs(game.bosses()) do marked[id] = boss end
end)
game.every(SURVEY, "survey")
game.on("onTransform", function(id) marked[id] = nil end)
game.on("onReload", function() marked, byType = {}, {} end)

local function toggle() game.storage.largeMap = not game.storage.largeMap or nil end

game.ui.button("map", toggle)

game.on("onTick", function()
  for _, player in ipairs(game.players()) do
    if game.isHeld(player, "stage_map") and game.input(player).pressed.stage_map then return toggle() end
  end
end)

local hasMap = { has_map = true }
game.ui.values(function() return hasMap end)

---@param g Canvas
local function dot(g, x, y, size, color)
  x, y = 2 * math.floor(x / 2) - size / 2, 2 * math.floor(y / 2) - size / 2
  g.rect(x - 2, y - 2, size + 4, size + 4, "ink")
  g.rect(x, y, size, size, color)
end

---Draws the stage in a box, with a place of the world in its middle.
---@param g Canvas
---@param box View
---@param middle Point
---@param scale number
---@param large boolean
local function chart(g, box, middle, scale, large)
  -- Moving by whole art pixels keeps the walls from shimmering.
  local left = box.x + box.width / 2 - 2 * math.floor(middle.x * scale / 2)
  local top = box.y + box.height / 2 - 2 * math.floor(middle.y * scale / 2)
  local view = game.view()
  g.rect(box.x, box.y, box.width, box.height, look.edge, 2)
  g.clip(box.x + 2, box.y + 2, box.width - 4, box.height - 4)
  g.transform(left, top, scale)
  g.walls(look.wall)
  g.rect(view.x, view.y, view.width, view.height, look.view, 2)
  g.transform(0, 0)

  for id, thing in pairs(marked) do
    local mark, x, y = thing.mark, game.position(id)
    if mark and x then
      x, y = left + x * scale, top + y * scale
      if mark.pulses then -- what matters stays at the edge, and shows the way
        x, y = math.max(box.x + 8, math.min(x, box.x + box.width - 8)), math.max(box.y + 8, math.min(y, box.y + box.height - 8))
        g.circle(x, y, mark.size + g.seconds * 8 % 8, mark.color, 2)
      end
      if large and thing.picture then g.sprite(thing.picture, x, y - 16, 0.5) end
      dot(g, x, y, mark.size + (large and 2 or 0), mark.color)
    end
  end
  for i, player in ipairs(game.players()) do
    local x, y = game.position(player)
    x, y = left + x * scale, top + y * scale
    dot(g, x, y, look.player_size + 8, "bright")
    dot(g, x, y, look.player_size, colors[i] or "gold")
  end
end

game.draw("hud_top_right", function(g)
  if game.storage.largeMap then return end
  local view, size = game.view(), look.small.size
  g.rect(0, 0, size, size, look.small.back)
  local middle = { x = view.x + view.width / 2, y = view.y + view.height / 2 }
  chart(g, { x = 0, y = 0, width = size, height = size }, middle, look.small.scale, false)
end, look.small.size, look.small.size)

game.draw("hud", function(g)
  if not game.storage.largeMap then return end
  local stage = game.terrain()
  local scale = look.large.size / math.max(stage.width, stage.height)
  local box = { x = look.large.at[1], y = look.large.at[2], width = stage.width * scale, height = stage.height * scale }

  local x, y = box.x + box.width, box.y + box.height
  for _ in pairs(look.marks) do y = y - 24 end
  g.rect(x, y - 8, LEGEND, box.y + box.height - y + 8, look.large.back)
  for _, mark in pairs(look.marks) do
    dot(g, x + 16, y + 10, mark.size + 2, mark.color)
    g.text(mark.name, x + 30, y - 2, "text", nil, nil, "fine")
    y = y + 24
  end
  g.rect(box.x, box.y, box.width, box.height, look.large.back)
  chart(g, box, { x = stage.x + stage.width / 2, y = stage.y + stage.height / 2 }, scale, true)
end)
