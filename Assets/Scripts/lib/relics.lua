-- Gives a relic a scripted rule, which costs nothing until a player holds it. Docs/RELICS.md has an example.
-- A step of the ladder is given its rule in the same way: every player holds it.

local keeper = require("keeper")
local rests = require("rests")
local suffers = require("suffers")

local relics = {}

local HEARD = 300
local CUE_LIFT = 56 -- world units, to clear a player's head

---@class Relic
---@field id string
---@field custom table its `custom` table, as the data has it now
---@field effect string? its own, which `relics.cue` plays
---@field holders table<integer, true> the players who hold it
---@field start? fun(relic: Relic) nil once it has run

---@type Relic[]
local ruled = {}

---@param id string
---@return table?
local function definitionOf(id) return game.data("relics." .. id) or game.data("ladder." .. id) end

---@param relic Relic
---@param holders table<integer, true>?
local function hold(relic, holders)
  local definition = holders and definitionOf(relic.id)
  relic.holders = definition and holders or {}
  if not definition then return end
  relic.custom, relic.effect = definition.custom or {}, definition.effect
  local start = relic.start
  relic.start = nil
  if start then start(relic) end
end

local function refresh()
  local holders = {}
  for _, player in ipairs(game.players()) do
    for _, ids in ipairs({ game.relics(player), (game.ladder()) }) do
      for _, id in ipairs(ids) do
        holders[id] = holders[id] or {}
        holders[id][player] = true
      end
    end
  end
  for _, relic in ipairs(ruled) do hold(relic, holders[relic.id]) end
end

---Refreshes only the one relic, so that many can be given in a tick.
---@param player integer
---@param id string
local function changeHands(player, id)
  for _, relic in ipairs(ruled) do
    if relic.id == id then
      relic.holders[player] = game.hasRelic(player, id) or nil
      hold(relic, relic.holders)
    end
  end
end

game.on("onRelic", changeHands)
game.on("onRelicLost", changeHands)
game.on("onPlayerJoin", refresh)
game.on("onLoad", refresh)
game.on("onReload", refresh)

---Calls `start` once, when a player first holds the relic. It registers the rule's hooks, which then ask `relic.holders`.
---@param id string the relic's full id
---@param start fun(relic: Relic)
function relics.rule(id, start)
  if not id:find(":") then error(("relics.rule needs the full id, as in %q"):format("my_mod:" .. id), 2) end
  if not id:find("^base:") and not definitionOf(id) then -- no error, since another mod may have removed it
    game.log(("relics.rule: there is no relic or step %q, so its rule will never run"):format(id))
  end
  ruled[#ruled + 1] = { id = id, custom = {}, holders = {}, start = start }
end

---Calls a function at an interval, for each holder who has not fallen. A relic can have one such function.
---@param relic Relic
---@param seconds number
---@param fn fun(player: integer)
function relics.every(relic, seconds, fn)
  game.timer(relic.id, function()
    for player in pairs(relic.holders) do
      if game.getEntity(player).health.current > 0 then fn(player) end
    end
  end)
  game.every(seconds, relic.id)
end

---Calls a function with each beam of a holder.
---@param relic Relic
---@param fn fun(player: integer, cone: LiveShot, charge: number)
function relics.onBeam(relic, fn)
  game.on("base:beam", function(beam)
    local cone = relic.holders[beam.player] and game.getShot(beam.shot)
    if cone then fn(beam.player, cone, beam.charge) end
  end)
end

---Calls a function with each dash of a holder.
---@param relic Relic
---@param fn fun(player: integer, dash: string)
function relics.onDash(relic, fn)
  game.on("onAbility", function(player, ability)
    if relic.holders[player] and ability == keeper.abilityOf(player, "dash") then fn(player, ability) end
  end)
end

---Calls a function when a holder picks up the relic's `custom.item`.
---@param relic Relic
---@param fn fun(player: integer, amount: number)
function relics.onPickup(relic, fn)
  game.on("onItemPickup", function(player, item, amount)
    if item == relic.custom.item and relic.holders[player] then fn(player, amount) end
  end)
end

---As game.on, for what can happen to a whole tide at once: it tells of only the first few hundred in each tick.
---@param event "onEntityDeath"|"onStatus"
---@param fn function
function relics.onSome(event, fn)
  local left = HEARD
  game.on("onTick", function() left = HEARD end)
  game.on(event --[[@as "onStatus"]], function(...)
    if left == 0 then return end
    left = left - 1
    fn(...)
  end)
end

---Calls a function when a holder kills a foe that `fits`, at most once in the relic's `custom.every` seconds.
---@param relic Relic
---@param fits fun(foe: integer): boolean
---@param fn fun(player: integer, x: number, y: number)
function relics.onKill(relic, fits, fn)
  relics.onSome("onEntityDeath", function(foe, _, killer)
    if relic.holders[killer] and not rests.lasts(killer, relic.id) and not game.isPlayer(foe) and fits(foe) then
      rests.start(killer, relic.id, relic.custom.every)
      fn(killer, game.position(foe))
    end
  end)
end

---Shows and sounds that a relic acts: over a player's head, or at a place.
---@param relic Relic
---@param player integer
---@param x number?
---@param y number?
function relics.cue(relic, player, x, y)
  if not x or not y then
    x, y = game.position(player)
    y = y - CUE_LIFT
  end
  if relic.effect and relic.effect ~= "" then game.effect(relic.effect, x, y) end
end

---Fires a weapon from a place, with its own amount. An area lands there, and projectiles make for the nearest foe.
---@param weapon string
---@param player integer
---@param x number
---@param y number
function relics.fireAt(weapon, player, x, y)
  local attack = { weapon = weapon, owner = player, x = x, y = y, amount = game.data("weapons." .. weapon .. ".amount") or 1 }
  if not (game.data("weapons." .. weapon .. ".behaviour.type") or ""):find("projectile$") then attack.at = { x = x, y = y } end
  game.fire(attack)
end

---Fires the relic's `custom.weapon` from a place, or else from the player, with its cue.
---@param relic Relic
---@param player integer
---@param x number?
---@param y number?
function relics.setOff(relic, player, x, y)
  relics.cue(relic, player, x, y)
  if not x or not y then x, y = game.position(player) end
  relics.fireAt(relic.custom.weapon, player, x, y)
end

---Makes a test for the statuses of a family, such as "fire": whether someone is burning.
---@param family string
---@return fun(id: integer): boolean test
---@return string[] statuses
function relics.afflicted(family)
  local statuses = game.data("families.base:" .. family .. ".custom.statuses") or {}
  return function(id) return suffers(id, statuses) end, statuses
end

---Takes health as a price: past armour and shields, as no hit, and never the last point.
---@param player integer
---@param amount number
function relics.payHealth(player, amount)
  local health = game.getEntity(player).health.current
  if health <= 1 then return end
  game.setEntityField(player, "health", "current", math.max(health - amount, 1))
  game.effect("price_paid", game.position(player))
end

return relics
