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
    local enemy = game.spawnEntity("slime", x + 95, y) or 0
    game.setAI(enemy, "still")
    game.setEntityField(enemy, "health", "max", 10000)
    test.waitUntil(6, function() return game.getEntity(enemy).health.current < 10000 end)
  end)
end
