-- Relics of the beam. Their numbers are each one's `custom` in Data/relics.toml.

local copies = require("beam_copies")
local relics = require("relics")

relics.rule("base:back_glass", function(relic)
  relics.onBeam(relic, function(player, cone)
    copies.twin(cone.id, { turn = math.pi, damage = relic.custom.damage })
    relics.cue(relic, player)
  end)
end)

relics.rule("base:crooked_lens", function(relic)
  relics.onBeam(relic, function(player, cone)
    local distance = cone.area * relic.custom.at
    local x, y = cone.x + distance * math.cos(cone.angle), cone.y + distance * math.sin(cone.angle)
    copies.echo(cone, x, y, relic.custom)
    relics.cue(relic, player, x, y)
  end)
end)

relics.rule("base:bellows", function(relic)
  game.timer("bellows", function(player)
    if not relic.holders[player] then return end
    for _, weapon in ipairs(game.weapons(player)) do game.fire({ weapon = weapon.id, owner = player }) end
    relics.cue(relic, player)
  end)
  relics.onBeam(relic, function(player, _, charge)
    if charge < 1 then return end
    for volley = 1, relic.custom.volleys do game.after(volley * relic.custom.apart, "bellows", player) end
  end)
end)
