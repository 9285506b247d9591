-- Guards rise one after another, and all of them must fall.

local tools = require("events.tools")

---@type Play
return {
  begin = function(event) event.guards, event.risen = {}, 0 end,

  tick = function(event, rules, dt)
    if event.risen < rules.count and tools.every(event, "rise", rules.every, dt) then
      event.risen = event.risen + 1
      local x, y = event.x + rules.radius * math.cos(event.risen * 2.4), event.y + rules.radius * math.sin(event.risen * 2.4)
      event.guards[#event.guards + 1] = tools.place(event, rules.enemy, x, y)
    end
    for i = #event.guards, 1, -1 do
      if not game.exists(event.guards[i]) then table.remove(event.guards, i) end
    end
    event.share = (event.risen - #event.guards) / rules.count
  end,

  draw = function(g, event, rules)
    tools.ring(g, event, rules.radius, event.share, "event")
    for _, guard in ipairs(event.guards) do
      local x, y = game.position(guard)
      if x then g.circle(x, y + 8, 30, "event", 2) end
    end
  end,
}
