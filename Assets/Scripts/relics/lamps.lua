-- Relics of the lamps. Their numbers are each one's `custom` in Data/relics.toml.

local copies = require("beam_copies")
local keeper = require("keeper")
local relics = require("relics")
local stat = require("stats")

relics.rule("base:watch_wick", function(relic)
  relics.every(relic, 1, function(player)
    local range = game.data("weapons." .. relic.custom.weapon .. ".range") or 0
    for _, lamp in ipairs(keeper.lampsNear(player, relic.custom.range)) do
      local x, y = game.position(lamp)
      local foe = game.nearestEnemy(x, y, range)
      if foe then
        game.fire({ weapon = relic.custom.weapon, owner = player, x = x, y = y, target = foe })
        relics.cue(relic, player, x, y)
      end
    end
  end)
end)

relics.rule("base:powder_horn", function(relic)
  game.on("base:lamp", function(event)
    local holder, x, y = next(relic.holders), game.position(event.lamp)
    if holder and x and not event.lit then
      game.blast({ weapon = relic.custom.weapon, owner = holder, x = x, y = y })
      game.effect(relic.custom.effect, x, y)
      relics.cue(relic, holder, x, y)
    end
  end)
end)

relics.rule("base:long_match", function(relic)
  relics.onBeam(relic, function(player, cone)
    for _, lamp in ipairs(game.findNear(cone.x, cone.y, cone.area, "npc")) do
      local x, y = game.position(lamp)
      local aside = (math.atan2(y - cone.y, x - cone.x) - cone.angle + math.pi) % (2 * math.pi) - math.pi
      local dark = game.hasTag(lamp, "lamp") and not game.hasTag(lamp, "burning")
      if dark and math.abs(aside) <= cone.arc / 2 and game.transform(lamp, relic.custom.becomes) then
        game.custom(lamp).life = stat(player, "lamp_life")
        game.effect(relic.custom.effect, x, y)
        relics.cue(relic, player, x, y)
        game.emit("lamp", { lamp = lamp, player = player, lit = true })
      end
    end
  end)
end)

relics.rule("base:hob_stone", function(relic)
  relics.every(relic, 1, function(player)
    local x, y = game.position(player)
    for _, lamp in ipairs(keeper.lampsNear(player, 600)) do
      local lampX, lampY = game.position(lamp)
      if (lampX - x) ^ 2 + (lampY - y) ^ 2 <= game.getLight(lamp).radius ^ 2 then
        game.addModifier(player, { stat = "oil_burn", flat = -1000, seconds = 1.1, name = "hob_stone" })
        game.heal(player, relic.custom.health)
        return relics.cue(relic, player)
      end
    end
  end)
end)

relics.rule("base:signal_mirror", function(relic)
  relics.onBeam(relic, function(player, cone)
    for i, lamp in ipairs(keeper.lampsNear(player, relic.custom.range)) do
      if i > relic.custom.lamps then return end
      local x, y = game.position(lamp)
      copies.echo(cone, x, y, relic.custom)
      relics.cue(relic, player, x, y)
    end
  end)
end)
