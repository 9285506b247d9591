-- A minimap in the HUD, a large one while its key is held, and health bars.

local SIZE, SCALE = 192, 1 / 16 -- screen units, and how many of them stand for a world unit

---Draws the map round the players in a square.
---@param g Canvas
---@param left number
---@param top number
---@param size number
---@param scale number
local function map(g, left, top, size, scale)
  g.rect(left, top, size, size, "shade")
  g.rect(left, top, size, size, "faint", 2)
  g.clip(left + 2, top + 2, size - 4, size - 4)

  -- From here on, places are those of the world. Moving by whole art pixels keeps the walls from shimmering.
  local view = game.view()
  local x, y = (view.x + view.width / 2) * scale, (view.y + view.height / 2) * scale
  g.transform(left + size / 2 - 2 * math.floor(x / 2), top + size / 2 - 2 * math.floor(y / 2), scale)
  g.walls("map_wall")
  g.rect(view.x, view.y, view.width, view.height, "map_view", 2)
  g.dots("pickup", "xp", 2)
  g.dots("enemy", "map_enemy", 32 * scale)
  g.dots("npc", "gold", 64 * scale)
  g.dots("player", "ink", 10)
  g.dots("player", "bright", 6)
end

game.draw("hud_top_right", function(g) map(g, 0, 0, SIZE, SCALE) end, SIZE, SIZE)

game.draw("hud", function(g)
  for _, player in ipairs(game.players()) do
    if game.input(player).held.map then
      local left, top = (g.width - 3 * SIZE) / 2, 100
      g.text(game.data("stages." .. game.stage() .. ".display_name"), left, top - 30, "gold")
      return map(g, left, top, 3 * SIZE, 2 * SCALE)
    end
  end
end)

game.draw("world", function(g) g.healthBars(24, 2, "map_enemy", "ink") end)
