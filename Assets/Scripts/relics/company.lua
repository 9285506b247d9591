-- Relics of company. Their numbers are each one's `custom` in Data/relics.toml.

local copies = require("beam_copies")
local keeper = require("keeper")
local relics = require("relics")

relics.rule("base:spare_lantern", function(relic)
  local hid = {} ---@type table<integer, number[]?> where each last closed the shutter
  game.on("base:shutter", function(shutter)
    if shutter.closed then hid[shutter.player] = { game.position(shutter.player) } end
  end)
  relics.onBeam(relic, function(player, cone)
    local places = {}
    for i, companion in ipairs(keeper.company(player)) do places[i] = { game.position(companion) } end
    for _, place in ipairs(#places > 0 and places or { hid[player] }) do
      copies.echo(cone, place[1], place[2], relic.custom)
      relics.cue(relic, player, place[1], place[2])
    end
  end)
end)

relics.rule("base:muster_drum", function(relic)
  game.on("onAbility", function(player, ability)
    if not relic.holders[player] or ability ~= keeper.abilityOf(player, "ability") then return end
    relics.setOff(relic, player)
    for _, companion in ipairs(keeper.company(player)) do relics.setOff(relic, player, game.position(companion)) end
  end)
end)
