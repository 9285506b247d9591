-- Counts the deeds that several achievements share, and that the game does not count by itself.

local keeper = require("keeper")

game.on("onAbility", function(player, ability)
  if game.isPlayer(player) and ability == keeper.abilityOf(player, "dash") then game.tally("dashes") end
end)

game.on("base:lamp", function(lamp)
  if lamp.lit and lamp.player then game.tally("lamps_lit") end
end)

game.on("onRelic", function(_, relic)
  if game.data("relics." .. relic .. ".pool") == "bargain" then game.tally("bargains") end
end)

local function slainByBeams() return game.tallied("slain_with", "base:lantern_beam") end

-- "best_beam" is the most that one beam has slain. Beams that overlap share their dead.
---@param beam { shot: integer, before: number }
game.timer("count_beam", function(beam)
  if game.exists(beam.shot) then return game.after(0.2, "count_beam", beam) end
  local more = slainByBeams() - beam.before - game.tallied("tally", "best_beam")
  if more > 0 then game.tally("best_beam", more) end
end)

game.on("base:beam", function(beam) game.after(0.2, "count_beam", { shot = beam.shot, before = slainByBeams() }) end)
