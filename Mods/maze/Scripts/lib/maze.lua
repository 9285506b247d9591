---@class Room
---@field x integer its column, counted from the middle
---@field y integer its row
---@field from? Room the room that leads to it
---@field leadsOn? boolean nil in a dead end

local WAYS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

---Digs from the middle until it is stuck, and then backs up. math.random follows the run's seed.
---@param reach integer how many rooms there are on each side of the middle
---@return Room[] rooms, fun(x: integer, y: integer): Room? roomAt
return function(reach)
  local here = { x = 0, y = 0 } ---@type Room?
  local rooms, dug = { here }, { ["0,0"] = here }
  while here do
    local choices = {}
    for _, way in ipairs(WAYS) do
      local x, y = here.x + way[1], here.y + way[2]
      if math.max(math.abs(x), math.abs(y)) <= reach and not dug[x .. "," .. y] then
        table.insert(choices, { x = x, y = y, from = here })
      end
    end
    if #choices > 0 then
      here.leadsOn = true
      here = choices[math.random(#choices)]
      dug[here.x .. "," .. here.y] = here
      table.insert(rooms, here)
    else
      here = here.from
    end
  end
  return rooms, function(x, y) return dug[x .. "," .. y] end
end
