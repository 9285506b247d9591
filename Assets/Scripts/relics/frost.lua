-- Relics of frost. Their numbers are each one's `custom` in Data/relics.toml.

local relics = require("relics")
local rests = require("rests")

local burning, heats = relics.afflicted("fire")
local chilled, colds = relics.afflicted("frost")

relics.rule("base:cracked_crucible", function(relic)
  local opposite = {} ---@type table<string, fun(id: integer): boolean>
  for _, status in ipairs(heats) do opposite[status] = chilled end
  for _, status in ipairs(colds) do opposite[status] = burning end

  relics.onSome("onStatus", function(foe, status)
    local holder = opposite[status] and next(relic.holders)
    if not holder or rests.lasts(holder, relic.id) then return end
    if not game.exists(foe) or not opposite[status](foe) or game.isPlayer(foe) then return end
    rests.start(holder, relic.id, relic.custom.every)
    for spent in pairs(opposite) do game.removeStatus(foe, spent) end
    relics.setOff(relic, holder, game.position(foe))
  end)
end)

relics.rule("base:eaves_icicle", function(relic)
  relics.onKill(relic, chilled, function(player, x, y) relics.setOff(relic, player, x, y) end)
end)
