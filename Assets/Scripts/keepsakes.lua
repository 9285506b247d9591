-- What Leere's quest counts, and the rules of the keepsakes that the quests end in. Their numbers are in Data/relics/keepsakes.toml.

local keeper = require("keeper")
local relics = require("relics")

game.on("base:shutter", function(shutter)
  local closedAt = game.storage.closedAt or {} ---@type table<integer, number>
  local since = closedAt[shutter.player]
  if since and not shutter.closed then game.tally("seconds_shuttered", game.seconds() - since) end
  closedAt[shutter.player] = shutter.closed and game.seconds() or nil
  game.storage.closedAt = closedAt
end)

relics.rule("base:berthes_plums", function(relic)
  game.on("onTimeChange", function()
    for player in pairs(relic.holders) do
      local health = game.getEntity(player).health
      if health.current > 0 then
        game.heal(player, health.max * relic.custom.percent / 100)
        game.effect(relic.custom.effect, game.position(player))
      end
    end
  end)
end)

relics.rule("base:guild_taper", function(relic)
  game.on("base:lamp", function(lamp)
    if not (lamp.lit and relic.holders[lamp.player]) then return end
    game.act({ type = "shield", seconds = relic.custom.seconds }, lamp.player)
    game.effect(relic.custom.effect, game.position(lamp.player))
  end)
end)

relics.rule("base:leeres_lullaby", function(relic)
  relics.every(relic, 0.5, function(player)
    if keeper.shuttered(player) then game.act({ type = "apply_status", status = relic.custom.status, radius = relic.custom.radius }, player) end
  end)
end)
