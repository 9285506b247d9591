-- Relics of blood. Their numbers are each one's `custom` in Data/relics.toml.

local relics = require("relics")

local bleeding = relics.afflicted("blood")

relics.rule("base:leech_jar", function(relic)
  relics.onKill(relic, bleeding, function(player)
    if game.heal(player, relic.custom.health) > 0 then relics.cue(relic, player) end
  end)
end)

relics.rule("base:fleam", function(relic)
  relics.onDash(relic, function(player)
    local terms, x, y = relic.custom, game.position(player)
    local left = terms.foes
    for _, foe in ipairs(game.findNear(x, y, terms.range)) do
      if left <= 0 then return end
      if bleeding(foe) then
        left = left - 1
        relics.cue(relic, player, game.position(foe))
        game.damage(foe, math.min(game.getEntity(foe).health.max * terms.percent / 100, terms.most), player, terms.weapon)
      end
    end
  end)
end)
