-- What the rules of relics, characters and weapons ask of a player, and do to their lantern.

local keeper = {}

---@param player integer
---@return boolean up false while they are down
function keeper.up(player) return game.getEntity(player).health.current > 0 end

---@param player integer
---@param amount number of oil; below 0 it is taken out
function keeper.pour(player, amount) game.act({ type = "base:oil", amount = amount }, player) end

---@param player integer
---@return boolean closed whether their shutter is
function keeper.shuttered(player) return (game.statusStacks(player, "base:shuttered") or 0) > 0 end

---@param player integer
---@return boolean still whether they are not walking
function keeper.still(player)
  local move = game.input(player).move
  return move.x == 0 and move.y == 0
end

---@param player integer
---@param range number
---@return integer[] lamps those that burn this near, the nearest first
function keeper.lampsNear(player, range)
  local lamps, x, y = {}, game.position(player)
  for _, id in ipairs(game.findNear(x, y, range, "npc")) do
    if game.hasTag(id, "burning") then table.insert(lamps, id) end
  end
  return lamps
end

---@param player integer
---@return integer[] companions those who came with them
function keeper.company(player)
  local ids = {}
  for _, companion in ipairs(game.companions()) do
    if companion.player == player and game.exists(companion.id) then table.insert(ids, companion.id) end
  end
  return ids
end

---@param player integer
---@param which "dash"|"ability"
---@return string? ability its full id
function keeper.abilityOf(player, which)
  local own = game.data("characters." .. game.getEntity(player).type .. "." .. which)
  if own and own ~= "" then return own end
  return which == "dash" and game.data("player.dash") or nil
end

return keeper
