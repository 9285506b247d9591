-- Says when each lesson of Data/feel/lessons.toml is due, and when it has been learnt. What is learnt stays so for the profile.

local running = require("running")
local stat = require("stats")

local CROWD = 4 -- enemies that make a lesson worth trying
local NEAR = 320 -- world units

---@param lesson string
local function learn(lesson)
  if not game.flag("learnt_" .. lesson) then game.setLastingFlag("learnt_" .. lesson) end
end

---@param x number
---@param y number
---@param radius number
---@param tag string
---@return integer? npc
local function tagged(x, y, radius, tag)
  for _, id in ipairs(game.findNear(x, y, radius, "npc")) do
    if game.hasTag(id, tag) then return id end
  end
end

local inTheDark = 0 -- seconds for which the shroud has been there to see

game.timer("lessons", function()
  if game.flag("learnt_herd") and game.flag("learnt_shroud") then return end
  local shutter, lamp, herd = false, false, false -- these are due only while they can be tried
  for _, player in ipairs(game.players()) do
    local x, y = game.position(player)
    local crowded = game.crowd(x, y, NEAR * 1.5) >= CROWD
    if running.oil and stat(player, "oil") < 0.8 * stat(player, "max_oil") then game.setFlag("lesson_oil") end
    if stat(player, "charge") > 0.4 then learn("shutter") end
    shutter = shutter or crowded
    lamp = lamp or tagged(x, y, NEAR, "lamp") ~= nil
    herd = herd or (crowded and tagged(x, y, NEAR, "burning") ~= nil)
  end
  game.setFlag("lesson_shutter", shutter and running.shutter == true and game.shroud() > 0)
  game.setFlag("lesson_lamp", lamp and game.flag("learnt_beam"))
  game.setFlag("lesson_herd", herd and game.flag("learnt_beam"))
  if game.shroud() > 0.85 then
    game.setFlag("lesson_shroud")
    inTheDark = inTheDark + 0.25
    if inTheDark > 30 then learn("shroud") end
  end
end)
game.every(0.25, "lessons")

game.on("onItemPickup", function(_, item)
  if item == "base:oil_drop" and game.flag("lesson_oil") then learn("oil") end
end)

---@param lamp { lit: boolean }
game.on("base:lamp", function(lamp)
  if lamp.lit then learn("lamp") end
end)

---@param beam { player: integer, charge: number }
game.on("base:beam", function(beam)
  if beam.charge > 0.4 then learn("beam") end
  local x, y = game.position(beam.player)
  local lamp = not game.flag("learnt_herd") and tagged(x, y, 2 * NEAR, "burning")
  if lamp then
    local lampX, lampY = game.position(lamp)
    if game.crowd(lampX, lampY, NEAR / 2) >= CROWD then learn("herd") end
  end
end)

game.timer("learn", learn)
game.on("onRecruit", function()
  game.setFlag("lesson_company")
  game.after(20, "learn", "company")
end)
