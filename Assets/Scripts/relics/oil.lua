-- Relics of oil. Their numbers are each one's `custom` in Data/relics.toml.

local keeper = require("keeper")
local relics = require("relics")
local rests = require("rests")
local stat = require("stats")

relics.rule("base:drip_pan", function(relic)
  local pans = {} ---@type table<integer, { ends: number, kills: integer }>
  relics.onBeam(relic, function(player) pans[player] = { ends = game.seconds() + relic.custom.seconds, kills = relic.custom.kills } end)
  game.on("onEntityDeath", function(_, _, killer)
    local pan = killer and pans[killer]
    if not pan then return end
    if pan.kills > 0 and game.seconds() <= pan.ends then
      pan.kills = pan.kills - 1
      keeper.pour(killer, relic.custom.oil)
      relics.cue(relic, killer)
    else
      pans[killer] = nil
    end
  end)
end)

relics.rule("base:leaky_can", function(relic)
  relics.onPickup(relic, function(player)
    if stat(player, "oil") <= stat(player, "max_oil") * relic.custom.above or not rests.take(player, relic.id, relic.custom.every) then return end
    relics.setOff(relic, player)
  end)
end)

relics.rule("base:widows_cruse", function(relic)
  relics.every(relic, 0.25, function(player)
    if stat(player, "oil") >= relic.custom.below or not rests.take(player, relic.id, relic.custom.every) then return end
    keeper.pour(player, relic.custom.oil)
    relics.setOff(relic, player)
  end)
end)
