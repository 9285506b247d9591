-- Run these with: duskward mod test randomiser

test.setup({ invincible = true })

test.case("others open the night, and are as weak as the usual ones", function()
  local newcomers = 0
  for _, id in ipairs(game.ids("enemies")) do
    local enemy = game.data("enemies." .. id)
    if enemy.spawn and enemy.spawn.from_hour == 18 and not enemy.spawn.at_hour then
      assert(enemy.health <= 15, id .. " is too strong for dusk")
      if id ~= "base:slime" and id ~= "base:leech" and id ~= "base:snowling" then newcomers = newcomers + 1 end
    end
  end
  assert(newcomers > 0)
end)

for _, weapon in ipairs({ "ember", "crescent", "wisps", "rime_bell", "starfall", "needles", "sickle", "censer" }) do
  test.case(weapon .. " has a twist, and still hurts", function()
    assert(#game.data("weapons." .. weapon .. ".shot_modifiers") == 1)
    local player = game.players()[1]
    for _, held in ipairs(game.weapons(player)) do game.takeWeapon(player, held.id) end
    game.giveWeapon(player, weapon)
    local x, y = game.position(player)
    local hurt = false
    game.on("onShotHit", function() hurt = true end)
    for _, distance in ipairs({ 15, 95 }) do -- it may have drawn salt, which lies at the player's feet
      game.setAI(game.spawnEntity("slime", x + distance, y) or 0, "still")
    end
    test.waitUntil(6, function() return hurt end)
  end)
end
