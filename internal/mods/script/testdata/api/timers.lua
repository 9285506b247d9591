local log = {}
game.timer("note", function(data) table.insert(log, data.text) end)
game.timer("beat", function() table.insert(log, "beat") end)
local function logged(wanted) return function() same(table.concat(log, " "), wanted) end end
inTurn(function()
  local data = { text = "late" }
  game.after(2 / 60, "note", data)
  data.text = "soon"
  game.after(0, "note", data)
  game.every(1, "beat") game.every(2 / 60, "beat")
end, logged("soon"), logged("soon late beat"), logged("soon late beat"), function()
  game.cancel("beat")
end, function() end, logged("soon late beat beat"))
