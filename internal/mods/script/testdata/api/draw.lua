-- Nothing is drawn without a frame; drawing_test.go has those.
game.draw("world", function() error("drawn in a tick") end)
game.draw("hud_top_right", function() error("drawn in a tick") end, 100, 50)
inTurn(function() same(pcall(game.draw, "hud", print, 100, 50), false) end)
