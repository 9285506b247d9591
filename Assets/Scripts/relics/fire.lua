-- Relics of fire. Their numbers are each one's `custom` in Data/relics.toml.

local relics = require("relics")

local burning = relics.afflicted("fire")

relics.rule("base:tallow", function(relic)
  relics.onBeam(relic, function(player, cone)
    for pool = 1, relic.custom.pools do
      local distance = cone.area * pool / (relic.custom.pools + 1)
      relics.fireAt(relic.custom.weapon, player, cone.x + distance * math.cos(cone.angle), cone.y + distance * math.sin(cone.angle))
    end
    relics.cue(relic, player)
  end)
end)

relics.rule("base:tinder_fungus", function(relic)
  relics.onBeam(relic, function(player) relics.setOff(relic, player) end)
end)

relics.rule("base:dry_heather", function(relic)
  relics.onKill(relic, burning, function(player, x, y) relics.setOff(relic, player, x, y) end)
end)

relics.rule("base:skull_candle", function(relic)
  game.storage.candles = game.storage.candles or {}
  local candles = game.storage.candles ---@type integer[]
  relics.onSome("onStatus", function(foe)
    local holder = #candles < relic.custom.most and next(relic.holders)
    if holder and game.exists(foe) and burning(foe) and not game.isPlayer(foe) and game.getLight(foe).radius == 0 then
      game.setLight(foe, relic.custom.light)
      table.insert(candles, foe)
      relics.cue(relic, holder, game.position(foe))
    end
  end)
  -- Not relics.every: the lights must go out even once nobody holds it.
  game.timer(relic.id, function()
    for i = #candles, 1, -1 do
      local alive = game.exists(candles[i])
      if not (alive and burning(candles[i])) then
        if alive then game.setLight(candles[i]) end
        table.remove(candles, i)
      end
    end
  end)
  game.every(0.25, relic.id)
end)
