-- The halves of Leere's bargains that need more than data. Their numbers are each one's `custom` in Data/relics/bargains.toml.

local copies = require("beam_copies")
local keeper = require("keeper")
local relics = require("relics")
local stat = require("stats")

---@param seconds number
---@return boolean due true for one second in each of these many
local function onceIn(seconds) return math.floor(game.seconds()) % seconds < 1 end

relics.rule("base:warmth", function(relic)
  game.on("onHeal", function(player, amount)
    if relic.holders[player] then relics.payHealth(player, amount * relic.custom.share) end
  end)
end)

relics.rule("base:red_oil", function(relic)
  relics.every(relic, 1, function(player)
    local terms = relic.custom
    local low = stat(player, "oil") < stat(player, "max_oil") * terms.below
    if low and game.getEntity(player).health.current - terms.health >= terms.spares then
      keeper.pour(player, terms.oil)
      relics.payHealth(player, terms.health)
    end
  end)
end)

relics.rule("base:lighthouse", function(relic)
  game.on("base:beam", function(beam)
    if not relic.holders[beam.player] then return end
    game.addModifier(beam.player, { stat = "move_speed", percent = -1000, seconds = relic.custom.seconds, name = "lighthouse" })
  end)
end)

relics.rule("base:shadow", function(relic)
  relics.every(relic, 0.5, function(player)
    local cost = relic.custom.oil * 0.5
    if keeper.shuttered(player) and stat(player, "oil") >= cost then
      keeper.pour(player, -cost)
      game.fire({ weapon = relic.custom.weapon, owner = player })
    end
  end)
end)

relics.rule("base:cold_light", function(relic)
  game.on("base:beam", function(beam)
    if not relic.holders[beam.player] then return end
    copies.twin(beam.shot, { weapon = relic.custom.weapon, every = relic.custom.every, damage = 0 })
    relics.payHealth(beam.player, relic.custom.health)
  end)
end)

relics.rule("base:gleaning", function(relic)
  game.on("base:beam", function(beam)
    if relic.holders[beam.player] then game.act({ type = "gather" }, beam.player) end
  end)
end)

relics.rule("base:lamp_wed", function(relic)
  game.on("base:lamp", function(event)
    local lamp = game.custom(event.lamp)
    if not lamp then return end
    if not event.lit and relic.holders[lamp.wed] then relics.payHealth(lamp.wed, relic.custom.health) end
    lamp.wed = event.lit and relic.holders[event.player] and event.player or nil
  end)
end)

relics.rule("base:blink", function(relic)
  game.filter("input", function(input)
    if relic.holders[input.player] and game.seconds() % relic.custom.every >= relic.custom.every - relic.custom.seconds then
      input.held.shutter = true
    end
  end)
end)

relics.rule("base:rest", function(relic)
  local stood = {} ---@type table<integer, boolean?> at the last look; so turning round costs nothing
  relics.every(relic, 0.5, function(player)
    local stands = keeper.still(player)
    if stands and stood[player] then relics.payHealth(player, relic.custom.health * 0.5) end
    stood[player] = stands
  end)
end)

relics.rule("base:fare", function(relic)
  relics.onPickup(relic, function(player, amount) game.heal(player, amount * relic.custom.health) end)
end)

relics.rule("base:choice", function(relic)
  game.on("onLevelUp", function(player, level)
    if relic.holders[player] and level % relic.custom.every == 0 then game.act({ type = "level_up" }, player) end
  end)
  game.filter("cards", function(offer)
    while relic.holders[offer.player] and #offer.cards > relic.custom.cards do
      table.remove(offer.cards)
    end
  end)
end)

relics.rule("base:spare_grave", function(relic)
  game.on("onTimeChange", function()
    for player in pairs(relic.holders) do
      relics.payHealth(player, game.getEntity(player).health.current * relic.custom.percent / 100)
    end
  end)
end)

relics.rule("base:name", function(relic)
  game.filter("input", function(input)
    if relic.holders[input.player] then input.held.ability = false end
  end)
  relics.every(relic, 0.25, function(player) -- so that the HUD shows it as not ready
    local ability = keeper.abilityOf(player, "ability")
    if ability then game.setAbilityCooldown(player, ability, game.data("abilities." .. ability .. ".cooldown") or 0) end
  end)
end)

relics.rule("base:weather", function(relic)
  relics.every(relic, 1, function(player)
    local stray, x, y = relic.custom.stray, game.position(player)
    if onceIn(relic.custom.every) and game.nearestEnemy(x, y, game.data("weapons." .. relic.custom.weapon .. ".range") or 0) then
      game.fire({ weapon = relic.custom.weapon, owner = player, amount = 1 })
    end
    if onceIn(stray.every) then game.blast({ weapon = stray.weapon, x = x, y = y, hostile = true, delay = stray.delay }) end
  end)
end)

relics.rule("base:hunger", function(relic)
  local fed = {} ---@type table<integer, true?>
  game.on("onEntityDeath", function(_, _, killer)
    if relic.holders[killer] then fed[killer] = true end
  end)
  relics.every(relic, 1, function(player)
    if fed[player] then game.heal(player, relic.custom.heals) else relics.payHealth(player, relic.custom.costs) end
    fed[player] = nil
  end)
end)
