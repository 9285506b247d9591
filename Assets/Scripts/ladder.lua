-- The rules of those steps of the ladder that need more than data. Their numbers are each one's `custom` in Data/ladder.toml.

local keeper = require("keeper")
local relics = require("relics")
local stat = require("stats")

---Brings a step's enemies, on an arc at its distance from a place.
---@param step Relic
---@param x number
---@param y number
---@param angle number
local function rouse(step, x, y, angle)
  local terms = step.custom
  for i = 1, terms.count do
    local way = angle + 0.3 * (i - (terms.count + 1) / 2)
    local toX, toY = x + terms.distance * math.cos(way), y + terms.distance * math.sin(way)
    game.spawnEntity(terms.enemy, toX, toY)
    game.effect(terms.effect, toX, toY)
  end
end

relics.rule("base:hourly_draught", function(step)
  game.on("onTimeChange", function()
    if game.seconds() == 0 then return end
    for player in pairs(step.holders) do
      keeper.pour(player, -step.custom.oil)
      game.act({ type = "snuff", radius = 100000, seconds = 100000 }, player)
      game.effect(step.custom.effect, game.position(player))
    end
  end)
end)

relics.rule("base:light_sleepers", function(step)
  game.on("base:beam", function(beam)
    local x, y = game.position(beam.player)
    if step.holders[beam.player] then rouse(step, x, y, beam.angle + math.pi) end
  end)
end)

relics.rule("base:snuffers_round", function(step)
  game.on("base:lamp", function(event)
    local x, y = game.position(event.lamp)
    if x and event.lit and step.holders[event.player] then rouse(step, x, y, math.random() * 2 * math.pi) end
  end)
end)

relics.rule("base:reading_light", function(step)
  game.filter("cards", function(offer)
    while step.holders[offer.player] and stat(offer.player, "oil") < step.custom.oil and #offer.cards > step.custom.cards do
      table.remove(offer.cards)
    end
  end)
end)

relics.rule("base:two_by_two", function(step)
  game.storage.twins = game.storage.twins or {}
  local twins = game.storage.twins ---@type table<integer, true?>
  game.on("base:elite", function(elite)
    local first = next(step.holders) and game.getEntity(elite.id)
    local id = first and game.spawnEntity(first.type, first.position.x + 2 * first.radius, first.position.y)
    if not first or not id then return end
    twins[id] = true
    game.setEntityField(id, "health", "max", first.health.max * step.custom.health)
    game.setSprite(id, { tint = step.custom.tint })
  end)
  game.filter("drops", function(loot)
    if not twins[loot.entity] then return end
    twins[loot.entity] = nil
    return false
  end)
end)

relics.rule("base:hot_shutter", function(step)
  ---@param player integer
  ---@return number seconds for which their shutter is still jammed
  local function jammed(player) return step.holders[player] and (game.custom(player).jammedUntil or 0) - game.seconds() or 0 end

  game.on("base:beam", function(beam) game.custom(beam.player).jammedUntil = game.seconds() + step.custom.seconds end)
  game.filter("input", function(input)
    if not input.held.shutter or jammed(input.player) <= 0 then return end
    input.held.shutter = false
    local own = game.custom(input.player) --[[@as table]]
    if own.rattled ~= own.jammedUntil then game.effect(step.custom.effect, game.position(input.player)) end
    own.rattled = own.jammedUntil
  end)
  game.draw("world", function(g)
    local bar = step.custom.bar
    for player in pairs(step.holders) do
      local left, x, y = jammed(player), game.position(player)
      if left > 0 then g.bar(x - bar.size[1] / 2, y + bar.drop, bar.size[1], bar.size[2], left / step.custom.seconds, bar.color, bar.back) end
    end
  end)
end)

relics.rule("base:brackish_oil", function(step)
  relics.every(step, 1, function(player)
    if game.flag("tide") then game.addModifier(player, { stat = "oil_gain", percent = step.custom.percent, seconds = 1.1, name = "brackish_oil" }) end
  end)
end)

relics.rule("base:dark_mends", function(step)
  game.storage.mending = game.storage.mending or {}
  local elites = game.storage.mending ---@type integer[]

  ---@param id integer
  local function mend(id)
    local health, x, y = game.getEntity(id).health, game.position(id)
    if health.current >= health.max or game.isLit(x, y) then return end
    game.heal(id, health.max * step.custom.percent / 100)
    game.effect(step.custom.effect, x, y)
  end

  game.on("base:elite", function(elite) table.insert(elites, elite.id) end)
  game.timer(step.id, function()
    if not next(step.holders) then return end
    for _, boss in ipairs(game.bosses()) do mend(boss) end
    for i = #elites, 1, -1 do
      if game.exists(elites[i]) then mend(elites[i]) else table.remove(elites, i) end
    end
  end)
  game.every(1, step.id)
end)

relics.rule("base:cold_wick", function(step)
  relics.every(step, 1, function(player)
    if stat(player, "oil") < step.custom.dry_below then relics.payHealth(player, step.custom.health) end
  end)
end)

relics.rule("base:seen_from_afar", function(step)
  relics.every(step, 1, function(player)
    if math.floor(game.seconds() + 0.5) % step.custom.every >= 1 or keeper.shuttered(player) then return end
    local x, y = game.position(player)
    game.blast({ weapon = step.custom.weapon, x = x, y = y, hostile = true, delay = step.custom.delay, damage = step.custom.damage })
  end)
end)
