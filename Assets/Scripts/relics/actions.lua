-- The action set_off, with which a trigger alone makes a relic that fires. Data/actions/relics.toml has its parameters.

local relics = require("relics")
local rests = require("rests")

---@param player integer?
---@param x number
---@param y number
---@param params { weapon: string, effect: string, every: number }
game.action("set_off", function(player, x, y, params)
  if not player or not game.isPlayer(player) or not rests.take(player, params.weapon, params.every) then return end
  relics.fireAt(params.weapon, player, x, y)
  if params.effect ~= "" then game.effect(params.effect, x, y) end
end)
