-- Dawn is earned: the clock stops short of it until the last beacon burns and no boss is left, and the dark closes in.
-- The numbers are in Data/daynight/dawn.toml.

---@class DawnRules
---@field beacon string
---@field lit string
---@field appears number
---@field distance number
---@field radius number
---@field seconds number
---@field oil number
---@field dry_rate number
---@field stops number
---@field closing_seconds number
---@field closing_from number
---@field engulfed string
---@field effects table<string, string>
---@field colors table<string, string>

---@class Finale
---@field beacon integer?
---@field x number
---@field y number
---@field kindled number from 0 to 1
---@field closing number? seconds for which the clock has stood
---@field bosses string[] the names of those that are left
---@field earned boolean?

local places = require("places")
local tuning = require("tuning")
local stat = require("stats")

local rules = game.data("daynight.custom.dawn") ---@type DawnRules?
if not rules then return function() end end

local endHour, hourSeconds = game.data("daynight.end_hour"), game.data("daynight.seconds_per_hour")

local LOOK_EVERY = 0.25 -- seconds between looks at the bosses
local SIGNPOST, DOTS = 220, 28 -- the length of the dotted line from each player towards the beacon, and between its dots

---@return number minutes until dawn, as the clock will stand after the next tick
local function minutesLeft(dt)
  local hour, fraction = game.hour()
  return ((endHour - hour - 1) % 24 + 1 - fraction - dt / hourSeconds) * 60
end

---@return boolean wanted whether this night's dawn is to be earned
local function wanted()
  local _, _, endless = game.nights()
  return not endless and game.data("daynight.dawn_wins") and tuning.stage.beacon
end

---@return Finale? finale nil if a mod has removed the beacon, so that nobody could find it
local function begin()
  local playerX, playerY = game.position(game.players()[1])
  local x, y = places.find(playerX, playerY, rules.distance)
  x, y = x or playerX, y or playerY
  local beacon = game.spawnEntity(rules.beacon, x, y)
  if not beacon then return nil end
  game.effect(rules.effects.appears, playerX, playerY)
  return { beacon = beacon, x = x, y = y, kindled = 0, bosses = {} }
end

---Takes the beacon away again: the clock has been turned, or dawn need no longer be earned.
local function callOff()
  local finale = game.storage.finale ---@type Finale?
  if finale and finale.beacon and game.exists(finale.beacon) then game.removeEntity(finale.beacon) end
  game.storage.finale = nil
end

---@param finale Finale
---@param player integer
---@return number
local function distance(finale, player)
  local x, y = game.position(player)
  return math.sqrt((x - finale.x) ^ 2 + (y - finale.y) ^ 2)
end

---@param finale Finale
---@param dt number
local function kindle(finale, dt)
  local before = finale.kindled
  for _, player in ipairs(game.players()) do
    if distance(finale, player) <= rules.radius and game.getEntity(player).health.current > 0 then
      local share, oil = dt / math.max(rules.seconds, dt), stat(player, "oil")
      game.setStat(player, "oil", oil - share * rules.oil)
      finale.kindled = math.min(finale.kindled + share * (oil > 0 and 1 or rules.dry_rate), 1)
    end
  end
  if finale.kindled == 1 then
    if finale.beacon and game.exists(finale.beacon) then game.transform(finale.beacon, rules.lit) end
    game.effect(rules.effects.lit, finale.x, finale.y)
    game.setFlag("beacon_lit")
  elseif math.floor(finale.kindled * 12) > math.floor(before * 12) then
    game.effect(rules.effects.kindle, finale.x, finale.y)
  end
end

---@param finale Finale
---@return number radius of the ground that the dark has not taken
local function refuge(finale) return rules.closing_from * math.max(1 - finale.closing / rules.closing_seconds, 0) end

---@param finale Finale
---@param dt number
local function closeIn(finale, dt)
  game.holdClock()
  if not finale.closing then game.effect(rules.effects.closing, game.position(game.players()[1])) end
  finale.closing = (finale.closing or 0) + dt
  if finale.closing >= rules.closing_seconds then return game.endRun("defeat", game.text("dawn.lost")) end
  for _, player in ipairs(game.players()) do
    local open = game.getEntity(player).health.current > 0 and game.statusStacks(player, rules.engulfed) == 0
    if open and distance(finale, player) > refuge(finale) then game.applyStatus(player, rules.engulfed) end
  end
end

---@param dt number
local function advance(dt)
  local finale, minutes = game.storage.finale, minutesLeft(dt) ---@type Finale?, number
  if minutes > rules.appears and minutes > rules.stops or not wanted() then
    if finale and finale.earned and minutes > 23 * 60 then return end -- dawn has come
    return callOff()
  elseif finale == nil then
    finale = begin()
    game.storage.finale = finale or false
  end
  if not finale or finale.earned then return end

  if finale.kindled < 1 then kindle(finale, dt) end
  local stopped = minutes <= rules.stops
  if game.seconds() % LOOK_EVERY < dt or (stopped and not finale.closing) then
    finale.bosses = {}
    for i, boss in ipairs(game.bosses()) do
      finale.bosses[i] = game.data("enemies." .. game.getEntity(boss).type .. ".display_name") or game.getEntity(boss).type
    end
  end
  if stopped and finale.kindled == 1 and #finale.bosses == 0 then
    finale.earned = true
  elseif stopped then
    closeIn(finale, dt)
  end
end

---@return Widget[]?
local function objectives()
  local finale = game.storage.finale ---@type Finale?
  if not finale or finale.earned then return nil end
  local rows = {} ---@type Widget[]
  if finale.kindled < 1 then
    rows = { { text = game.text("dawn.light_beacon"), color = rules.colors.ring }, { text = game.text("dawn.stand"), bar = finale.kindled } }
  end
  for i = 1, math.min(#finale.bosses, 2) do table.insert(rows, { text = game.text("dawn.slay"):format(finale.bosses[i]) }) end
  if finale.closing then
    local left = rules.closing_seconds - finale.closing
    table.insert(rows, { text = game.text("dawn.closing"):format(math.ceil(left)), bar = left / math.max(rules.closing_seconds, 1), color = rules.colors.edge })
  end
  return rows
end

---Draws the ring to stand in, and the way to it.
---@param g Canvas
local function drawRing(g)
  local finale = game.storage.finale ---@type Finale?
  if not finale or finale.kindled == 1 then return end
  for i = 0, 47 do
    local angle, dot = (i / 48 - 0.25) * 2 * math.pi, i / 48 < finale.kindled and 8 or 4
    g.opacity(dot == 8 and 1 or 0.6)
    g.rect(finale.x + rules.radius * math.cos(angle) - dot / 2, finale.y + rules.radius * math.sin(angle) - dot / 2, dot, dot, rules.colors.ring)
  end
  g.opacity(1)
  for _, player in ipairs(game.players()) do
    local x, y = game.position(player)
    local far = distance(finale, player)
    for along = 2 * DOTS + g.seconds * 40 % DOTS, math.min(far - rules.radius, SIGNPOST), DOTS do
      local dotX, dotY = x + (finale.x - x) * along / far, y + (finale.y - y) * along / far
      g.rect(dotX - 6, dotY - 6, 12, 12, "ink")
      g.rect(dotX - 4, dotY - 4, 8, 8, rules.colors.ring)
    end
  end
end

---@param g Canvas
local function drawDark(g)
  local finale = game.storage.finale ---@type Finale?
  if not finale or not finale.closing or finale.earned then return end
  local radius, band = refuge(finale), 1280 -- as wide as an edge can be drawn
  local nearest = math.sqrt((g.x + g.width / 2 - finale.x) ^ 2 + (g.y + g.height / 2 - finale.y) ^ 2) - band
  for i = 1, 2 do g.circle(finale.x, finale.y, math.max(radius, nearest) + i * band, rules.colors.dark, band) end
  g.circle(finale.x, finale.y, radius + 6, rules.colors.edge, 4 + 2 * math.sin(g.seconds * 5))
end

---Makes the players earn the dawn, on a stage that has a beacon.
return function()
  require("running").dawn = true
  game.on("onTick", advance)
  game.ui.slot("hud_top_right", objectives)
  local running = {}
  game.ui.values(function()
    local finale = game.storage.finale ---@type Finale?
    return finale and finale.closing and not finale.earned and { clock_stopped = game.text("dawn.stopped") } or running
  end)
  game.draw("world", drawRing)
  game.draw("ground", drawDark)
end
