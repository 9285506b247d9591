local t = require("trial:trial")

local function holding(weapon, fork)
  t.holding()
  game.setStat(t.player, "crit_chance", 0)
  game.giveWeapon(t.player, weapon)
  assert(not fork or game.giveFork(t.player, fork))
end

local function post(dx, dy) return t.spawn("trial:post", dx, dy) end

-- One that stands still, but can be dragged.
local function dummy(dx, dy)
  local slime = t.spawn("slime", dx, dy)
  game.setAI(slime, "still")
  game.setEntityField(slime, "health", "max", 1000)
  return slime
end

local function apart(id, dx, dy)
  local x, y = game.position(id)
  return math.sqrt((x - t.x - dx) ^ 2 + (y - t.y - dy) ^ 2)
end

local function firstLoss(foe)
  test.waitUntil(10, function() return t.lost(foe) > 0 end)
  return t.lost(foe)
end

local function damageOf(weapon) return game.data("weapons." .. weapon .. ".damage") end

test.case("the black dog bites in full in the dark, behind a closed shutter", function()
  holding("black_dog")
  game.setHour(22)
  t.close(2)
  test.equal(game.count("shot"), 1)
  test.near(firstLoss(post(400)), damageOf("black_dog"))
end)

test.case("without prey a hound follows its owner, and there is never a second", function()
  holding("black_dog")
  test.move(1, 0)
  test.wait(1)
  test.move(0, 0)
  test.wait(4)
  local x, y = game.position(t.player)
  test.equal(game.count("shot"), 1)
  test.equal(#game.findNear(x, y, 100, "shot"), 1)
end)

test.case("hounds bite harder off the leash", function()
  holding("black_dog", "dog_moonless")
  t.close(1)
  test.near(firstLoss(post(200)), 1.7 * damageOf("black_dog"))
end)

test.case("two hooks in one catch drag it to the heap, and not past it", function()
  holding("boathook")
  game.setStat(t.player, "amount", 1)
  local first, second = dummy(420, 0), dummy(420, 50)
  test.wait(1.5)
  assert(apart(first, 170, 0) < 50 and apart(second, 170, 0) < 50)
end)

test.case("a moored catch is heaped at the lamp", function()
  holding("boathook", "hook_mooring")
  t.lightLamp()
  local foe = dummy(0, 300)
  test.wait(1.5)
  assert(apart(foe, 40, 0) < 50)
end)

test.case("fending off shoves the nearest away", function()
  holding("boathook", "hook_fend")
  local foe = dummy(100, 0)
  test.wait(1)
  assert(apart(foe, 300, 0) < 20)
end)

test.case("a sundial reaches what a lance would pass by", function()
  holding("sun_lance", "lance_sundial")
  post(100)
  firstLoss(post(160, 110))
end)

test.case("tar takes oil only above its reserve", function()
  holding("tar_pot", "tar_lamp_oil")
  local foe = post(200)
  test.near(firstLoss(foe), 1.15 * damageOf("tar_pot"))
  game.removeEntity(foe)
  t.setOil(30)
  test.near(firstLoss(post(-100)), damageOf("tar_pot"))
end)

test.case("a spade lays the weak to rest, though the shroud shields them", function()
  holding("grave_spade", "spade_last_rites")
  game.setWeaponCooldown(t.player, "grave_spade", 100)
  game.setHour(22)
  local weak, strong = dummy(400), dummy(450)
  game.setEntityField(weak, "health", "current", 250)
  test.wait()
  game.fire({ weapon = "grave_spade", owner = t.player, angle = 0 }, "projectile")
  test.wait(1)
  assert(not game.exists(weak) and t.lost(strong) > 0)
end)

test.case("a magpie sends the gems home", function()
  holding("raven", "raven_magpie")
  local gem = game.dropItem("gem", t.x + 330, t.y)
  post(300)
  test.waitUntil(2, function() return not game.exists(gem) end)
end)

test.case("a maelstrom erupts as it ends", function()
  holding("maelstrom")
  local heaviest = 0
  game.on("onDamage", function(_, _, amount) heaviest = math.max(heaviest, amount) end)
  game.setEntityField(post(200), "health", "max", 1e6)
  test.wait(4.2)
  test.near(heaviest, 6 * damageOf("maelstrom"))
end)

test.case("the seconds behind the shutter add up", function()
  t.holding()
  for _ = 1, 2 do
    t.close(0.3)
    t.open()
  end
  test.near(game.tallied("tally", "seconds_hidden"), 0.6, 0.05)
end)

test.case("a net is full with 60 foes round a lit lamp", function()
  t.holding()
  t.lightLamp()
  for foes = 59, 60 do
    for i = game.count() + 1, foes do post(100 + i % 8 * 10, i - 30) end
    t.beam()
    test.equal(game.tallied("tally", "full_net"), foes - 59)
    test.wait(1.5)
  end
end)
