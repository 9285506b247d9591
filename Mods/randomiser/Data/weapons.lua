-- Each weapon keeps its name and what its hits do, but attacks like another, and gets one twist.
local shuffle = require("shuffle")

local ATTACK = {
  "behaviour", "aim", "range", "damage", "cooldown", "amount", "area", "speed", "duration", "pierce", "knockback", "levels",
  "sprite", "light", "fire_effect", "land_effect",
}

-- The base game's other shot modifiers are parts of forks, and do nothing without their parameters.
local TWISTS = {
  ["base:split"] = true, ["base:home"] = true, ["base:bounce"] = true, ["base:return"] = true, ["base:pierce"] = true,
  ["base:chain"] = true, ["base:grow"] = true,
}

local offered = {}
for _, id in ipairs(data.ids("weapons")) do
  local weapon = data.get("weapons." .. id)
  if not weapon.locked and weapon.weight > 0 then table.insert(offered, "weapons." .. id) end
end

if shuffle("weapons", offered, ATTACK) then
  local twists = {}
  for _, id in ipairs(data.ids("shot_modifiers")) do
    if TWISTS[id] or not id:find("^base:") then table.insert(twists, id) end
  end
  for _, path in ipairs(offered) do
    data.set(path, {
      shot_modifiers = { append = { { type = twists[math.random(#twists)] } } },
      description = "loc:randomiser.weapon", -- from Locale/
    })
  end
end
