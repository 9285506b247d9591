-- Takes Ember to its first fork by cards, with one more level owed. Returns how many forks and cards were taken.
local function chooseThrice()
  local player, cards = game.players()[1], 0
  game.filter("cards", function(offer) offer.cards = { { weapon = "ember" } } end)
  game.on("onCardTaken", function() cards = cards + 1 end)
  for _ = 1, 3 do game.act({ type = "level_up" }) end
  test.wait()
  for _ = 1, 3 do test.choose(1) end
  return { forks = #game.forks(player, "ember"), cards = cards }
end

test.case("a test meets no fork", function() test.equal(chooseThrice(), { forks = 0, cards = 3 }) end)

test.setup({ forks = true })
test.case("unless it asks for them, and a cards filter leaves them be", function() test.equal(chooseThrice(), { forks = 1, cards = 2 }) end)
