test.setup({ invincible = true, players = 4 })

test.case("each player has a shutter and oil of their own", function()
  local players = game.players()
  test.hold("shutter", true, players[3])
  test.wait(3)
  for seat, player in ipairs(players) do
    test.equal(game.getStat(player, "lure"), seat == 3 and 0 or 1)
    test.equal(game.getStat(player, "oil") > 99, seat == 3)
  end
end)
