-- Tells whether someone has any of some statuses. One that a mod has removed is had by nobody.

---@param id integer
---@param statuses string[]
---@return boolean
return function(id, statuses)
  for i = 1, #statuses do
    if (game.statusStacks(id, statuses[i]) or 0) > 0 then return true end
  end
  return false
end
