test.setup({ invincible = true, waves = true, stage = "heath" })

test.case("a stage that extends the moor has no lamps and no beacon", function()
  local ended
  game.on("onRunEnd", function(outcome) ended = outcome end)
  game.on("onEntitySpawn", function(id, type)
    assert(not game.hasTag(id, "lamp") and not game.hasTag(id, "dawn"), type)
    if game.getEntity(id).kind == "enemy" then game.removeEntity(id) end
  end)
  game.setHour(5)
  test.waitUntil(76, function() return ended end)
  test.equal(ended, "victory")
end)
