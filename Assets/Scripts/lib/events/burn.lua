-- Weapons do nothing to a nest. Light wears it down slowly, and the beam fast. It hatches all the while.

local tools = require("events.tools")

---@param event NightEvent
---@param rules table
---@param beam LiveShot
---@return boolean
local function covers(event, rules, beam)
  local gap, aside = tools.distance(beam.x, beam.y, event.x, event.y), math.atan2(event.y - beam.y, event.x - beam.x) - beam.angle
  return gap <= rules.radius or gap <= beam.area and math.cos(aside) >= math.cos(beam.arc / 2)
end

---@type Play
return {
  begin = function(event) event.beams = {} end,

  beam = function(event, _, beam) table.insert(event.beams, { shot = beam.shot, charge = beam.charge }) end,

  tick = function(event, rules, dt)
    if game.isLit(event.x, event.y) then event.share = event.share + dt / rules.light end
    for i = #event.beams, 1, -1 do
      local beam = event.beams[i]
      local shot = game.exists(beam.shot) and game.getShot(beam.shot)
      local hit = shot and covers(event, rules, shot)
      if hit then
        event.share = event.share + rules.beam * math.max(beam.charge, rules.least_charge)
        game.effect("event_step", event.x, event.y)
      end
      if hit or not shot then table.remove(event.beams, i) end
    end
    if tools.every(event, "hatch", rules.every, dt) then
      for i = 1, math.min(rules.count, 100) do tools.place(event, rules.enemy, event.x + 20 * math.cos(i), event.y + 20 * math.sin(i)) end
    end
  end,

  draw = function(g, event, rules) tools.ring(g, event, rules.radius, event.share, "event") end,
}
