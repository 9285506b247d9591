local dig = require("maze")

local PASSAGE, WALL = 128, 64 -- world units
local PITCH = PASSAGE + WALL
local CARPET = 176 -- the first of 4×4 tiles in abbey.tsx, by the ID that Tiled shows

---Clears a box round a middle, which is counted in rooms.
local function clear(x, y, width, height) game.setWall(x * PITCH - width / 2, y * PITCH - height / 2, width, height, false) end

---Opens the wall between two rooms. If it is cracked, two blocks stand in the gap.
---@param a Room
---@param b Room
---@param cracked boolean
local function join(a, b, cracked)
  local x, y, across, down = (a.x + b.x) / 2, (a.y + b.y) / 2, math.abs(a.y - b.y), math.abs(a.x - b.x)
  clear(x, y, PASSAGE, PASSAGE)
  if not cracked then return end
  for _, side in ipairs({ -WALL / 2, WALL / 2 }) do
    game.spawnEntity("cracked_wall", x * PITCH + across * side, y * PITCH + down * side)
  end
end

---@param room Room
local function furnishVault(room)
  local x, y = room.x * PITCH, room.y * PITCH
  local column, row = game.tileAt(x - PASSAGE / 2, y - PASSAGE / 2)
  for i = 0, 15 do game.setTile("carpet", column + i % 4, row + math.floor(i / 4), CARPET + i) end
  game.storage.hoard = game.spawnEntity("hoard", x, y)
end

game.on("onRunStart", function()
  if game.stage() ~= "maze:maze" then return end
  local stage, shares = game.terrain(), game.data("stages.maze:maze.custom")
  local rooms, roomAt = dig(math.floor((math.min(stage.width, stage.height) - WALL - PITCH) / PITCH / 2))
  local vault = rooms[1]
  for _, room in ipairs(rooms) do
    if not room.leadsOn and room.x ^ 2 + room.y ^ 2 > vault.x ^ 2 + vault.y ^ 2 then vault = room end
  end

  -- Fill the stage, and carve. Nobody is moved out of a wall until the tick ends.
  game.setWall(stage.x, stage.y, stage.width, stage.height, true)
  for _, room in ipairs(rooms) do
    clear(room.x, room.y, PASSAGE, PASSAGE)
    if room.from then join(room, room.from, room == vault) end
    for _, other in pairs({ roomAt(room.x + 1, room.y), roomAt(room.x, room.y + 1) }) do
      local roll = math.random()
      if other.from ~= room and room.from ~= other and roll < shares.cracked + shares.open then
        join(room, other, roll < shares.cracked or room == vault or other == vault)
      end
    end
    if not room.leadsOn and room ~= vault and math.random() < shares.urns then
      game.spawnEntity("urn", room.x * PITCH, room.y * PITCH)
    end
  end
  furnishVault(vault)
  game.announce("Somewhere in the maze lies a sealed vault.")
end)
