-- A button on the title screen that gives everybody the same arena for a day.

game.ui.slot("main_menu_buttons", function()
  return { text = game.data("ui.labels.arena_daily"), button = "daily" }
end)

game.ui.button("daily", function()
  local digits = (game.date() or "0"):gsub("-", "") -- 2026-12-31 gives the seed 20261231
  game.startRun({ mode = "arena", character = "warden", difficulty = "dusk", seed = tonumber(digits) })
end)
