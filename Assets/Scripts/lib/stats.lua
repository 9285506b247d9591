-- Reads a stat of Data/stats/light.toml. One that a mod has removed keeps its plain value: a full lantern, or a factor of 1.

local PLAIN = { oil = 100, max_oil = 100, charge = 0 }

---@param player integer
---@param name string
---@return number
return function(player, name) return game.getStat(player, name) or PLAIN[name] or 1 end
