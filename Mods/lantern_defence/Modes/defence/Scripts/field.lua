-- Lays out the field as the run starts.

local defence = require("defence")
local rules, state = defence.rules, defence.state

local function pave()
  for i = 2, #rules.road do
    local from, to = rules.road[i - 1], rules.road[i]
    local dx, dy = to[1] - from[1], to[2] - from[2]
    local stones = math.ceil(math.sqrt(dx * dx + dy * dy) / rules.road_step)
    for stone = 1, stones do game.spawnEntity("road", from[1] + dx * stone / stones, from[2] + dy * stone / stones) end
  end
  game.spawnEntity("beacon", unpack(rules.road[#rules.road]))
end

game.on("onRunStart", function()
  state.lives, state.gold, state.wave, state.coming = rules.lives, rules.gold, 1, 0
  state.resting, state.corners, state.plots = rules.rest_seconds, {}, {}
  pave()
  for i, at in ipairs(rules.plots) do
    state.plots[i] = { x = at[1], y = at[2], level = 0, spent = 0 }
    game.spawnEntity("plot", at[1], at[2])
  end
end)

game.on("onTick", function()
  if state.lives then game.lookAt(0, 0, 10) end -- the whole field stays in view
end)
