-- Gives a relic a scripted rule, which costs nothing until a player holds it. Docs/RELICS.md has an example.
-- A step of the ladder is given its rule in the same way: every player holds it.

local relics = {}

---@class Relic
---@field id string
---@field custom table its `custom` table, as the data has it now
---@field holders table<integer, true> the players who hold it
---@field start? fun(relic: Relic) nil once it has run

---@type Relic[]
local ruled = {}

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
  for _, relic in ipairs(ruled) do
    local definition = holders[relic.id] and (game.data("relics." .. relic.id) or game.data("ladder." .. relic.id))
    relic.holders = definition and holders[relic.id] or {}
    if definition then
      relic.custom = definition.custom or {}
      local start = relic.start
      relic.start = nil
      if start then start(relic) end
    end
  end
end

game.on("onPlayerJoin", refresh)
game.on("onRelic", refresh)
game.on("onRelicLost", refresh)
game.on("onLoad", refresh)
game.on("onReload", refresh)

---Calls `start` once, when a player first holds the relic. It registers the rule's hooks, which then ask `relic.holders`.
---@param id string the relic's full id
---@param start fun(relic: Relic)
function relics.rule(id, start)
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

---Takes health as a price: past armour and shields, as no hit, and never the last point.
---@param player integer
---@param amount number
function relics.payHealth(player, amount)
  local health = game.getEntity(player).health.current
  if health <= 1 then return end
  game.setEntityField(player, "health", "current", math.max(health - amount, 1))
  game.effect("price_paid", game.position(player))
end

---@param player integer
---@param amount number of oil; below 0 it is taken out
function relics.pour(player, amount) game.act({ type = "base:oil", amount = amount }, player) end

---@param player integer
---@return boolean closed whether their shutter is
function relics.shuttered(player) return (game.statusStacks(player, "base:shuttered") or 0) > 0 end

---@param player integer
---@param which "dash"|"ability"
---@return string? ability its full id
function relics.abilityOf(player, which)
  local own = game.data("characters." .. game.getEntity(player).type .. "." .. which)
  if own and own ~= "" then return own end
  return which == "dash" and game.data("player.dash") or nil
end

return relics
