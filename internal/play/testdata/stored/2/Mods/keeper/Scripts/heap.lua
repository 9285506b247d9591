-- Fails unless a resumed run has its locals, closures and metatables, and a hook that was registered late.
local ticks = 0
local twice = setmetatable({}, { __index = function() return ticks * 2 end })

game.on("onRunStart", function()
  local player = game.players()[1]
  game.storage.ticks = 0
  game.custom(player).mark = "kept"
  game.setWall(200, 200, 64, 32, true)
  for _, charm in ipairs({ "splinter", "hound", "hare" }) do game.giveUpgrade(player, charm) end
  game.on("onTick", function() ticks = ticks + 1 end)
end)

game.on("onTick", function()
  assert(twice.now == game.storage.ticks * 2 and game.custom(game.players()[1]).mark == "kept")
  game.storage.ticks = game.storage.ticks + 1
end)
