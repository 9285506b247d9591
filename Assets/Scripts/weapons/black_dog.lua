-- Hounds that stay out. Each run of one is a shot, which starts where the last has got to, so that shot modifiers work on it.
-- Data/behaviours/black_dog.toml has the parameters.

local seek = require("seek")

local SNIFFS = 4 -- how many foes a hound tries before it takes a lit one

---@param attack Attack
---@param params { prey: string, leash: number }
---@param hound integer its number in the pack
---@return number? x, number? y
local function findPrey(attack, params, hound)
  if params.prey == "unlit" then
    for _ = 1, SNIFFS do
      local foe, x, y = seek.sample(attack.x, attack.y, params.leash * 0.7, params.leash * 0.3)
      if foe and not game.isLit(x, y) then return x, y end
    end
  end
  -- All but the first look a little aside, so that the pack does not run as one.
  local foe, x, y = seek.sample(attack.x, attack.y, hound == 1 and 0 or params.leash / 4, params.leash * (hound == 1 and 1 or 0.75))
  if foe then return x, y end
end

---@param params { prey: string, leash: number, heel: number }
game.behaviour("hunt", function(attack, params)
  local own = attack.owner and game.custom(attack.owner)
  if not own then return end
  local homeX, homeY = game.position(attack.owner)
  own.hounds = own.hounds or {}
  local before, pack = own.hounds[attack.weapon] or {}, {}
  for hound = 1, attack.amount do
    local x, y = homeX, homeY
    if before[hound] then x, y = game.position(before[hound]) end
    if not x or select(2, seek.way(x, y, homeX, homeY)) > 2 * params.leash then x, y = homeX, homeY end
    local preyX, preyY = findPrey(attack, params, hound)
    local angle, distance = seek.way(x, y, preyX or homeX + params.heel * math.cos(hound), preyY or homeY + params.heel * math.sin(hound))
    pack[#pack + 1] = game.shoot({
      weapon = attack.weapon, owner = attack.owner, x = x, y = y, angle = angle, damage = attack.damage, area = attack.area,
      speed = math.min(attack.speed, preyX and 2.5 * distance + attack.speed / 3 or 1.5 * distance),
    })
  end
  for _, shot in ipairs(before) do
    if game.exists(shot) then game.setShot(shot, { duration = 0 }) end
  end
  own.hounds[attack.weapon] = pack
end)

-- For the achievement that unlocks the Black Dog.
---@param shutter { player: integer, closed: boolean }
game.on("base:shutter", function(shutter)
  local own = game.custom(shutter.player) --[[@as table]]
  if own.hidingSince then game.tally("seconds_hidden", game.seconds() - own.hidingSince) end
  own.hidingSince = shutter.closed and game.seconds() or nil
end)
