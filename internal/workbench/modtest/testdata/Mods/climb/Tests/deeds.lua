local t = require("trial:trial")

local function tally(name) return game.tallied("tally", name) end

test.case("the best beam is counted, and not the sum", function()
  t.holding()
  for _, count in ipairs({ 5, 8, 3 }) do
    t.setOil(100)
    for i = 1, count do t.spawn("trial:gnat", 200 + 10 * i) end
    t.beam()
    test.wait(2)
  end
  test.equal({ tally("best_beam"), game.tallied("slain_with", "base:lantern_beam") }, { 8, 16 })
end)

test.case("dashes, lamps and bargains are counted, but no lamp that stays dark and no other relic", function()
  local player = t.holding("tallow")
  game.giveRelic(player, "warmth")
  t.lightLamp()
  t.snuff()
  t.setOil(0)
  test.press("interact")
  test.press("dash")
  test.wait(0.1)
  test.equal({ tally("dashes"), tally("lamps_lit"), tally("bargains") }, { 1, 1, 1 })
end)

test.setup({ waves = true, invincible = true, stage = "abbey" })
test.case("no event calls that is locked", function()
  local called = {}
  game.on("base:event", function(event) called[event.kind] = true end)
  for _, hour in ipairs({ 19, 21, 23, 1, 3 }) do
    game.setHour(hour)
    test.wait(0.1)
  end
  for kind, rules in pairs(game.data("spawning.custom.events.kinds")) do test.equal({ kind, not called[kind] }, { kind, rules.locked == true }) end
end)
