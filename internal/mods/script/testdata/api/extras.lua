local dummy, walker, heard
game.ai("march", function(id) return game.steer(id, { type = "chase", aggro_range = 5000 }) end)
game.on("arena:news", function(value) heard = value.n end)
game.filter("input", function(input) input.held.whistle = game.seconds() < 2 / 60 end)

inTurn(function(p)
  dummy, walker = game.spawnEntity("dummy", 500, 0), game.spawnEntity("walker", -500, 0)
  local radius = game.getEntity(dummy).radius
  game.setSprite(dummy, { scale = 2, tint = "#ff8000" })
  same(game.getEntity(dummy).radius, 2 * radius) same(game.getSprite(dummy).tint, "#ff8000")
  game.setAI(dummy, { type = "chase", aggro_range = 5000 })
  same(game.getAI(dummy).type, "chase") same(game.getAI(p), nil)
  game.custom(dummy).n = 1
  game.emit("news", { n = 7 })
  same(heard, 7)
  same(game.input(p).pressed.whistle, true)
end, function(p)
  near(game.position(dummy), 499) near(game.position(walker), -499) same(game.custom(dummy).n, 1)
  game.setAI(dummy) game.setSprite(dummy)
  same(game.getSprite(dummy).scale, 1)
  same(game.input(p).held.whistle, true) same(game.input(p).pressed.whistle, false)
end, function(p)
  near(game.position(dummy), 499)
  same(game.input(p).released.whistle, true) same(game.input(p).held.whistle, false)
  for _, card in ipairs(game.cardPool(p)) do same(card.level, 1) same(card.weapon ~= "arena:dart", true) end
  same(#game.cardPool(p) > 5, true)
end)
