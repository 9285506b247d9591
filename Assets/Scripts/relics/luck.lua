-- Relics of critical hits. Their numbers are each one's `custom` in Data/relics.toml.

local relics = require("relics")

relics.rule("base:owls_eye", function(relic)
  game.timer("owls_eye", function(player)
    if not relic.holders[player] then return end
    game.addModifier(player, { stat = "crit_chance", flat = 1, seconds = relic.custom.seconds, name = "owls_eye" })
    relics.cue(relic, player)
  end)
  relics.onBeam(relic, function(player, cone, charge)
    if charge >= 1 then game.after(cone.duration, "owls_eye", player) end
  end)
end)
