-- Named waits, for each entity. They keep what acts on hits and deaths from acting a thousand times in a tide.

local rests = {}

---@param id integer
---@param name string
---@param seconds number
function rests.start(id, name, seconds)
  local own = game.custom(id)
  if not own then return end
  own.rests = own.rests or {}
  own.rests[name] = game.seconds() + seconds
end

---@param id integer
---@param name string
---@return boolean
function rests.lasts(id, name)
  local own = game.custom(id)
  return game.seconds() < (own and own.rests and own.rests[name] or 0)
end

---Starts a wait, unless one still lasts. Without an entity, nobody has to wait.
---@param id integer?
---@param name string
---@param seconds number
---@return boolean rested whether it is time to act
function rests.take(id, name, seconds)
  if not id then return true end
  if rests.lasts(id, name) then return false end
  rests.start(id, name, seconds)
  return true
end

return rests
