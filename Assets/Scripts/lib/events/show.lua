-- Shows events: on the ground, and as the values that Data/screens/events.toml lays out in the HUD.

local tools = require("events.tools")
local tuning = require("tuning")

local HURRY = 8 -- seconds left at which the timer changes its colour
local SIGNPOST = 140 -- the length of the dotted line from the first player towards each call
local BADGE = 30 -- half the width of the bars beneath an event, and how far beneath it they are

---@param event NightEvent
---@return table
local function row(event)
  return {
    name = event.name, line = event.line, icon = event.picture, seconds = math.ceil(event.left), hurry = event.left < HURRY,
    playing = event.share ~= nil, progress = math.max(0, math.min(event.share or 0, 1)),
  }
end

---@param state { calls: NightEvent[], active: NightEvent? }
---@param rulesOf fun(event: NightEvent): table?
---@param plays table<string, Play>
return function(state, rulesOf, plays)
  local none = {}
  game.ui.values(function()
    if state.active then return { events = { row(state.active) } } end
    if not state.calls[1] then return none end
    local rows = {}
    for i, event in ipairs(state.calls) do rows[i] = row(event) end
    return { events = rows }
  end)

  game.draw("ground", function(g)
    for _, event in ipairs(state.calls) do
      if rulesOf(event) then tools.ring(g, event, tuning.spawning.events.reach, event.left / event.seconds, "event") end
      tools.trail(g, game.getEntity(game.players()[1]).position, event, SIGNPOST)
    end
    local event = state.active
    local rules = event and rulesOf(event)
    if not event or not rules then return end
    local play = plays[rules.play]
    if play and play.draw then play.draw(g, event, rules) end
  end)

  -- Over the horde, which would hide the ground: progress, and beneath it the time that is left.
  game.draw("world", function(g)
    local event = state.active
    if not event then return end
    local at = event.goal or event
    g.bar(at.x - BADGE, at.y + BADGE, 2 * BADGE, 6, math.max(0, math.min(event.share, 1)), "event", "ink")
    g.bar(at.x - BADGE, at.y + BADGE + 8, 2 * BADGE, 2, event.left / event.seconds, event.left < HURRY and "error" or "text", "ink")
  end)
end
