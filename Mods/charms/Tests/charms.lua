-- Run these with: duskward mod test charms

test.setup({ invincible = true })

---Leaves the player with one weapon and all three charms, before two enemies that stand still.
---@param weapon string
---@return integer player, integer aside
local function range(weapon)
  local player = game.players()[1]
  for _, held in ipairs(game.weapons(player)) do game.takeWeapon(player, held.id) end
  for _, charm in ipairs({ "splinter", "hound", "hare" }) do game.giveUpgrade(player, charm) end
  game.giveWeapon(player, weapon)
  local x, y = game.position(player)
  local last
  for _, offset in ipairs({ 0, 120 }) do
    last = game.spawnEntity("slime", x + 110, y + offset) or 0
    game.setAI(last, "still")
    game.setEntityField(last, "health", "max", 10000)
  end
  return player, last
end

for _, weapon in ipairs({ "ember", "crescent", "wisps", "starfall", "sun_lance" }) do
  test.case(weapon .. " splits, and reaches a second enemy", function()
    local split = false
    game.filter("shot", function(shot) split = split or shot.generation > 0 end)
    local _, aside = range(weapon)
    test.waitUntil(5, function() return split and game.getEntity(aside).health.current < 10000 end)
  end)
end

test.case("the Sickle still comes back", function()
  local player, ended = range("sickle"), 0
  game.on("onShotEnd", function(_, x, y)
    local px, py = game.position(player)
    test.near(math.sqrt((x - px) ^ 2 + (y - py) ^ 2), 0, 50)
    ended = ended + 1
  end)
  test.waitUntil(5, function() return ended >= 3 end)
end)
