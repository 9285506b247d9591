-- Run these with: duskward mod test arena

test.setup({ invincible = true })

local function firstShop()
  test.waitUntil(30, function() return game.storage.wares end)
end

test.case("a wave ends on time, with an empty pit", function()
  firstShop()
  test.near(game.seconds(), game.data("arena.rest_seconds") + game.data("arena.waves")[1].seconds, 0.1)
  test.equal({ game.mode(), game.stage(), game.count("enemy") }, { "arena:arena", "arena:pit", 0 })
end)

test.case("the shop sells only what can be paid for", function()
  firstShop()
  game.setGold(0)
  test.click("buy1")
  test.equal(#game.storage.wares, 4)
  game.setGold(100)
  test.click("buy1")
  test.equal(#game.storage.wares, 3)
  assert(game.gold() < 100)
end)

test.case("the last wave wins", function()
  local outcome
  game.on("onRunEnd", function(how) outcome = how end)
  test.autoplay(400)
  test.equal(outcome, "victory")
end)
