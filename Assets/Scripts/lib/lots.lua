-- Chance that follows from the run's seed and a name alone. Unlike math.random it does not depend on what has been
-- drawn before, so everyone who plays a seed gets the same night, however they play it.

local PRIME = 67108859 -- small enough that a square is exact

---@class Lots
---@field share fun(): number from 0 to 1
---@field pick fun(count: integer): integer from 1 to count
---@field shuffle fun(list: any[]): any[] a shuffled copy

---@param name string what is drawn for. Each night of an endless run draws anew
---@return Lots
return function(name)
  local seed, state, turns = game.seed() % PRIME, select(2, game.nights()) + 2, 0
  local function stir(by)
    turns = turns + 1
    state = (state * state + seed + by * 7919 + turns * 104729) % PRIME
  end
  for i = 1, #name do stir(name:byte(i)) end

  local lots = {}
  function lots.share()
    stir(0)
    return state / PRIME
  end
  function lots.pick(count) return math.floor(lots.share() * count) + 1 end
  function lots.shuffle(list)
    local shuffled = {}
    for i, item in ipairs(list) do
      local place = lots.pick(i)
      shuffled[i] = shuffled[place]
      shuffled[place] = item
    end
    return shuffled
  end
  return lots
end
