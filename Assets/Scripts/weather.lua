-- Weather that does more than Data/weather.toml has fields for: lightning, set in its `custom` table.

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
