-- The rules that characters break, where stats are not enough. Each reads the table of its name in a character's `custom`.

local characters = require("characters")
local keeper = require("keeper")
local stat = require("stats")
local toughness = require("toughness")

characters.rule("ringing", function(rule)
  game.on("base:beam", function(beam)
    local ringing = rule.players[beam.player]
    local ring = ringing and game.getShot(beam.shot)
    if not ring then return end
    game.effect(ringing.effect, ring.x, ring.y)
    game.act({ type = "apply_status", status = ringing.status, radius = ring.area }, beam.player)
  end)
end)

-- shutter.lua leaves such a character's weapons alone.
characters.rule("fires_hidden", function(rule)
  game.on("base:shutter", function(shutter)
    local hidden = rule.players[shutter.player]
    game.removeModifier(shutter.player, "fires_hidden")
    if hidden and shutter.closed then
      game.addModifier(shutter.player, { name = "fires_hidden", stat = "crit_chance", flat = hidden.crit_chance })
    end
  end)
end)

characters.rule("plants", function(rule)
  game.on("base:shutter", function(shutter)
    local player, plants = shutter.player, rule.players[shutter.player]
    if not plants or not shutter.closed then return end
    local own, left = game.custom(player) --[[@as table]], stat(player, "oil") - plants.oil * stat(player, "lamp_cost")
    if left < 0 or game.seconds() < (own.plantsFrom or 0) then return end
    local x, y = game.position(player)
    local lamp = game.spawnEntity(plants.npc, x, y)
    if not lamp then return end
    own.plantsFrom, game.custom(lamp).life = game.seconds() + plants.every, stat(player, "lamp_life")
    game.setStat(player, "oil", left)
    game.effect(plants.effect, x, y)
    game.emit("lamp", { lamp = lamp, player = player, lit = true })
  end)
end)

-- The lantern shows the health above `spared`. What has been poured or burnt since the last tick changes that health.
characters.rule("burns_health", function(rule)
  game.on("onTick", function()
    for player, burns in pairs(rule.players) do
      local own, health = game.custom(player) --[[@as table]], game.getEntity(player).health
      if health.current > 0 then
        local oil, spared = stat(player, "oil"), math.min(burns.spared, health.max / 2)
        local worth = (health.max - spared) / stat(player, "max_oil")
        local current = health.current + (oil - (own.oilShown or oil)) * worth
        current = math.min(math.max(current, math.min(health.current, spared)), health.max)
        if current ~= health.current then game.setEntityField(player, "health", "current", current) end
        game.setStat(player, "oil", (current - spared) / worth)
      end
      own.oilShown = stat(player, "oil")
    end
  end)
end)

characters.rule("circling_beam", function(rule)
  local LASTS = 1 -- seconds; renewed in each tick, so that it goes out by itself if this rule does
  game.on("onTick", function()
    for player, circling in pairs(rule.players) do
      local own, x, y = game.custom(player) --[[@as table]], game.position(player)
      local shot = own.circling and game.getShot(own.circling)
      local angle = game.seconds() / math.max(circling.seconds, 0.1) % 1 * 2 * math.pi
      local area = math.min(game.getLight(player).radius * circling.reach * stat(player, "beam_reach"), 4096)
      if keeper.shuttered(player) or not keeper.up(player) then
        if shot then game.removeEntity(shot.id) end
      elseif not shot then
        own.circling = game.blast({
          weapon = circling.weapon, owner = player, angle = angle, area = area, arc = math.rad(circling.degrees), every = circling.every,
          duration = LASTS, damage = 0,
        })
      else
        local renewed = shot.damage == 0 or shot.age % 1 < 1 / 60
        local power = renewed and toughness() * stat(player, "beam_damage") * (game.data("weapons." .. circling.weapon .. ".damage") or 0)
        game.setShot(shot.id, { x = x, y = y, angle = angle, area = area, duration = shot.age + LASTS, damage = power or nil })
      end
    end
  end)
end)

characters.rule("never_stops", function(rule)
  game.filter("input", function(input)
    if not rule.players[input.player] then return end
    local own = game.custom(input.player) --[[@as table]]
    if input.move.x ~= 0 or input.move.y ~= 0 then own.heading = math.atan2(input.move.y, input.move.x) end
    input.move = { x = math.cos(own.heading or 0), y = math.sin(own.heading or 0) }
  end)
end)

characters.rule("tames", function(rule)
  local LOOK_EVERY, MOST = 0.25, 200 -- seconds; and how many of the wild ones are kept track of
  game.storage.wild = game.storage.wild or {}

  game.on("onEntitySpawn", function(id, type)
    for _, tames in pairs(rule.players) do
      if type == tames.enemy and #game.storage.wild < MOST then return table.insert(game.storage.wild, id) end
    end
  end)

  game.timer("tames", function()
    local wild = game.storage.wild
    for player, tames in pairs(rule.players) do
      local own, playerX, playerY = game.custom(player) --[[@as table]], game.position(player)
      local radius = keeper.up(player) and game.getLight(player).radius or 0
      if radius > 0 and game.seconds() >= (own.callsFrom or 0) then
        local way = math.random() * 2 * math.pi
        own.callsFrom = game.seconds() + tames.every
        game.spawnEntity(tames.enemy, playerX + tames.from * math.cos(way), playerY + tames.from * math.sin(way))
      end
      for i = #wild, 1, -1 do
        local x, y = game.position(wild[i])
        if not x then
          table.remove(wild, i)
        elseif (x - playerX) ^ 2 + (y - playerY) ^ 2 < radius ^ 2 then
          game.removeEntity(table.remove(wild, i))
          game.fire({ weapon = tames.weapon, owner = player, x = x, y = y, amount = 1 })
          game.effect(tames.effect, x, y)
        end
      end
    end
  end)
  game.every(LOOK_EVERY, "tames")
end)

characters.rule("company", function(rule)
  game.timer("company", function()
    for player, company in pairs(rule.players) do
      local own, burnt = game.custom(player) --[[@as table]], 0
      for _, companion in ipairs(own.setOut and {} or company.companions) do game.recruit(player, companion) end
      own.setOut = true
      for _, companion in ipairs(game.companions()) do
        if companion.player == player then burnt = burnt + (game.data("companions." .. companion.type .. ".modifiers.oil_burn.percent") or 0) end
      end
      game.addModifier(player, { name = "company", stat = "oil_burn", percent = -burnt * (1 - company.oil_share), seconds = 1 })
    end
  end)
  game.every(0.5, "company")
end)

-- The deeds that unlock characters, in Data/achievements/characters.toml.

local walk, watch = game.data("achievements.no_loitering.custom") or {}, game.data("achievements.never_out.custom") or {}

game.timer("character_deeds", function()
  for _, player in ipairs(game.players()) do
    local own, x, y = game.custom(player) --[[@as table]], game.position(player)
    own.walked = (x ~= own.walkX or y ~= own.walkY) and (own.walked or 0) + 1 or 0
    own.walkX, own.walkY = x, y
    own.watched = stat(player, "oil") >= stat(player, "max_oil") * (watch.share or 0) and (own.watched or 0) + 1 or 0
    if own.walked == walk.seconds then game.tally("long_walks") end
    if own.watched == watch.seconds then game.tally("long_watches") end
  end
end)
game.every(1, "character_deeds")
