-- Run these with: duskward mod test tether

---Returns an enemy that stands still and lasts, among players who have no weapons.
---@param x number
---@param y number
---@return integer
local function post(x, y)
  for _, player in ipairs(game.players()) do
    for _, held in ipairs(game.weapons(player)) do game.takeWeapon(player, held.id) end
  end
  local id = game.spawnEntity("slime", x, y) or 0
  game.setAI(id, "still")
  game.setEntityField(id, "health", "max", 1000)
  return id
end

test.setup({ invincible = true })

test.case("the cord to a stake burns only what it crosses, until it snaps", function()
  local player = game.players()[1]
  game.moveEntity(player, 0, 0)
  test.equal(#test.drawn("glow"), 0)
  test.hold("stake")
  test.wait()
  game.moveEntity(player, 200, 0)
  local crossed, aside = post(100, 0), post(100, 80)
  test.wait(0.5)
  test.equal(game.statusStacks(crossed, "burn") > 0, true)
  test.equal(game.getEntity(aside).health.current, 1000)
  local cord = test.drawn("glow")
  test.near(cord[1].x, 200, 1)
  test.near(cord[#cord].to.x, 0, 1)

  game.moveEntity(player, 0, 500)
  test.wait()
  test.equal(#test.drawn("glow"), 0)
end)

test.setup({ invincible = true, players = 2 })

test.case("players are tied to each other", function()
  game.moveEntity(game.players()[1], -100, 0)
  game.moveEntity(game.players()[2], 100, 0)
  local between = post(0, 0)
  test.waitUntil(1, function() return game.getEntity(between).health.current < 1000 end)
end)
