-- The `custom` tables that shape a night. When one of them changes, the scripts start again and read it anew.

return {
  stage = game.data("stages." .. game.stage() .. ".custom.night") or {}, ---@type table
  spawning = game.data("spawning.custom") or {}, ---@type table
}
