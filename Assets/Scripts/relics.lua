-- The rules of those relics that need more than data. Their numbers are each one's `custom` in Data/relics.toml.

local relics = require("relics")
local twinBeam = require("twin_beam")

relics.rule("base:iron_spur", function(relic)
  game.on("onAbility", function(player, ability)
    if not relic.holders[player] or ability ~= relics.abilityOf(player, "dash") then return end
    for _, weapon in ipairs(game.weapons(player)) do
      game.setWeaponCooldown(player, weapon.id, math.max((game.weaponCooldown(player, weapon.id) or 0) - relic.custom.seconds, 0))
    end
  end)
end)

relics.rule("base:felt_slippers", function(relic)
  game.on("onAbility", function(player, ability)
    if relic.holders[player] and relics.shuttered(player) and ability == relics.abilityOf(player, "dash") then
      game.setAbilityCooldown(player, ability, math.min(game.abilityCooldown(player, ability), relic.custom.seconds))
    end
  end)
end)

relics.rule("base:banked_coal", function(relic)
  relics.every(relic, 0.25, function(player)
    if relics.shuttered(player) then relics.pour(player, relic.custom.oil * 0.25) end
  end)
end)

relics.rule("base:back_glass", function(relic)
  game.on("base:beam", function(beam)
    if relic.holders[beam.player] then twinBeam(beam.shot, { turn = math.pi, damage = relic.custom.damage }) end
  end)
end)

relics.rule("base:tallow", function(relic)
  game.on("base:beam", function(beam)
    local cone = relic.holders[beam.player] and game.getShot(beam.shot)
    if not cone then return end
    for pool = 1, relic.custom.pools do
      local distance = cone.area * pool / (relic.custom.pools + 1)
      local at = { x = cone.x + distance * math.cos(cone.angle), y = cone.y + distance * math.sin(cone.angle) }
      game.fire({ weapon = relic.custom.weapon, owner = beam.player, at = at, amount = 1 })
    end
  end)
end)

relics.rule("base:drip_pan", function(relic)
  local pans = {} ---@type table<integer, { ends: number, kills: integer }>
  game.on("base:beam", function(beam)
    if relic.holders[beam.player] then pans[beam.player] = { ends = game.seconds() + relic.custom.seconds, kills = relic.custom.kills } end
  end)
  game.on("onEntityDeath", function(_, _, killer)
    local pan = killer and pans[killer]
    if not pan then return end
    if pan.kills > 0 and game.seconds() <= pan.ends then
      pan.kills = pan.kills - 1
      relics.pour(killer, relic.custom.oil)
    else
      pans[killer] = nil
    end
  end)
end)

relics.rule("base:watch_wick", function(relic)
  relics.every(relic, 1, function(player)
    local playerX, playerY = game.position(player)
    local range = game.data("weapons." .. relic.custom.weapon .. ".range") or 0
    for _, lamp in ipairs(game.findNear(playerX, playerY, relic.custom.range, "npc")) do
      local x, y = game.position(lamp)
      local foe = game.hasTag(lamp, "burning") and game.nearestEnemy(x, y, range)
      if foe then game.fire({ weapon = relic.custom.weapon, owner = player, x = x, y = y, target = foe }) end
    end
  end)
end)

relics.rule("base:powder_horn", function(relic)
  game.on("base:lamp", function(event)
    local holder, x, y = next(relic.holders), game.position(event.lamp)
    if holder and x and not event.lit then
      game.blast({ weapon = relic.custom.weapon, owner = holder, x = x, y = y })
      game.effect(relic.custom.effect, x, y)
    end
  end)
end)
