-- Relics of standing still. Their numbers are each one's `custom` in Data/relics.toml.

local keeper = require("keeper")
local relics = require("relics")

local LOOK_EVERY = 0.25 -- seconds

---Times how long each holder has stood, and tells a function of it at each look.
---@param relic Relic
---@param fn fun(player: integer, seconds: number)
---@return table<integer, number> stood
local function timeStanding(relic, fn)
  local stood = {}
  relics.every(relic, LOOK_EVERY, function(player)
    stood[player] = keeper.still(player) and (stood[player] or 0) + LOOK_EVERY or 0
    fn(player, stood[player])
  end)
  return stood
end

relics.rule("base:pilgrims_stool", function(relic)
  timeStanding(relic, function(player, seconds)
    if seconds == 2 * LOOK_EVERY then relics.cue(relic, player) end
  end)
end)

relics.rule("base:vigil_candle", function(relic)
  timeStanding(relic, function(player, seconds)
    game.removeModifier(player, "vigil_light")
    if seconds == 0 then return end
    local percent = relic.custom.percent * math.min(seconds / math.max(relic.custom.seconds, LOOK_EVERY), 1)
    game.addModifier(player, { stat = "lantern_radius", percent = percent, seconds = 0.3, name = "vigil_light" })
    game.addModifier(player, { stat = "oil_burn", flat = -1000, seconds = 0.3, name = "vigil_oil" })
    if seconds == 4 * LOOK_EVERY then relics.cue(relic, player) end
  end)
end)

local crack = function(_) end

---@param player integer?
game.action("crack_shell", function(player) crack(player) end)

relics.rule("base:snail_shell", function(relic)
  local function shelled(player) return (game.statusStacks(player, relic.custom.status) or 0) > 0 end
  local stood = timeStanding(relic, function(player, seconds)
    if not shelled(player) then
      if seconds < relic.custom.seconds then return end
      relics.cue(relic, player)
    end
    game.applyStatus(player, relic.custom.status)
  end)
  crack = function(player)
    if not relic.holders[player] then return end
    stood[player] = 0
    if game.removeStatus(player, relic.custom.status) then relics.cue(relic, player, game.position(player)) end
  end
  game.draw("world", function(g)
    for player in pairs(relic.holders) do
      local x, y = game.position(player)
      if shelled(player) then g.circle(x, y, 34, relic.custom.color, 2) end
    end
  end)
end)
