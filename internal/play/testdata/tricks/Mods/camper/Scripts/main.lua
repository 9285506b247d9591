-- For Docs/BALANCE.md: whoever plays keeps to the first lamp and keeps it lit, until the last beacon calls.

local TETHER = 200 -- about the radius of its light

local lamp ---@type integer?
local called = false

game.filter("input", function(input)
  local x, y = game.position(input.player)
  for _, id in ipairs(not lamp and game.findNear(x, y, 500, "npc") or {}) do
    if game.hasTag(id, "lamp") then lamp = id end
  end
  if not lamp or called then return end
  local lampX, lampY = game.position(lamp)
  local distance, dark = math.sqrt((lampX - x) ^ 2 + (lampY - y) ^ 2), not game.hasTag(lamp, "burning")
  local relights = dark and game.getStat(input.player, "oil") > 20
  if distance > (relights and 60 or TETHER) then input.move = { x = (lampX - x) / distance, y = (lampY - y) / distance } end
  input.held.interact = relights and distance <= 60 and game.seconds() % 0.2 < 0.1
end)

game.on("onEntitySpawn", function(_, type)
  if type == "base:last_beacon" then called = true end
end)
