local t = require("trial:trial")

local POST = "trial:post"

local function holding(weapon, fork)
  t.holding()
  game.setStat(t.player, "crit_chance", 0)
  game.giveWeapon(t.player, weapon)
  assert(not fork or game.giveFork(t.player, fork))
  game.setWeaponCooldown(t.player, weapon, 100)
end

local function post(dx, dy) return t.spawn(POST, dx, dy) end

-- Lets a weapon attack once, and the attack land.
local function attack(weapon, seconds)
  test.wait()
  game.setWeaponCooldown(t.player, weapon, 0)
  test.wait()
  game.setWeaponCooldown(t.player, weapon, 100)
  test.wait(seconds or 0.05)
end

local function damageOf(weapon) return game.data("weapons." .. weapon .. ".damage") end

local function shots()
  local all = {}
  for i, id in ipairs(game.entities("shot")) do all[i] = game.getShot(id) end
  return all
end

local function walk(...)
  game.setWeaponCooldown(t.player, "salt", 0)
  for _, way in ipairs({ ... }) do
    test.move(way[1], way[2])
    test.wait(0.8)
  end
  test.move(0, 0)
  test.wait(0.3)
end

local function walkRing() walk({ 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 }) end

test.case("the prism breaks into colours on a lit foe", function()
  holding("prism")
  local aside = post(350, 46)
  post(200)
  attack("prism")
  assert(t.lost(aside) > 0)
end)

test.case("the prism does not break on an unlit foe", function()
  holding("prism")
  local first, aside = post(380), post(530, 46)
  attack("prism")
  assert(t.lost(first) > 0)
  test.equal(t.lost(aside), 0)
end)

test.case("the rose window shines to three sides", function()
  holding("rose_window")
  local posts = { post(100), post(-80, 130), post(-80, -130) }
  attack("rose_window")
  for _, id in ipairs(posts) do assert(t.lost(id) > 0) end
end)

test.case("prism_lines", function()
  holding("prism", "prism_lines")
  t.spawn("lamp_lit", -500)
  post(100)
  local between = post(-300)
  attack("prism", 1)
  test.near(t.lost(between), damageOf("prism") * 0.6 * 3, 0.1)
end)

test.case("prism_glass", function()
  holding("prism", "prism_glass")
  post(200)
  local beside, behind = post(200, 50), post(350)
  attack("prism", 1.1)
  test.near(t.lost(beside), damageOf("prism") * game.data("weapons.prism.amount") * 0.2 * 4, 0.1)
  test.equal(t.lost(behind), 0)
end)

test.case("prism_beam", function()
  holding("prism", "prism_beam")
  t.beam()
  test.equal(game.count("shot"), 1 + 10)
end)

test.case("salt hurts and slows on its line, and not beside it", function()
  holding("salt")
  local on, beside = post(100), post(100, 100)
  walk({ 1, 0 })
  assert(game.statusStacks(on, "salted") > 0)
  test.equal(t.lost(beside), 0)
end)

test.case("a ring of salt bursts once", function()
  holding("salt")
  local inside, outside = post(100, 100), post(320, 100)
  walkRing()
  test.near(t.lost(inside), damageOf("salt") * 6)
  test.equal(t.lost(outside), 0)
end)

test.case("walking there and back closes no ring", function()
  holding("salt")
  walk({ 1, 0 }, { -1, 0 })
  for _, shot in ipairs(shots()) do test.equal(shot.shape, "beam") end
end)

test.case("one who stands still pours a heap", function()
  holding("salt")
  local near = post(40)
  walk({ 0, 0 })
  assert(t.lost(near) > 0)
end)

test.case("salt_doorsteps", function()
  holding("salt", "salt_doorsteps")
  local aside = post(125, 80)
  walk({ 1, 0 })
  assert(t.lost(aside) > 0)
end)

test.case("salt_shoulder", function()
  holding("salt", "salt_shoulder")
  local behind = post(-60)
  walk({ 1, 0 }, { 0, 0 })
  assert(t.lost(behind) >= damageOf("salt") * 3)
end)

test.case("salt_kept", function()
  holding("salt", "salt_kept")
  walkRing()
  test.wait(1)
  local late = post(100, 100)
  test.wait(0.6)
  assert(t.lost(late) > 0)
end)

test.case("ember_coal", function()
  holding("ember", "ember_coal")
  game.giveWeapon(t.player, "ember")
  post(400)
  attack("ember")
  test.equal(#shots(), 1)
  test.near(shots()[1].damage, damageOf("ember") * 0.8 * 4 / 3, 0.01)
end)

test.case("ember_hoard needs a second in the dark", function()
  holding("ember", "ember_hoard")
  t.setOil(0)
  t.close(0.5)
  t.open()
  test.equal(#shots(), 0)
  t.close(1.1)
  t.open()
  test.equal(#shots(), 12)
end)

test.case("crescent_horns", function()
  holding("crescent", "crescent_horns")
  local ahead, aside = post(100), post(0, 100)
  attack("crescent")
  test.equal(t.lost(ahead), 0)
  assert(t.lost(aside) > 0)
end)

test.case("crescent_parry cuts only the enemy's shots", function()
  holding("crescent", "crescent_parry")
  post(100)
  local theirs = game.shoot({ weapon = "ember", x = t.x - 90, y = t.y, speed = 0, hostile = true })
  local ours = game.shoot({ weapon = "ember", x = t.x - 90, y = t.y, speed = 0 })
  attack("crescent")
  assert(not game.exists(theirs) and game.exists(ours))
end)

test.case("crescent_pool lights the ground for a while", function()
  holding("crescent", "crescent_pool")
  post(100)
  attack("crescent", 0.5)
  game.moveEntity(t.player, t.x - 600, t.y)
  test.wait(0.1)
  assert(game.isLit(t.x + 110, t.y))
  test.wait(2.6)
  assert(not game.isLit(t.x + 110, t.y))
end)

test.case("wisps_wardens close in as the oil sinks", function()
  holding("wisps", "wisps_wardens")
  test.wait(0.2)
  attack("wisps")
  local full = shots()[1].distance
  t.setOil(0)
  test.wait(3.6)
  attack("wisps")
  assert(shots()[1].distance < full / 2)
  test.wait(0.2)
  for angle = 0, 6.2, 0.1 do
    assert(not game.isLit(t.x + 130 * math.cos(angle), t.y + 130 * math.sin(angle)), "they stand in for the dry lantern")
  end
end)

test.case("wisps_decoy leaves one light, which lures", function()
  holding("wisps", "wisps_decoy")
  attack("wisps")
  local lures = 0
  for _, shot in ipairs(shots()) do
    if game.getLight(shot.id).lure > 0 then lures = lures + 1 end
  end
  test.equal(lures, 1)
end)

test.case("bell_belfry rings only burning lamps", function()
  holding("rime_bell", "bell_belfry")
  t.spawn("lamp_lit", 500)
  t.spawn("lamp", -500)
  local byLit, byDark = post(560), post(-560)
  attack("rime_bell")
  test.near(t.lost(byLit), damageOf("rime_bell") * 0.7)
  test.equal(t.lost(byDark), 0)
end)

test.case("bell_cracked", function()
  holding("rime_bell", "bell_cracked")
  local byBurning, byWhole = post(140, 30), post(-140, 30)
  game.applyStatus(post(140), "burn")
  post(-140)
  attack("rime_bell")
  test.near(t.lost(byBurning), t.lost(byWhole) * 1.7)
end)

test.case("bell_held", function()
  holding("rime_bell", "bell_held")
  t.setOil(0)
  local far = post(220)
  t.close(1.6)
  t.open()
  test.near(t.lost(far), damageOf("rime_bell") * 3)
  test.equal(game.statusStacks(far, "frozen"), 1)
end)

test.case("starfall_furrow", function()
  holding("starfall", "starfall_furrow")
  post(0, 390)
  local behind, aside = post(0, 490), post(100, 440)
  attack("starfall", 0.2)
  assert(t.lost(behind) > 0)
  test.equal(t.lost(aside), 0)
end)

test.case("starfall_lodestar", function()
  holding("starfall", "starfall_lodestar")
  local lone, crowd = post(-100), { post(250), post(270, 20), post(270, -20) }
  attack("starfall")
  test.equal(t.lost(lone), 0)
  for _, id in ipairs(crowd) do assert(t.lost(id) > 0) end
end)

test.case("starfall_dark_sky", function()
  holding("starfall", "starfall_dark_sky")
  post(100)
  attack("starfall")
  test.equal(#shots(), 1)
  t.setOil(0)
  test.wait(0.5)
  attack("starfall")
  test.equal(#shots(), 2)
end)

test.case("needles_snap", function()
  holding("needles", "needles_snap")
  test.press("dash")
  test.equal(#shots(), game.data("weapons.needles.amount") * 2)
end)

test.case("sickle_night", function()
  holding("sickle", "sickle_night")
  game.setLight(t.player, { color = "#ffffff00" })
  t.spawn("lamp_lit", -100)
  local lit, unlit = post(80), post(200)
  attack("sickle", 0.5)
  test.near(t.lost(lit), damageOf("sickle"))
  test.near(t.lost(unlit), damageOf("sickle") + 40)
end)

test.case("sickle_tallow gives one drop at a time", function()
  holding("sickle", "sickle_tallow")
  for _, id in ipairs({ post(200), post(230) }) do
    game.applyStatus(id, "bleed")
    game.applyStatus(id, "bleed")
  end
  attack("sickle", 0.6)
  test.equal(game.count("pickup"), 1)
end)

test.case("censer_vigil grows, until its owner walks off", function()
  holding("censer", "censer_vigil")
  local area = game.data("weapons.censer.area")
  for _ = 1, 5 do attack("censer", 1) end
  attack("censer")
  test.near(shots()[1].area, area * 1.6)
  game.moveEntity(t.player, t.x + 200, t.y)
  test.wait(1)
  attack("censer")
  test.near(shots()[1].area, area)
end)

test.case("censer_smother rests between clouds", function()
  holding("censer", "censer_smother")
  t.close(0.1)
  t.open()
  t.close(0.1)
  test.equal(#shots(), 1)
end)

test.case("wormwood bursts beside the comet's way", function()
  holding("wormwood")
  post(100)
  local aside = post(440, 60)
  attack("wormwood", 0.6)
  test.equal(t.lost(aside), 0)
  test.wait(0.25)
  assert(t.lost(aside) >= damageOf("wormwood") / 2)
end)

test.case("the long winter tolls at each eighth gust", function()
  holding("long_winter")
  post(400)
  local function tolls() return shots()[#shots()].shape == "disc" end
  for gust = 1, 8 do
    attack("long_winter")
    test.equal(tolls(), gust == 8)
  end
end)

test.case("the harvest moon waxes", function()
  holding("harvest_moon")
  post(300)
  for _, count in ipairs({ 4, 6, 8, 1, 4 }) do
    attack("harvest_moon")
    test.equal(#shots(), count)
    for _, shot in ipairs(shots()) do game.removeEntity(shot.id) end
  end
end)
