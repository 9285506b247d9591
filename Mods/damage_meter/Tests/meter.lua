-- Run these with: duskward mod test damage_meter

test.setup({ waves = true, invincible = true })

test.case("the best figure is kept until the button forgets it", function()
  test.autoplay(10)
  test.waitUntil(30, function() return (game.profile.best or 0) > 0 end)
  assert(game.storage.rows[1].weapon, "the meter has no row")
  test.click("forget")
  test.equal(game.profile.best, nil)
end)
