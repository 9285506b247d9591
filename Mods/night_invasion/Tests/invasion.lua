-- Run these with: duskward mod test night_invasion

test.setup({ invincible = true })

local function invaders()
  local found = {}
  for _, id in ipairs(game.entities("enemy")) do
    if game.getEntity(id).type == "night_invasion:invader" then table.insert(found, id) end
  end
  return found
end

local function begin()
  game.takeWeapon(game.players()[1], "ember") -- so that only the test kills
  game.setHour(game.setting("hour"))
  test.wait()
  test.waitUntil(game.setting("seconds"), function() return game.storage.invasion.coming == 0 end)
end

test.case("killing every invader ends the invasion, and leaves a chest", function()
  begin()
  test.equal(#invaders(), game.setting("size"))
  for _, id in ipairs(invaders()) do game.damage(id, 1000000) end
  local chests = 0 -- on the ground, or picked up at once
  game.on("onItemPickup", function(_, item)
    if item == "base:chest" then chests = chests + 1 end
  end)
  test.wait()
  test.equal(game.storage.invasion, nil)
  for _, id in ipairs(game.entities("pickup")) do
    if game.getEntity(id).type == "base:chest" then chests = chests + 1 end
  end
  test.equal(chests, 1)
end)

test.case("the invaders withdraw when their time is up", function()
  begin()
  test.wait(game.storage.invasion.left + 1)
  test.equal(invaders(), {})
end)
