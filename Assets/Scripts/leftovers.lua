-- Takes back what a base script has left in the world, when an edit or a mod switches it off in mid-night.

local running = require("running")

---@param ids integer[]
local function remove(ids)
  for _, id in ipairs(ids) do
    if game.exists(id) then game.removeEntity(id) end
  end
end

---@param player integer
local function restoreLantern(player)
  local own = game.custom(player) --[[@as table]]
  if own.radius and not running.oil then
    own.radius, own.wanted = nil, nil
    game.setLight(player)
  end
  if own.shutter and not running.shutter then
    own.shutter = nil
    game.setStat(player, "charge", 0)
  end
end

local function clearUp()
  local storage = game.storage
  for _, player in ipairs(game.players()) do restoreLantern(player) end
  if storage.tide and not running.tides then
    storage.tide = nil
    game.setFlag("tide", false)
  end
  if storage.finale and not running.dawn then
    remove({ storage.finale.beacon })
    storage.finale = nil
  end
  if storage.events and not running.events then
    local calls = storage.events.calls
    calls[#calls + 1], storage.events.active = storage.events.active, nil
    while #calls > 0 do remove(table.remove(calls).things) end
  end
end

game.on("onReload", clearUp)
game.on("onLoad", clearUp)
