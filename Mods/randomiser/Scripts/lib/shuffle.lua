---Deals out some fields anew among entries, if the setting of that name is on. One entry's fields stay together.
---@param setting string
---@param paths string[] such as "enemies.base:slime"
---@param fields string[]
---@return boolean shuffled
return function(setting, paths, fields)
  if not data.setting(setting) then return false end
  math.randomseed(data.setting("seed") .. setting) -- so that switching one option leaves the others as they are

  local hands = {}
  for i, path in ipairs(paths) do
    local j = math.random(math.max(i - 1, 1)) -- never i, so that none keeps its own
    hands[i] = hands[j]
    hands[j] = data.get(path)
  end
  for i, path in ipairs(paths) do
    for _, field in ipairs(fields) do data.replace(path .. "." .. field, hands[i][field]) end
  end
  return true
end
