-- Run these with: duskward mod test maze

test.setup({ stage = "maze:maze", invincible = true })

---@return boolean
local function canWalkTo(x, y)
  local fromX, fromY = game.position(game.players()[1])
  return select(2, game.findPath(fromX, fromY, x, y))
end

test.case("every room but the vault can be walked to", function()
  local hoardX, hoardY = game.position(game.storage.hoard)
  for x = -7 * 192, 7 * 192, 192 do
    for y = -7 * 192, 7 * 192, 192 do test.equal(canWalkTo(x, y), x ~= hoardX or y ~= hoardY) end
    test.wait()
  end
end)

test.case("breaking its cracked walls opens the vault", function()
  local x, y = game.position(game.storage.hoard)
  for _, block in ipairs(game.findNear(x, y, 96, "breakable")) do game.damage(block, 1000) end
  test.wait()
  test.equal(canWalkTo(x, y), true)
  test.equal(game.getTile("carpet", game.tileAt(x, y)), 186)
end)

test.case("weapons break a cracked wall by themselves", function()
  local block = game.spawnEntity("cracked_wall", 0, 0) or 0
  test.wait()
  test.equal(game.isOpen(game.position(game.players()[1])), true)
  test.waitUntil(30, function() return not game.exists(block) end)
  test.equal(game.isWall(0, 0), false)
end)

test.case("the horde finds its way to the player", function()
  local player = game.players()[1]
  game.takeWeapon(player, game.weapons(player)[1].id)
  for _, x in ipairs({ -576, 576 }) do game.spawnEntity("slime", x, 576) end
  test.waitUntil(120, function() return #game.findNear(0, 0, 20) > 0 end)
end)
