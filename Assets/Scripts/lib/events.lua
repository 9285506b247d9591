-- Timed events: two call from opposite sides, and walking up to one lets the other go.
-- Data/spawning/events.toml has the kinds and their numbers, and lib/events/ how each is played.

local lots = require("lots")
local places = require("places")
local show = require("events.show")
local tools = require("events.tools")
local tuning = require("tuning")

---An event that calls, or is being played. A play keeps what else it needs here too.
---@class NightEvent
---@field kind string a key of `kinds`, which is also the NPC that calls
---@field id integer that NPC
---@field x number where it is
---@field y number
---@field seconds number that it had
---@field left number of those
---@field share number? how far it has come; at 1 it is won. It has none while it calls
---@field name string
---@field line string what to do
---@field picture string
---@field goal Point? where to go, if not to the event itself
---@field owed number? picks of the hour's enemies that are still to come for it
---@field [string] any
---@field things integer[] the entities that go when it ends
---@field clocks table<string, number> for tools.every

---A way to play an event. `rules` is the kind's entry in the data.
---@class Play
---@field begin fun(event: NightEvent, rules: table, player: integer)?
---@field tick fun(event: NightEvent, rules: table, dt: number): boolean? false loses the event
---@field draw fun(g: Canvas, event: NightEvent, rules: table)? on the ground
---@field beam fun(event: NightEvent, rules: table, beam: table)? a player has let the beam go
---@field use fun(event: NightEvent, rules: table)? a player has pressed interact beside it

local plays = {} ---@type table<string, Play>
for _, name in ipairs({ "burn", "carry", "chase", "escort", "feed", "hold", "race", "slay", "sneak", "toll" }) do
  plays[name] = require("events." .. name)
end

game.storage.events = game.storage.events or { calls = {}, called = {} }
local state = game.storage.events ---@type { calls: NightEvent[], called: table<string, boolean>, active: NightEvent? }

---@param event NightEvent
---@return table? rules nil if a mod has taken its kind away
local function rulesOf(event)
  local events = tuning.spawning.events
  return events and events.kinds and events.kinds[event.kind]
end

---@param event NightEvent
---@param stage "called"|"begun"|"won"|"lost"|"gone"
local function tell(event, stage)
  game.emit("event", { kind = event.kind, stage = stage, id = event.id, x = event.x, y = event.y })
end

---@param event NightEvent
---@param stage "won"|"lost"|"gone"
local function clear(event, stage)
  for _, id in ipairs(event.things) do
    if game.exists(id) then game.removeEntity(id) end
  end
  for _, player in ipairs(game.players()) do
    for _, name in ipairs(event.modifiers or {}) do game.removeModifier(player, name) end
  end
  game.effect("event_" .. stage, event.x, event.y)
  tell(event, stage)
end

local function dismissCalls()
  while #state.calls > 0 do clear(table.remove(state.calls), "gone") end
end

---@param won boolean
local function finish(won)
  local event = state.active ---@cast event NightEvent
  state.active = nil
  if won then
    game.tally("events")
    for _, prize in ipairs(rulesOf(event).prizes or tuning.spawning.events.prizes) do
      for i = 1, math.min(prize.count or 1, 1000) do
        local spread = (prize.count or 1) > 1 and 56 or 0
        game.dropItem(prize.item, event.x + spread * math.cos(i * 2.4), event.y + spread * math.sin(i * 2.4))
      end
    end
  end
  clear(event, won and "won" or "lost")
end

---@param event NightEvent
---@param player integer who has walked up to it
local function begin(event, player)
  local rules = rulesOf(event) ---@cast rules table
  dismissCalls()
  state.active = event
  event.seconds = rules.seconds or event.seconds
  event.left, event.share, event.modifiers = event.seconds, 0, {}
  for stat, percent in pairs(rules.percent or {}) do
    local name = "event " .. stat
    table.insert(event.modifiers, name)
    for _, each in ipairs(game.players()) do
      game.addModifier(each, { stat = stat, percent = percent, seconds = event.seconds, name = name })
    end
  end
  if rules.becomes then game.transform(event.id, rules.becomes) end
  game.effect("event_begun", event.x, event.y)
  game.announce(event.line)
  local play = rules.play and (plays[rules.play] or error(("no event has the play %q"):format(tostring(rules.play))))
  if play and play.begin then play.begin(event, rules, player) end
  tell(event, "begun")
end

---Draws the kind that is next tonight. None comes twice until all have come.
---@return string?
local function nextKind()
  local kinds = {}
  for kind, rules in pairs(tuning.spawning.events.kinds or {}) do
    if rules and (not rules.locked or game.isUnlocked(kind:find(":") and kind or "base:" .. kind)) then table.insert(kinds, kind) end
  end
  kinds = lots("events").shuffle(kinds)
  for _, kind in ipairs(kinds) do
    if not state.called[kind] then return kind end
  end
  state.called = {}
  return kinds[1]
end

---Finds two places on opposite sides of the players. In a gorge, that takes a few turns.
---@param distance number
---@param angle number
---@return Point[]
local function opposites(distance, angle)
  distance = math.min(distance, places.FARTHEST)
  local x, y = game.position(game.players()[1])
  for _ = 1, 12 do
    local dx, dy = distance * math.cos(angle), distance * math.sin(angle)
    if places.roomy(x + dx, y + dy) and places.roomy(x - dx, y - dy) then break end
    angle = angle + math.pi / 12
  end
  local found = {}
  for side = 0, 1 do
    local toX, toY = places.find(x, y, distance, angle + side * math.pi)
    if toX then table.insert(found, { x = toX, y = toY }) end
  end
  return found
end

---@param hour integer
local function call(hour)
  local settings = tuning.spawning.events
  dismissCalls()
  for _, at in ipairs(opposites(settings.distance, lots("events at " .. hour).share() * 2 * math.pi)) do
    local kind = nextKind()
    if not kind then return end
    state.called[kind] = true
    local id = game.spawnEntity(kind, at.x, at.y)
    if id then
      local npc = game.data("npcs." .. game.getEntity(id).type)
      local event = {
        kind = kind, id = id, x = at.x, y = at.y, seconds = settings.wait, left = settings.wait, things = { id }, clocks = {},
        name = npc.display_name, line = npc.description or "", picture = npc.sprite.sheet,
      }
      table.insert(state.calls, event)
      tell(event, "called")
    end
  end
  if state.calls[1] then game.effect("event_call", state.calls[1].x, state.calls[1].y) end
end

---@param dt number
local function awaitPlayers(dt)
  for i, event in ipairs(state.calls) do
    event.left = event.left - dt
    if event.left <= 0 or not rulesOf(event) or not game.exists(event.id) then
      return clear(table.remove(state.calls, i), "gone")
    end
    local player = tools.playerNear(event.x, event.y, tuning.spawning.events.reach)
    if player then return begin(table.remove(state.calls, i), player) end
  end
end

---Hands something that has happened to the play of the event that is on.
---@param what "beam"|"use"
---@param detail any
local function pass(what, detail)
  local rules = state.active and rulesOf(state.active)
  local play = rules and plays[rules.play]
  if play and play[what] then play[what](state.active, rules, detail) end
end

game.on("base:beam", function(beam) pass("beam", beam) end)

game.on("onInteract", function(_, id)
  if state.active and state.active.id == id then pass("use") end
end)

-- For a mod that plays a kind by itself: 1 wins the event that is on, and less than 0 loses it.
game.export("event_progress", function(share)
  assert(type(share) == "number", "event_progress takes a number")
  if state.active then state.active.share = share end
end)

show(state, rulesOf, plays)

---Lets events call on the stages that have them.
---@param arrivals Arrivals sends in the enemies that they draw
---@param crowd number multiplies those; with 0 there are no events
return function(arrivals, crowd)
  require("running").events = true
  game.on("onTimeChange", function(hour)
    local settings = tuning.spawning.events
    if crowd == 0 or state.active or not settings or not tuning.stage.events then return end
    for _, due in ipairs(settings.hours or {}) do
      if due == hour then return call(hour) end
    end
  end)

  game.on("onTick", function(dt)
    local event = state.active
    if not event then
      if state.calls[1] then awaitPlayers(dt) end
      return
    end
    local rules = rulesOf(event)
    if not rules or not game.exists(event.id) then return finish(false) end
    local play = plays[rules.play]
    local failed = play and play.tick(event, rules, dt) == false
    event.left = event.left - dt
    if event.share >= 1 then return finish(true) end
    if failed or event.share < 0 or event.left <= 0 then return finish(false) end

    if rules.ambush and tools.every(event, "ambush", 1, dt) then event.owed = (event.owed or 0) + rules.ambush end
    if (event.owed or 0) >= 1 then
      event.owed = event.owed - 1
      local enemy, count = game.pickEnemy(arrivals.pool)
      if enemy then arrivals.bring(enemy, math.ceil(count * crowd)) end
    end
  end)
end
