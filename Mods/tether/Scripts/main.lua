-- A cord that burns what it crosses: from each player to the next, and to the stake that each has driven.

local REACH = 440 -- the longest cord, in world units
local DAMAGE = 4 -- a pulse, and three times that at full stretch
local STEP = 20 -- between the places along a cord that are searched for enemies

---@type table<integer, { x: number, y: number }> by player
local stakes = game.storage.stakes or {}
game.storage.stakes = stakes

---Calls a function for each cord. Its strain is 1 at full stretch. The rules and the picture both go by this.
---@param visit fun(player: integer, x: number, y: number, toX: number, toY: number, strain: number)
local function eachCord(visit)
  local players = game.players()
  for seat, player in ipairs(players) do
    local x, y = game.position(player)
    local function tie(toX, toY)
      local strain = math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2) / REACH
      if strain <= 1 then visit(player, x, y, toX, toY, strain) end
    end
    if stakes[player] then tie(stakes[player].x, stakes[player].y) end
    if players[seat + 1] then tie(game.position(players[seat + 1])) end
  end
end

game.on("onTick", function()
  for _, player in ipairs(game.players()) do
    local x, y = game.position(player)
    local stake = stakes[player]
    if game.input(player).pressed.stake then
      stakes[player] = { x = x, y = y }
      game.sound("caltrops")
    elseif stake and (stake.x - x) ^ 2 + (stake.y - y) ^ 2 > REACH ^ 2 then
      stakes[player] = nil
      game.effect("break", stake.x, stake.y)
    end
  end
end)

game.timer("pulse", function()
  eachCord(function(player, x, y, toX, toY, strain)
    local burnt, steps = {}, math.ceil(strain * REACH / STEP) + 1
    for i = 0, steps do
      for _, enemy in ipairs(game.findNear(x + (toX - x) * i / steps, y + (toY - y) * i / steps, STEP / 2)) do
        if not burnt[enemy] then
          burnt[enemy] = true
          game.applyStatus(enemy, "burn", nil, player)
          game.damage(enemy, DAMAGE * (1 + 2 * strain), player)
        end
      end
    end
  end)
end)
game.every(0.2, "pulse")

game.draw("ground", function(g)
  for _, stake in pairs(stakes) do
    g.circle(stake.x, stake.y, REACH, "#ffc85730", 2)
    g.sprite("Sprites/breakables/brazier.png", stake.x, stake.y - 8, 1, 0, nil, "idle")
  end
end)

game.draw("light", function(g)
  eachCord(function(_, x, y, toX, toY)
    for i = 0, 6 do g.sprite("Sprites/effects/glow.png", x + (toX - x) * i / 6, y + (toY - y) * i / 6, 1.2, 0, "#ff903040") end
  end)
end)

-- A slack cord ripples. A taut one is straight, and white-hot.
game.draw("glow", function(g)
  eachCord(function(_, x, y, toX, toY, strain)
    local dx, dy, lastX, lastY = toX - x, toY - y, x, y
    for i = 1, 24 do
      local along = i / 24
      local ripple = math.sin(along * math.pi) * math.sin(along * 12 - g.seconds * 9) * (1 - strain) * 0.08
      local nextX, nextY = x + dx * along - dy * ripple, y + dy * along + dx * ripple
      g.line(lastX, lastY, nextX, nextY, "#ff5a18", 6)
      g.line(lastX, lastY, nextX, nextY, strain > 0.75 and "bright" or "gold", strain > 0.75 and 4 or 2)
      lastX, lastY = nextX, nextY
    end
  end)
end)

game.ui.values(function() return { unstaked = next(stakes) == nil } end)
