-- Relics of the dark. Their numbers are each one's `custom` in Data/relics.toml.

local keeper = require("keeper")
local relics = require("relics")

---Plays a relic's cue as its holder closes the shutter.
---@param relic Relic
local function cueOnClosing(relic)
  game.on("base:shutter", function(shutter)
    if shutter.closed and relic.holders[shutter.player] then relics.cue(relic, shutter.player) end
  end)
end

relics.rule("base:banked_coal", function(relic)
  cueOnClosing(relic)
  relics.every(relic, 0.25, function(player)
    if keeper.shuttered(player) then keeper.pour(player, relic.custom.oil * 0.25) end
  end)
end)

relics.rule("base:thiefs_hood", function(relic)
  cueOnClosing(relic)
  relics.every(relic, 0.25, function(player)
    if not keeper.shuttered(player) then return end
    game.addModifier(player, { stat = "pickup_range", percent = relic.custom.percent, seconds = 0.3, name = "thiefs_hood" })
  end)
end)

relics.rule("base:robbers_glove", function(relic)
  relics.onKill(relic, function(foe) return not game.isLit(game.position(foe)) end, function(player, x, y)
    game.dropItem(relic.custom.item, x, y)
    relics.cue(relic, player, x, y)
  end)
end)
