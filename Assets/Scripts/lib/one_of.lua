-- The game does not check a `custom` table, or the words in a script's parameters. This makes a misspelt one an error.

---@param what string names the place in the data
---@param word any
---@param choices table<string, any> by its keys
---@return any choice
return function(what, word, choices)
  if choices[word] then return choices[word] end
  local known = {}
  for choice in pairs(choices) do known[#known + 1] = choice end
  table.sort(known)
  error(("%s: there is no %q; choose from %s"):format(what, tostring(word), table.concat(known, ", ")), 2)
end
