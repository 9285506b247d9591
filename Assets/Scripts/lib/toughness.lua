-- For light that is to matter all night.

---@return number health what this hour multiplies that of enemies by
return function()
  local hours, hour = game.data("spawning.hours") or {}, game.hour()
  for back = 0, 23 do
    local listed = hours[tostring((hour - back) % 24)] or hours[(hour - back) % 24]
    if listed then return listed.health end
  end
  return 1
end
