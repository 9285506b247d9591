-- Lamps: where they stand, lighting one, and how the crowd wears it down. The numbers are in Data/npcs/lamps.toml.
-- Other scripts can hear "base:lamp" { lamp, player, lit }.

---@class BurnRules
---@field seconds number
---@field crowd_radius number
---@field crowd_wear number
---@field most_wear number
---@field least_radius number
---@field becomes string
---@field effect string?
---@field bar { size: number[], lift: number, color: string, back: string }?

---@alias Price { range: number, lift: number, color: string, lacking: string }

local places = require("places")
local tuning = require("tuning")
local stat = require("stats")

local WEAR_EVERY = 0.25 -- seconds

---Sets down one lamp in each square of the stage, a square in each tick.
---@param lamps { npc: string, apart: number, first: number }
---@param square integer counts from 0
---@return boolean more
local function place(lamps, square)
  local stage, apart = game.terrain(), math.max(lamps.apart, 100)
  local columns, rows = math.ceil(stage.width / apart), math.ceil(stage.height / apart)
  local x, y ---@type number?, number?
  if square == 0 then
    local playerX, playerY = game.position(game.players()[1])
    x, y = places.find(playerX, playerY, lamps.first)
  else
    for _ = 1, 6 do
      local tryX = stage.x + ((square - 1) % columns + 0.2 + 0.6 * math.random()) * stage.width / columns
      local tryY = stage.y + (math.floor((square - 1) / columns) + 0.2 + 0.6 * math.random()) * stage.height / rows
      if places.roomy(tryX, tryY) and #game.findNear(tryX, tryY, apart / 3, "npc") == 0 then
        if select(2, game.findPath(tryX, tryY, game.position(game.players()[1]))) then x, y = tryX, tryY end
        break
      end
    end
  end
  if x and y then game.spawnEntity(lamps.npc, x, y) end
  return square < math.min(columns * rows, 400)
end

game.on("onTick", function()
  local square = game.storage.lampSquare or 0
  if square < 0 then return end
  local lamps = tuning.stage.lamps
  game.storage.lampSquare = lamps and place(lamps, square) and square + 1 or -1
end)

---@param player integer
---@param x number
---@param y number
---@param params { oil: number, becomes: string, effect: string, refusal: string }
game.action("light_lamp", function(player, x, y, params)
  local lamp ---@type integer?
  for _, id in ipairs(game.findNear(x, y, 1, "npc")) do
    if game.hasTag(id, "lamp") then lamp = id end
  end
  if not lamp or not game.isPlayer(player) then return end
  local left = stat(player, "oil") - params.oil * stat(player, "lamp_cost")
  if left < 0 then return game.effect(params.refusal, x, y) end
  game.setStat(player, "oil", left)
  game.transform(lamp, params.becomes)
  game.custom(lamp).life = stat(player, "lamp_life")
  game.effect(params.effect, x, y)
  game.emit("lamp", { lamp = lamp, player = player, lit = true })
end)

---Takes seconds from a lamp's life. Its light shrinks with it, and at the end it goes out.
---@param lamp integer
---@param seconds number|fun(burn: BurnRules, x: number, y: number): number
local function wear(lamp, seconds)
  local definition = "npcs." .. game.getEntity(lamp).type
  local burn = game.data(definition .. ".custom.burn") ---@type BurnRules?
  if not burn then return end
  local own = game.custom(lamp) --[[@as table]]
  local x, y = game.position(lamp)
  if type(seconds) == "function" then seconds = seconds(burn, x, y) end
  own.left, own.bar = (own.left or 1) - seconds / (burn.seconds * (own.life or 1)), burn.bar
  if own.left > 0 then
    local share = burn.least_radius + (1 - burn.least_radius) * own.left
    game.setLight(lamp, { radius = math.min(game.data(definition .. ".light.radius") * share, 4096) })
    return
  end
  own.left, own.life, own.bar = nil, nil, nil
  if burn.effect then game.effect(burn.effect, x, y) end
  if not (burn.becomes and game.transform(lamp, burn.becomes)) then game.removeEntity(lamp) end
  game.emit("lamp", { lamp = lamp, lit = false })
end

---@param burn BurnRules
---@param x number
---@param y number
---@return number seconds
local function byCrowd(burn, x, y)
  return WEAR_EVERY * (1 + math.min(game.crowd(x, y, burn.crowd_radius) * burn.crowd_wear, burn.most_wear))
end

local burning = {} ---@type integer[]

game.timer("wear_lamps", function()
  burning = {}
  for _, id in ipairs(game.entities("npc")) do
    if game.hasTag(id, "burning") then
      table.insert(burning, id)
      wear(id, byCrowd)
    end
  end
end)
game.every(WEAR_EVERY, "wear_lamps")

---@param who integer
---@param x number
---@param y number
---@param params { radius: number, seconds: number, heal: number }
game.action("snuff", function(who, x, y, params)
  for _, lamp in ipairs(burning) do
    if game.hasTag(lamp, "burning") then
      local lampX, lampY = game.position(lamp)
      if (lampX - x) ^ 2 + (lampY - y) ^ 2 <= params.radius ^ 2 then
        wear(lamp, params.seconds)
        if params.heal > 0 and game.exists(who) then game.act({ type = "heal", percent = params.heal }, who) end
      end
    end
  end
end)

---Writes over a dark lamp what it would cost the nearest player to light it.
---@param g Canvas
---@param lamp integer
local function drawPrice(g, lamp)
  local definition = "npcs." .. game.getEntity(lamp).type
  local price = game.data(definition .. ".custom.price") ---@type Price?
  if not price then return end
  local x, y = game.position(lamp)
  local player = game.findNear(x, y, price.range, "player")[1]
  for _, use in ipairs(player and game.data(definition .. ".on_use") or {}) do
    if use.type:find("light_lamp$") then
      local cost = (use.oil or game.data("actions.light_lamp.oil")) * stat(player, "lamp_cost")
      local icon = game.data("stats.oil.gauge.icon")
      if icon then g.sprite(icon, x - 16, y - price.lift + 16) end
      g.text(math.ceil(cost - 0.001), x, y - price.lift, stat(player, "oil") < cost and price.lacking or price.color)
    end
  end
end

game.draw("world", function(g)
  for id in g.each("npc") do
    if game.hasTag(id, "lamp") then drawPrice(g, id) end
  end
  for _, lamp in ipairs(burning) do
    local own = game.custom(lamp)
    if own and own.bar then
      local x, y = game.position(lamp)
      g.bar(x - own.bar.size[1] / 2, y - own.bar.lift, own.bar.size[1], own.bar.size[2], own.left, own.bar.color, own.bar.back)
    end
  end
end)
