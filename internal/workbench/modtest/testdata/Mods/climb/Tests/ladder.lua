local t = require("trial:trial")

-- A test named after a step, which alone is in force.
local function step(id, fn, setup)
  setup = setup or {}
  setup.steps = { id }
  test.setup(setup)
  test.case(id, function() fn(t.holding()) end)
end

local function all(type)
  local found = {}
  for _, id in ipairs(game.entities("enemy")) do
    if game.getEntity(id).type == type or game.hasTag(id, type) then table.insert(found, id) end
  end
  return found
end

local function number(path) return game.data("ladder." .. path) end

step("hourly_draught", function()
  test.near(t.stat("oil"), 100)
  local lamp = t.lightLamp()
  test.wait(0.3)
  t.setOil(50)
  game.setHour(19)
  test.wait(0.1)
  test.equal({ t.stat("oil"), game.hasTag(lamp, "burning") }, { 50 - number("hourly_draught.custom.oil"), false })
end)

step("sooted_glass", function(player)
  game.damage(player, 1)
  test.wait()
  assert(t.stat("lantern_radius") < 1)
  test.wait(10)
  test.equal(t.stat("lantern_radius"), 1)
end)

step("light_sleepers", function()
  t.spawn("trial:post", 200)
  t.beam()
  local woken = all("base:sleeper")
  test.equal(#woken, number("light_sleepers.custom.count"))
  assert(game.position(woken[1]) < t.x, "it is not behind")
end)

step("loose_cap", function()
  test.press("dash")
  test.wait(0.1)
  assert(t.stat("oil") < 100)
end)

step("snuffers_round", function()
  t.lightLamp()
  test.wait(0.1)
  test.equal(#all("base:snuffer"), number("snuffers_round.custom.count"))
end)

step("reading_light", function(player)
  local shown = {}
  game.filter("cards", function(offer) table.insert(shown, #offer.cards) end)
  for _, oil in ipairs({ 100, 0 }) do
    t.setOil(oil)
    game.act({ type = "level_up" }, player)
    test.wait(0.1)
  end
  test.equal(shown, { 3, number("reading_light.custom.cards") })
end)

step("two_by_two", function()
  game.setHour(20)
  test.wait(0.1)
  local first, twin, third = unpack(all("elite"))
  test.equal(third, nil)
  test.near(game.getEntity(twin).health.max, game.getEntity(first).health.max * number("two_by_two.custom.health"), 1)
  local function loot(id)
    local before = game.count("pickup")
    for _ = 1, 30 do game.damage(id, 1e6) end
    test.wait(0.1)
    return game.count("pickup") - before
  end
  assert(loot(twin) <= 0, "the twin left something")
  assert(loot(first) > 0, "the elite left nothing")
end, { waves = true, invincible = true })

step("hot_shutter", function(player)
  t.beam()
  t.close(number("hot_shutter.custom.seconds") - 0.5)
  test.equal(game.statusStacks(player, "shuttered"), 0)
  test.wait(1)
  test.equal(game.statusStacks(player, "shuttered"), 1)
end)

step("brackish_oil", function()
  game.setFlag("tide")
  test.wait(3.5)
  test.near(t.stat("oil_gain"), 1 + number("brackish_oil.custom.percent") / 100)
  game.setFlag("tide", false)
  test.wait(1.2)
  test.near(t.stat("oil_gain"), 1)
end)

step("dark_mends", function()
  local lit, unlit = t.spawn("climb:statue", 100), t.spawn("climb:statue", 900)
  game.damage(lit, 500)
  game.damage(unlit, 500)
  test.wait(2.1)
  test.near(t.lost(lit), 500)
  test.near(t.lost(unlit), 500 - 2 * 1000 * number("dark_mends.custom.percent") / 100)
end)

step("cold_wick", function()
  test.wait(2.1)
  test.equal(t.health(), 100)
  t.setOil(0)
  test.wait(2)
  test.near(t.health(), 100 - 2 * number("cold_wick.custom.health"))
end)

step("seen_from_afar", function()
  local round = number("seen_from_afar.custom.every")
  t.close(round + 2)
  test.equal(t.health(), 100)
  test.hold("shutter", false)
  test.wait(round)
  assert(t.health() < 100)
end)

test.setup({ ladder = 4, players = 2 })
test.case("a step has those below it, for every player, and is no relic", function()
  local second = game.players()[2]
  test.equal((game.ladder()), { unpack(game.ids("ladder"), 1, 4) })
  test.equal({ game.relics(second), game.tallied("relics") }, { {}, 0 })
  game.setHour(19)
  test.wait(0.1)
  assert(game.getStat(second, "oil") < 100)
end)
