-- Lets enemies in as fast as a tick's budget allows. An ordinary wave arrives at once;
-- one of thousands takes a few ticks.

local PER_TICK = 2500 -- the most that appear in one tick
local PER_GROUP = 4 -- finding a place for a group counts as this many

---@class Group
---@field enemy string an id from Data/enemies.toml
---@field count integer

---@class Arrivals
---@field bring fun(enemy: string, count: integer): integer?
---@field pick fun(picks: number)
---@field pool string?

---Makes a queue.
---@param spawn fun(enemy: string, count: integer): integer? puts a group into the world, and may return one of their ids
---@param pool string? enemies whose `spawn` has this pool are picked too
---@return Arrivals
return function(spawn, pool)
  local waiting = { picks = 0, groups = {} } ---@type { picks: number, groups: Group[] }
  local room = PER_TICK

  ---@param enemy string
  ---@param count integer
  ---@return integer? id what spawn returns, if any of them came at once
  local function bring(enemy, count)
    local now, id = math.min(count, room), nil
    if now > 0 then
      room = room - now - PER_GROUP
      id = spawn(enemy, now)
    end
    if now < count then table.insert(waiting.groups, { enemy = enemy, count = count - math.max(now, 0) }) end
    return id
  end

  ---Picks that an earlier wave has left are dropped: the new wave has counted the room there is now.
  ---@param picks number how often to pick one of this hour's enemies
  local function pick(picks)
    while picks >= 1 and room > 0 do
      local enemy, count = game.pickEnemy(pool)
      picks = enemy and picks - 1 or 0
      if enemy then bring(enemy, count) end
    end
    waiting.picks = picks
  end

  game.on("onTick", function()
    while room > 0 and #waiting.groups > 0 do
      local group = table.remove(waiting.groups) ---@type Group
      if game.data("enemies." .. group.enemy .. ".health") then bring(group.enemy, group.count) end -- its mod may be gone
    end
    pick(waiting.picks)
    room = PER_TICK
  end)

  return { bring = bring, pick = pick, pool = pool }
end
