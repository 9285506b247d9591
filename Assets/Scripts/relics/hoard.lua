-- Relics of gems and gold. Their numbers are each one's `custom` in Data/relics.toml.

local relics = require("relics")
local rests = require("rests")

relics.rule("base:bad_penny", function(relic)
  relics.onPickup(relic, function(player)
    if not rests.take(player, relic.id, relic.custom.every) then return end
    relics.setOff(relic, player)
  end)
end)

relics.rule("base:magpies_nest", function(relic)
  local gems = {} ---@type table<integer, integer>
  relics.onPickup(relic, function(player)
    gems[player] = (gems[player] or 0) + 1
    if gems[player] < relic.custom.count or rests.lasts(player, relic.id) then return end
    gems[player] = 0
    rests.start(player, relic.id, relic.custom.every)
    relics.setOff(relic, player)
  end)
end)

relics.rule("base:wergild", function(relic)
  game.filter("death", function(death)
    local player, terms = death.entity, relic.custom
    if not relic.holders[player] or game.custom(player).wergildPaid or game.gold() < terms.gold then return end
    game.custom(player).wergildPaid = true
    game.setGold(game.gold() - terms.gold)
    game.act({ type = "heal", percent = terms.percent }, player)
    game.act({ type = "shield", seconds = terms.shield }, player)
    relics.cue(relic, player)
    return false
  end)
end)
