-- Run these with: duskward mod test minimap

test.setup({ invincible = true, stage = "abbey" })

---@param layer "world"|"hud"|"hud_top_right"
---@param color string a name from ui.colors
---@return Drawn[]
local function drawnIn(layer, color)
  local found = {}
  for _, shape in ipairs(test.drawn(layer)) do
    if shape.color == game.data("ui.colors." .. color) then table.insert(found, shape) end
  end
  return found
end

test.case("the map has walls, and an enemy to the east is right of its middle", function()
  local x, y = game.position(game.players()[1])
  game.moveEntity(game.spawnEntity("bat", x, y) or 0, x + 800, y)
  test.equal(#drawnIn("hud_top_right", "map_wall") > 10, true)
  test.near(drawnIn("hud_top_right", "map_enemy")[1].x, 96 + 800 / 16, 3)
end)

test.case("only an enemy that is hurt has a bar", function()
  local x, y = game.position(game.players()[1])
  local slime = game.spawnEntity("slime", x + 100, y) or 0
  test.equal(#test.drawn("world"), 0)
  game.setEntityField(slime, "health", "current", game.getEntity(slime).health.max / 2)
  test.near(drawnIn("world", "map_enemy")[1].width, 12)
end)

test.case("the large map is there while its key is held", function()
  test.equal(#test.drawn("hud"), 0)
  test.hold("map")
  test.wait()
  test.equal(test.drawn("hud")[1].text, "The Drowned Abbey")
end)
