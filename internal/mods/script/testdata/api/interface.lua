local runs = 0
game.ui.slot("hud_top_right", function() runs = runs + 1 end)
game.ui.button("press", function() end)
game.ui.screen("page", function() return { text = "Press", button = "press" } end)
game.ui.values(function() return { runs = runs } end)
for _, event in ipairs({ "onSave", "onLoad" }) do game.on(event, function(slot) same(slot, 2) end) end
game.on("onReload", function() end)
local before
inTurn(function()
  before = runs
  game.ui.open("page")
end, function()
  same(runs, before + 1)
  game.ui.close()
end)
