-- Every .lua file in Scripts/ runs. Save this one, and the running game follows.
-- A line that starts with -- is a note for you.

local BOUNTY = 5 -- gold for each wolf

-- The game calls this function whenever something dies.
game.on("onEntityDeath", function(_, type)
  if type == "MOD_ID:wolf" then
    game.setGold(game.gold() + BOUNTY)
    game.storage.wolves = (game.storage.wolves or 0) + 1 -- game.storage is saved with the run
  end
end)

-- What this function returns is shown in the top right corner.
game.ui.slot("hud_top_right", function()
  return "Wolves slain: " .. (game.storage.wolves or 0)
end)
