-- An idol draws the horde, and wants it to die in its ring.

local tools = require("events.tools")

local LOOK = 0.1 -- seconds between looks at the ring. A hook on every death would cost far more in a tide

---@type Play
return {
  begin = function(event) event.inside, event.fed = {}, 0 end,

  tick = function(event, rules, dt)
    if not tools.every(event, "look", LOOK, dt) then return end
    local before = event.fed
    for _, enemy in ipairs(event.inside) do
      if not game.exists(enemy) then event.fed = event.fed + 1 end
    end
    if event.fed > before then game.effect("event_fed", event.x, event.y) end
    event.inside = game.findNear(event.x, event.y, rules.radius)
    event.share = math.min(event.fed / rules.count, event.share + LOOK / rules.meal)
  end,

  draw = function(g, event, rules) tools.ring(g, event, rules.radius, event.share, "event") end,
}
