-- Run these with: duskward mod test orc_raid

test.case("three tusks and a strap make a horn, which gives might for a while", function()
  local player = game.players()[1]
  local might = game.getStat(player, "might")
  game.giveItem(player, "tusk", 3)
  assert(not game.craft(player, "war_horn"), "it was made without a strap")
  game.giveItem(player, "leather_strap")
  assert(game.craft(player, "war_horn"))

  assert(game.useItem(player, "war_horn"))
  test.near(game.getStat(player, "might"), might * 1.5)
  test.wait(21)
  test.near(game.getStat(player, "might"), might)
end)
