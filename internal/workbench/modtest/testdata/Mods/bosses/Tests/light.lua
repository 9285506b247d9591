test.setup({ invincible = true })

local function player() return game.players()[1] end

local function share(id)
  local health = game.getEntity(id).health
  return health.current / health.max
end

---Sets a boss down to the east of an unarmed player, in the deepest dark. It stays where it is.
local function meet(boss, health, distance)
  game.takeWeapon(player(), game.weapons(player())[1].id)
  game.setHour(1)
  local id = game.spawnEntity(boss, distance or 200, 0)
  game.setAI(id, "still")
  game.setEntityField(id, "health", "current", game.getEntity(id).health.max * (health or 1))
  test.wait()
  return id
end

local function beam(seconds)
  test.hold("shutter")
  test.wait(seconds)
  test.point(200, 0)
  test.hold("shutter", false)
  test.wait(0.3)
end

local function staggered(id) return game.statusStacks(id, "staggered") > 0 end

local function shotsOf(weapon)
  local found = {}
  for _, id in ipairs(game.entities("shot")) do
    if game.getShot(id).weapon == "base:" .. weapon then table.insert(found, game.getShot(id)) end
  end
  return found
end

test.case("the beam stills the Sexton's bell", function()
  local sexton = meet("sexton_digging", 0.5)
  assert(not staggered(sexton))
  beam(1)
  assert(staggered(sexton) and game.weaponCooldown(sexton, "curfew") > 3)
end)

test.case("the Queen's brood hatches only in the dark", function()
  local queen = meet("moth_queen_brooding", 0.6, 100)
  game.takeWeapon(queen, "call_bats")
  local before = game.count()
  test.wait(2)
  assert(game.count() <= before)
  game.moveEntity(queen, 560, 0)
  test.waitUntil(2, function() return game.count() >= before + 5 end)
end)

test.case("a lamp burns the burning Queen", function()
  local queen = meet("moth_queen_burning", 0.25)
  game.spawnEntity("lamp_lit", 260, 0)
  test.wait(2)
  assert(share(queen) < 0.21)
end)

test.case("the Abbess throws a weak beam back at the player, and a full one breaks through", function()
  local abbess = meet("drowned_abbess_flood", 0.5)
  beam(1)
  test.near(math.cos(shotsOf("reflection")[1].angle), -1, 0.05)
  assert(not staggered(abbess))
  beam(3.1)
  assert(staggered(abbess))
  test.equal(#shotsOf("reflection"), 0)
end)

test.case("the winter Stag loses a shuttered lantern", function()
  local stag = meet("white_stag_winter", 0.5)
  test.wait(2)
  assert(not staggered(stag))
  test.hold("shutter")
  test.waitUntil(2, function() return staggered(stag) end)
end)

test.case("false lamps mend the Lamplighter, and burn out", function()
  local lighter = meet("lamplighter", 0.6)
  game.takeWeapon(lighter, "plant_lamps")
  local lamp = game.spawnEntity("false_lamp", 300, 0)
  test.wait(5)
  assert(share(lighter) > 0.61)
  test.waitUntil(12, function() return not game.exists(lamp) end)
end)

test.case("the thirsty Lamplighter drinks from an open lantern, and starves without one", function()
  local lighter = meet("lamplighter_thirsty", 0.5)
  test.wait(4)
  assert(game.getStat(player(), "oil") < 86)
  test.near(share(lighter), 0.5)
  test.hold("shutter")
  test.wait(0.3)
  local oil = game.getStat(player(), "oil")
  test.wait(4)
  test.near(game.getStat(player(), "oil"), oil)
  assert(share(lighter) < 0.47)
end)

test.case("the Choirmaster sings at an open lantern, and loses his place in the dark", function()
  local master = meet("choirmaster_fortissimo", 0.5)
  test.waitUntil(2, function() return #shotsOf("full_choir") > 0 end)
  test.hold("shutter")
  test.waitUntil(3, function() return staggered(master) end)
  assert(share(master) < 0.46)
end)

test.case("the Avalanche grows in the dark, and melts by a lamp", function()
  local avalanche = meet("avalanche", 0.8, 560)
  test.wait(4)
  assert(share(avalanche) > 0.81)
  game.spawnEntity("lamp_lit", 560, 100)
  test.wait(2)
  assert(share(avalanche) < 0.78)
end)

test.case("the rolling Avalanche wrecks itself on a lamp, and the lamp too", function()
  local lamp = game.spawnEntity("lamp_lit", 240, 0)
  local avalanche = meet("avalanche_rolling", 0.5)
  test.wait(2)
  test.near(share(avalanche), 0.25, 0.03)
  assert(staggered(avalanche) and not game.hasTag(lamp, "burning"))
end)

test.case("burning gas brings the Marsh King up for a while, and he goes on to his last phase", function()
  local king = meet("marsh_king", 0.651)
  local function form() return game.getEntity(king).type end
  game.takeWeapon(king, "belch")
  game.damage(king, 100)
  test.wait()
  test.equal(form(), "base:marsh_king_sunk")
  game.spawnEntity("gas_fire", game.position(king))
  test.wait(0.5)
  test.equal(form(), "base:marsh_king_beached")
  game.damage(king, 10)
  test.wait(1)
  test.equal(form(), "base:marsh_king_beached")
  test.waitUntil(8, function() return form() == "base:marsh_king_sunk" end)
  game.setEntityField(king, "health", "current", 5000)
  game.damage(king, 10)
  test.wait()
  game.damage(king, 10)
  test.wait()
  test.equal(form(), "base:marsh_king_swollen")
end)

test.case("the Marsh King belches gas, and a full beam lets more out of him once he is swollen", function()
  local king = meet("marsh_king")
  game.setWeaponCooldown(king, "belch", 0)
  test.wait(0.1)
  local function gas(tag)
    local count = 0
    for _, id in ipairs(game.findNear(200, 0, 130, "npc")) do count = count + (game.hasTag(id, tag) and 1 or 0) end
    return count
  end
  test.equal(gas("gas"), 3)
  game.transform(king, "marsh_king_swollen")
  game.setAI(king, "still")
  beam(3.1)
  test.wait(0.8)
  assert(gas("gas_fire") > 3 and share(king) < 0.95)
end)

test.case("the beam lights gas, and the fire spreads", function()
  local victim = meet("skeleton")
  game.moveEntity(victim, 200, 400)
  local lit, beside, far = game.spawnEntity("marsh_gas", 200, 0), game.spawnEntity("marsh_gas", 200, 170), game.spawnEntity("marsh_gas", -400, 0)
  game.spawnEntity("marsh_gas", 200, 340)
  game.spawnEntity("sleeper", 420, 0) -- so that the beam stays on the east
  test.wait(1)
  assert(game.hasTag(lit, "gas"))
  beam(0.6)
  test.wait(0.5)
  assert(game.hasTag(lit, "gas_fire") and game.hasTag(beside, "gas_fire") and game.hasTag(far, "gas"))
  assert(not game.exists(victim))
end)
