-- Saves up a part of each wave, and sends it in all at once, in a shape. No more come than would have anyway.
-- Data/spawning/formations.toml says how often, and which shapes. To add one, add a function to `shapes`.

local tuning = require("tuning")

local MARGIN = 70 -- how far outside the screen the front of a shape appears
local SPACING = 44
local LARGEST_GROUP = 12 -- a pick of more than this comes by itself

---The way from the middle of the screen to each side.
local OUTWARDS = { left = { x = -1, y = 0 }, right = { x = 1, y = 0 }, top = { x = 0, y = -1 }, bottom = { x = 0, y = 1 } }
local OPPOSITE = { left = "right", right = "left", top = "bottom", bottom = "top" }

---Each gives the place of the i-th of some enemies, from 0: how far behind the front, and how far aside.
---@type table<string, fun(i: integer, count: integer): number, number>
local shapes = {}

function shapes.wall(i, count)
  local files = math.min(count, 24)
  return math.floor(i / files) * SPACING, (i % files - (files - 1) / 2) * SPACING
end

function shapes.column(i, count)
  local files = math.ceil(count / 12)
  return math.floor(i / files) * SPACING, (i % files - (files - 1) / 2) * SPACING
end

function shapes.wedge(i)
  local rank = math.floor(math.sqrt(i))
  return rank * SPACING, (i - rank * rank - rank) * SPACING
end

-- Its horns come first.
function shapes.arc(i, count)
  local files = math.min(count, 28)
  local aside = (i % files + 0.5) / files * 2 - 1
  return 240 * (1 - aside * aside) + math.floor(i / files) * SPACING, aside * math.min(files * SPACING * 0.75, 620)
end

---@param view View
---@param side string
---@param back number how far behind the front
---@param aside number
---@return number x, number y
local function beyond(view, side, back, aside)
  local out = OUTWARDS[side]
  return view.x + view.width / 2 + out.x * (view.width / 2 + MARGIN + back) + out.y * aside,
    view.y + view.height / 2 + out.y * (view.height / 2 + MARGIN + back) + out.x * aside
end

local formations = {}

---Lists the sides that enemies can come from now, and tells which of them the players are walking towards.
---@param view View
---@param last Point? where the view was a moment ago
---@param sides string[]
---@return string[] open those that are not behind a wall
---@return string? ahead
function formations.sides(view, last, sides)
  local open, ahead, most = {}, nil, 60 -- less than this is standing about
  for _, side in ipairs(sides) do
    local out = OUTWARDS[side]
    if out and game.isOpen(beyond(view, side, SPACING, 0)) then
      table.insert(open, side)
      local towards = last and (view.x - last.x) * out.x + (view.y - last.y) * out.y or 0
      if towards > most then ahead, most = side, towards end
    end
  end
  return open, ahead
end

formations.beyond = beyond

---@param picks integer
---@param arrivals Arrivals
---@return string[] enemies the slowest first, so that a shape closes up as it comes
local function muster(picks, arrivals)
  local counts, kinds, enemies = {}, {}, {}
  for _ = 1, picks do
    local enemy, count = game.pickEnemy(arrivals.pool)
    if enemy and count > LARGEST_GROUP then
      arrivals.bring(enemy, count)
    elseif enemy then
      if not counts[enemy] then table.insert(kinds, { enemy = enemy, speed = game.data("enemies." .. enemy .. ".speed") }) end
      counts[enemy] = (counts[enemy] or 0) + count
    end
  end
  table.sort(kinds, function(a, b) return a.speed < b.speed end)
  for _, kind in ipairs(kinds) do
    for _ = 1, counts[kind.enemy] do table.insert(enemies, kind.enemy) end
  end
  return enemies
end

---@param kinds table<string, { weight: number? }>
---@return table?
local function pickKind(kinds)
  local chosen, total = nil, 0
  for _, kind in pairs(kinds) do
    total = total + (kind.weight or 1)
    if math.random() * total < (kind.weight or 1) then chosen = kind end
  end
  return chosen
end

---@param kind { shape: string, ahead: boolean?, sides: integer? }
---@param open string[]
---@param ahead string?
---@return string[] sides that it comes from: one, then the one opposite, then the others
local function fronts(kind, open, ahead)
  local first = kind.ahead and ahead or open[math.random(#open)]
  local chosen = { first }
  for _, side in ipairs(open) do
    if side ~= first then table.insert(chosen, side == OPPOSITE[first] and 2 or #chosen + 1, side) end
  end
  return { unpack(chosen, 1, math.min(kind.sides or 1, #chosen)) }
end

---Takes a part of a wave, and sends in what it has saved up if that is due.
---@param picks number of this wave
---@param view View
---@param sides string[] those that enemies may come from
---@param arrivals Arrivals for those that a shape has no room for
---@return number picks that are left, to come one by one
function formations.take(picks, view, sides, arrivals)
  local rules = tuning.stage.formations and tuning.spawning.formations
  if not rules or picks <= 0 or game.seconds() < rules.from_seconds then return picks end
  local saved = game.storage.formation or { picks = 0, since = game.seconds() }
  local taken = math.max(0, math.min(math.floor(picks * rules.share + math.random()), picks, rules.most - saved.picks))
  local last = saved.view
  saved.picks, saved.view, game.storage.formation = saved.picks + taken, { x = view.x, y = view.y }, saved
  if saved.picks < rules.most and (saved.picks < rules.least or game.seconds() - saved.since < rules.seconds) then
    return picks - taken
  end

  game.storage.formation = nil
  local kind, open, ahead = pickKind(rules.kinds or {}), formations.sides(view, last, sides)
  if not kind or #open == 0 then return picks - taken + saved.picks end
  local shape = shapes[kind.shape] or error(("no formation has the shape %q"):format(tostring(kind.shape)))
  local from, enemies = fronts(kind, open, ahead), muster(saved.picks, arrivals)
  for i, enemy in ipairs(enemies) do
    local x, y = beyond(view, from[i % #from + 1], shape(math.floor((i - 1) / #from), math.ceil(#enemies / #from)))
    if game.isOpen(x, y) then game.spawnEntity(enemy, x, y) else arrivals.bring(enemy, 1) end
  end
  return picks - taken
end

return formations
