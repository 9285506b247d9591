-- What the other scripts share. They get it with require("defence").

---@class Plot
---@field x number
---@field y number
---@field tower? integer the entity that stands on it
---@field kind? integer the tower's place in rules.towers
---@field level integer 0 while it is empty
---@field spent integer

---All that changes in a run. It is game.storage, so it outlives reloads and is saved with the run.
---@class DefenceState
---@field lives? integer nil until a run has started
---@field gold integer
---@field wave integer
---@field coming integer how many of this wave have yet to appear
---@field resting? number the second at which the next wave begins
---@field corners table<integer, integer> by entity id, the corner of the road that each enemy makes for
---@field plots Plot[]
---@field chosen? integer the plot that the build screen is about

local defence = {
  rules = game.data("defence"), -- saving that file runs the scripts again
  state = game.storage --[[@as DefenceState]],
}

---Returns the number of the plot at a place, if there is one.
---@param x number
---@param y number
---@return integer?
function defence.plotAt(x, y)
  for i, plot in ipairs(defence.state.plots) do
    if (plot.x - x) ^ 2 + (plot.y - y) ^ 2 <= defence.rules.reach ^ 2 then return i end
  end
end

return defence
