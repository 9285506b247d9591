-- Gives the stored run a bit of everything that a script can keep.
game.timer("later", function() end)
game.on("onRunStart", function()
  local player = game.players()[1]
  game.storage.kept = { 1, "two", nested = { yes = true } }
  game.profile.visits = 3
  game.after(9000, "later", { n = 1 })
  game.recruit(player, "pim")
  game.giveItem(player, "bone", 4)
  game.giveWeapon(player, "rime_bell")
  game.addModifier(player, { stat = "might", percent = 5, seconds = 9000, name = "kept" })
  game.setLastingFlag("kept")
end)
