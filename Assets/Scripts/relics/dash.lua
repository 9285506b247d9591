-- Relics of the dash. Their numbers are each one's `custom` in Data/relics.toml.

local keeper = require("keeper")
local relics = require("relics")

relics.rule("base:iron_spur", function(relic)
  relics.onDash(relic, function(player)
    for _, weapon in ipairs(game.weapons(player)) do
      game.setWeaponCooldown(player, weapon.id, math.max((game.weaponCooldown(player, weapon.id) or 0) - relic.custom.seconds, 0))
    end
    relics.cue(relic, player)
  end)
end)

relics.rule("base:felt_slippers", function(relic)
  relics.onDash(relic, function(player, dash)
    if not keeper.shuttered(player) then return end
    game.setAbilityCooldown(player, dash, math.min(game.abilityCooldown(player, dash), relic.custom.seconds))
    relics.cue(relic, player)
  end)
end)

relics.rule("base:hares_foot", function(relic)
  relics.onPickup(relic, function(player)
    local dash = keeper.abilityOf(player, "dash")
    if not dash or game.abilityCooldown(player, dash) == 0 then return end
    game.setAbilityCooldown(player, dash, 0)
    relics.cue(relic, player)
  end)
end)
