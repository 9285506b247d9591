game.export("sum", function(t) t.touched = true return t[1] + t[2], { ok = true } end)
inTurn(function()
  same(game.data("enemies.dummy.health"), 100) same(game.data("enemies.arena:dummy.tags")[1], "straw") same(game.data("enemies.nobody"), nil)
  game.data("enemies.dummy").health = 1
  same(game.data("enemies.dummy").health, 100)
  assert(table.concat(game.ids("enemies"), " "):find("arena:dummy"))
  same(game.setting("size"), 4) same(game.text("arena.greeting"), "Well met") same(game.text("arena.nothing"), nil)
  assert(game.hasMod("arena") and not game.hasMod("other"))
  local pair = { 1, 2 }
  local sum, more = game.call("arena", "sum", pair)
  same(sum, 3) same(more.ok, true) same(pair.touched, nil) same(game.call("other", "sum"), nil)
  same(game.laterFunction, nil)
  game.log("a", 1, true)
end)
