-- "duskward mod test MOD_ID" runs these without a window. The game itself never does.
-- Each test has a new run to itself, without the base game's waves, and can call all that a script can.

test.case("a wolf runs at the player", function()
  local wolf = assert(game.spawnEntity("MOD_ID:wolf", 200, 0)) -- the player starts near 0, 0
  local before = game.position(wolf)
  test.wait(0.1) -- seconds
  assert(game.position(wolf) < before, "the wolf has come no nearer")
end)

test.case("a slain wolf is counted, and brings gold", function()
  local wolf = assert(game.spawnEntity("MOD_ID:wolf", 200, 0))
  game.damage(wolf, 1000000)
  test.wait() -- one tick, in which scripts hear of it
  test.equal(game.storage.wolves, 1)
  assert(game.gold() > 0, "no bounty was paid")
end)
