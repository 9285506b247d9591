test.setup({ invincible = true })

local function player() return game.players()[1] end
local function oil() return game.getStat(player(), "oil") end
local function radius() return game.getLight(player()).radius end
local function lost(id) return game.getEntity(id).health.max - game.getEntity(id).health.current end
local function disarm() game.takeWeapon(player(), "ember") end

local function beam(seconds)
  test.hold("shutter", true)
  test.wait(seconds)
  test.hold("shutter", false)
  test.wait(1.5)
end

local function lying(item)
  local count = 0
  for _, id in ipairs(game.entities("pickup")) do
    if game.getEntity(id).type == item then count = count + 1 end
  end
  return count
end

local function nearest(type)
  local x, y = game.position(player())
  for _, id in ipairs(game.findNear(x, y, 420, "npc")) do
    if game.getEntity(id).type == type then return id end
  end
end

test.case("the lantern burns dry in about 90 seconds, and its light follows", function()
  test.wait(0.2)
  test.near(radius(), 300, 2)
  test.wait(45)
  test.near(oil(), 50, 2)
  test.wait(47)
  test.equal(oil(), 0)
  test.near(radius(), 111, 1)
  local x, y = game.position(player())
  assert(game.isLit(x - 105, y) and not game.isLit(x - 115, y))
end)

test.case("a closed shutter burns no oil, hides the light and holds all fire", function()
  test.hold("shutter", true)
  test.wait(0.3)
  local post, before = game.spawnEntity("rules:post", 200, 0), oil()
  test.wait(5)
  test.equal(oil(), before)
  test.equal(lost(post), 0)
  test.equal(game.getStat(player(), "lure"), 0)
  assert(radius() < 50)
  test.hold("shutter", false)
  test.wait(0.5)
  test.equal(game.getStat(player(), "lure"), 1)
  assert(radius() > 250)
end)

test.case("the beam finds the thickest of the horde, burns all in it, and costs oil", function()
  disarm()
  local far, beside, behind = game.spawnEntity("rules:post", -560, 0), game.spawnEntity("rules:post", -400, 60), game.spawnEntity("rules:post", 300, 0)
  beam(3.1)
  assert(lost(far) >= 80 and lost(beside) >= 80, lost(far))
  test.equal(lost(behind), 0)
  test.near(oil(), 100 - game.data("player.custom.beam.oil")[2] - 1.7, 0.5)
end)

test.case("a short charge gives a short beam, and a tap none", function()
  disarm()
  local near, far = game.spawnEntity("rules:post", 200, 0), game.spawnEntity("rules:post", 560, 0)
  beam(0.2)
  test.equal(lost(near), 0)
  beam(0.6)
  assert(lost(near) > 0)
  test.equal(lost(far), 0)
end)

test.case("a player who aims by hand is obeyed", function()
  disarm()
  test.point(0, 200)
  local aimedAt = game.spawnEntity("rules:post", 0, 300)
  local others = { game.spawnEntity("rules:post", 300, 0), game.spawnEntity("rules:post", 340, 0) }
  beam(3)
  assert(lost(aimedAt) > 0)
  test.equal(lost(others[1]), 0)
end)

test.case("a dry lantern gives no beam", function()
  disarm()
  game.setStat(player(), "oil", 2)
  local post = game.spawnEntity("rules:post", 80, 0)
  beam(3)
  test.equal(lost(post), 0)
end)

test.case("only the lit dead drop oil, and only so much", function()
  disarm()
  game.setStat(player(), "pickup_range", 0)
  test.wait(20)
  for _ = 1, 100 do game.damage(game.spawnEntity("rules:fly", 3000, 3000), 100) end
  test.wait(0.1)
  test.equal(lying("base:oil_drop"), 0)
  local x, y = game.position(player())
  for _ = 1, 100 do game.damage(game.spawnEntity("rules:fly", x + 100, y), 100) end
  test.wait(0.1)
  test.equal(lying("base:oil_drop"), game.data("player.custom.oil.drops.at_once"))
  local before = oil()
  game.giveItem(player(), "oil_drop")
  assert(oil() > before)
  game.giveItem(player(), "oil_drop", 100)
  test.equal(oil(), 100)
end)

local function lightLamp()
  disarm()
  test.wait(0.1)
  local lamp = assert(nearest("base:lamp"), "no lamp stands near the start")
  local x, y = game.position(lamp)
  game.moveEntity(player(), x + 30, y)
  test.press("interact")
  test.wait(0.1)
  return lamp, x, y
end

test.case("a lamp takes oil, draws the horde from a hidden player, and burns down", function()
  local lamp, x, y = lightLamp()
  test.equal(game.getEntity(lamp).type, "base:lamp_lit")
  test.near(oil(), 88, 1)
  game.moveEntity(player(), x + 600, y)
  test.hold("shutter", true)
  test.wait(0.5)
  assert(game.isLit(x + 150, y))
  test.equal(game.drawnTo(game.spawnEntity("rules:post", x + 400, y)), x)
  test.wait(45)
  test.equal(game.getEntity(lamp).type, "base:lamp_lit")
  test.wait(6)
  test.equal(game.getEntity(lamp).type, "base:lamp")
  assert(not game.isLit(x + 10, y))
end)

test.case("a lamp stays dark for one with too little oil", function()
  game.setStat(player(), "oil", 5)
  test.equal(game.getEntity((lightLamp())).type, "base:lamp")
  assert(oil() > 4)
end)

test.case("a crowd wears a lamp down", function()
  local lamp, x, y = lightLamp()
  for i = 1, 30 do game.spawnEntity("rules:post", x + 40 * math.cos(i), y + 40 * math.sin(i)) end
  test.wait(17)
  test.equal(game.getEntity(lamp).type, "base:lamp")
end)

test.case("a snuffer puts a lamp out", function()
  local lamp, x, y = lightLamp()
  game.spawnEntity("snuffer", x, y + 60)
  test.wait(9)
  test.equal(game.getEntity(lamp).type, "base:lamp")
end)

test.case("a lurker stops at the edge of the light, and a sleeper wakes in it", function()
  disarm()
  game.setHour(22)
  local x, y = game.position(player())
  local lurker, sleeper = game.spawnEntity("lurker", x + 330, y), game.spawnEntity("sleeper", x - 500, y)
  test.wait(1.5)
  test.near(game.position(lurker) - x, radius(), 10)
  assert(x - game.position(sleeper) > 400)
  game.moveEntity(sleeper, x - 250, y)
  test.wait(0.8)
  assert(x - game.position(sleeper) < 120)
end)

test.case("the Abbess throws the beam back", function()
  disarm()
  game.takeWeapon(game.spawnEntity("drowned_abbess", 400, 0), "litany")
  local reflected = false
  game.filter("shot", function(shot) reflected = reflected or shot.weapon == "base:reflection" end)
  beam(1)
  assert(reflected)
end)

test.case("the lessons come in their order, and stay learnt", function()
  game.setHour(20)
  for i = 1, 6 do game.spawnEntity("rules:post", 200, 20 * i) end
  test.wait(0.5)
  assert(game.flag("lesson_shutter") and not game.flag("learnt_shutter") and not game.flag("lesson_lamp"))
  beam(3)
  assert(game.flag("learnt_shutter") and game.flag("learnt_beam"))
  lightLamp()
  assert(game.flag("learnt_lamp") and not game.flag("learnt_herd"))
end)
