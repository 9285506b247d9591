-- Stay in the ring until the fire has caught. It dies down while nobody does.

local tools = require("events.tools")

---@type Play
return {
  tick = function(event, rules, dt)
    event.held = tools.playerNear(event.x, event.y, rules.radius) ~= nil
    event.share = math.max(0, event.share + dt / rules.hold * (event.held and 1 or -rules.decay))
  end,

  draw = function(g, event, rules) tools.ring(g, event, rules.radius, event.share, event.held and "event" or "dim") end,
}
