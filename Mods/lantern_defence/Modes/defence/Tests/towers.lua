-- Run these with: duskward mod test lantern_defence

test.case("a tower costs gold, and kills what walks by", function()
  local plot, gold = game.storage.plots[1], game.storage.gold
  game.moveEntity(game.players()[1], plot.x, plot.y)
  test.press("interact")
  test.click("ember_tower")
  test.equal(game.storage.gold, gold - game.data("defence.towers")[1].costs[1])
  local left = game.storage.gold
  test.waitUntil(30, function() return game.storage.gold > left end)
end)
