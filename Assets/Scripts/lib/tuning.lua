-- The `custom` tables that shape a night. When one of them changes, the scripts start again and read it anew.

local night = game.data("stages." .. game.stage() .. ".custom.night") or {}
local inherited = (night.only_on or "") ~= "" and night.only_on ~= game.stage()

return {
  stage = inherited and {} or night, ---@type table
  spawning = game.data("spawning.custom") or {}, ---@type table
}
