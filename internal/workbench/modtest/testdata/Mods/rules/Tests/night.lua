test.setup({ invincible = true, waves = true })

local function player() return game.players()[1] end

local function tagged(kind, tag)
  local found = {}
  for _, id in ipairs(game.entities(kind)) do
    if game.hasTag(id, tag) then table.insert(found, id) end
  end
  return found
end

local function minute()
  local hour, fraction = game.hour()
  return hour * 60 + math.floor(fraction * 60 + 0.5)
end

-- So that time passes quickly, with nothing but what the test is about.
local function clearAllBut(tag)
  game.on("onSpawnWave", function()
    for _, id in ipairs(game.count("enemy") < 1000 and game.entities("enemy") or {}) do
      if not game.hasTag(id, tag) then game.removeEntity(id) end
    end
  end)
end

test.case("a tide of over 5,000 comes at midnight, and ebbs", function()
  game.takeWeapon(player(), "ember")
  clearAllBut("shade")
  game.setHour(23)
  test.waitUntil(70, function() return game.flag("tide") end)
  test.wait(11)
  test.equal(game.hour(), 0)
  assert(game.count("enemy") > 5000)
  test.hold("shutter", true)
  test.waitUntil(60, function() return game.count("enemy") < 100 end)
  assert(not game.flag("tide"))
end)

local function untilTheClockStops()
  clearAllBut("beast")
  game.setHour(5)
  test.wait(75)
  test.equal(minute(), 5 * 60 + 54)
  return tagged("npc", "dawn")[1]
end

test.case("dawn waits for the beacon", function()
  local ended
  game.on("onRunEnd", function(outcome) ended = outcome end)
  game.moveEntity(player(), game.position(untilTheClockStops()))
  test.waitUntil(60, function() return game.flag("beacon_lit") end)
  test.waitUntil(10, function() return ended end)
  test.equal(ended, "victory")
end)

test.case("dawn waits for the boss", function()
  local boss = game.spawnEntity("white_stag", 0, 0)
  game.moveEntity(player(), game.position(untilTheClockStops()))
  game.setEntityField(boss, "health", "max", 1e9)
  test.waitUntil(60, function() return game.flag("beacon_lit") end)
  test.wait(3)
  test.equal(minute(), 5 * 60 + 54)
  for _ = 1, 8 do game.damage(boss, 1e9) end -- the dark takes most of each
  test.wait(3)
  assert(minute() > 5 * 60 + 54)
end)

test.case("the dark closes in on whoever does neither", function()
  local ended
  game.on("onRunEnd", function(outcome) ended = outcome end)
  untilTheClockStops()
  test.waitUntil(120, function() return game.statusStacks(player(), "engulfed") > 0 end)
  test.waitUntil(120, function() return ended end)
  test.equal(ended, "defeat")
end)

test.case("a flare and a beam into a whole tide leave the base game's scripts their budget", function()
  game.takeWeapon(player(), "ember")
  game.setHour(1)
  local x, y = game.position(player())
  for i = 1, 12000 do game.spawnEntity("shade", x + 100 + i % 100, y + i / 120 - 50) end
  local heard = 0
  game.on("base:shutter", function() heard = heard + 1 end)
  test.press("ability")
  test.hold("shutter", true)
  test.wait(0.5)
  test.hold("shutter", false)
  test.wait(1)
  test.equal(heard, 2)
end)
