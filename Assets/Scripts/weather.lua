-- The weather that the seed draws for a stage, and the lightning of a weather's `custom` table.

local lots = require("lots")
local tuning = require("tuning")

---Tells whether the stage leaves its weather to the seed: nobody has given it another, or a forecast for the night.
---@param rules { first: string }
---@return boolean
local function leftToChance(rules)
  local stage = game.data("stages." .. game.stage())
  local dawn, forecast = next(stage.forecast or {})
  return forecast ~= nil and next(stage.forecast, dawn) == nil and tonumber(dawn) == game.data("daynight.end_hour")
    and (stage.weather == rules.first or stage.weather == "base:" .. rules.first)
end

game.on("onTimeChange", function(hour)
  local rules = tuning.stage.weather
  if not rules or not leftToChance(rules) then return end
  local due = game.data("daynight.start_hour") + 1
  for _, spell in ipairs(lots("weather").shuffle(rules.spells)) do
    local now = game.weather()
    if due % 24 == hour and now ~= spell.weather and now ~= "base:" .. spell.weather then game.setWeather(spell.weather) end
    due = due + spell.hours
  end
end)

---@class Lightning
---@field weapon string an id from Data/weapons.toml, for its look and numbers
---@field chance number in each second, from 0 to 1
---@field range number how far from the middle of the view it finds an enemy

game.timer("lightning", function()
  local weather = game.data("weather." .. game.weather())
  local lightning = weather and weather.custom and weather.custom.lightning ---@type Lightning?
  if not lightning or math.random() >= lightning.chance then return end

  local view, angle = game.view(), math.random() * 2 * math.pi
  local reach = lightning.range / 2
  local enemy, x, y = game.nearestEnemy(
    view.x + view.width / 2 + reach * math.cos(angle), view.y + view.height / 2 + reach * math.sin(angle), reach)
  if enemy then game.blast({ weapon = lightning.weapon, x = x, y = y }) end
end)

game.every(1, "lightning")
