-- What companions do for the lantern, what they cost, and how they fall and are raised. Each one's numbers are its `custom`
-- in Data/companions.toml. Other scripts can hear "base:companion" { companion, id, now }, where now is "fall", "rise" or "lost".

---@class Falls
---@field npc string
---@field stamina number
---@field radius number
---@field most integer
---@field rest number
---@field seconds number
---@field effects string[] for the fall, and for the loss

---@class Fallen
---@field id integer
---@field companion string
---@field left number the share of their time
---@field falls Falls

local keeper = require("keeper")
local stat = require("stats")

local look = game.data("player.custom.company")

local WEAR_EVERY = 0.25 -- seconds

game.storage.fallen = game.storage.fallen or {}

---@param companion string
---@param path string
---@return any
local function field(companion, path) return game.data("companions." .. companion .. "." .. path) end

---@param player integer
---@param list string the name of some actions in a companion's `custom`
local function give(player, list)
  for _, companion in ipairs(game.companions()) do
    for _, action in ipairs(companion.player == player and field(companion.type, "custom." .. list) or {}) do game.act(action, player) end
  end
end

game.on("base:shutter", function(shutter)
  if shutter.closed then give(shutter.player, "on_shutter") end
end)

game.on("base:beam", function(beam)
  if beam.charge >= 1 then give(beam.player, "on_full_beam") end
end)

---@param fallen Fallen
---@param now "fall"|"rise"|"lost"
---@param effect string?
local function tell(fallen, now, effect)
  if effect then game.effect(effect, game.position(fallen.id)) end
  game.remark(fallen.id, fallen.companion, now)
  game.emit("companion", { companion = fallen.companion, id = fallen.id, now = now })
end

---@param companion Companion
---@param falls Falls
local function wear(companion, falls)
  local own, x, y = game.custom(companion.id) --[[@as table]], game.position(companion.id)
  local crowd = keeper.shuttered(companion.player) and 0 or math.min(game.crowd(x, y, falls.radius), falls.most)
  own.worn = math.max((own.worn or 0) + (crowd > 0 and crowd or -falls.rest) * WEAR_EVERY / math.max(falls.stamina, 0.001), 0)
  if own.worn < 1 then return end
  own.worn = nil
  if not game.transform(companion.id, falls.npc) then return end
  game.dismiss(companion.type)
  local fallen = { id = companion.id, companion = companion.type, left = 1, falls = falls }
  table.insert(game.storage.fallen, fallen)
  tell(fallen, "fall", falls.effects[1])
end

game.timer("wear_company", function()
  local all = game.storage.fallen ---@type Fallen[]
  for i = #all, 1, -1 do
    local fallen = all[i]
    fallen.left = fallen.left - WEAR_EVERY / math.max(fallen.falls.seconds, 0.001)
    if not game.exists(fallen.id) then
      table.remove(all, i)
    elseif fallen.left <= 0 then
      table.remove(all, i)
      tell(fallen, "lost", fallen.falls.effects[2])
      game.removeEntity(fallen.id)
    end
  end
  for _, companion in ipairs(game.companions()) do
    local falls = game.exists(companion.id) and field(companion.type, "custom.falls")
    if falls then wear(companion, falls) end
  end
end)
game.every(WEAR_EVERY, "wear_company")

---@param player integer
---@param fallen Fallen
---@param params table
---@return boolean raised
local function raise(player, fallen, params)
  local left, npc = stat(player, "oil") - params.oil, field(fallen.companion, "npc")
  if left < 0 then
    game.effect(params.refusal, game.position(fallen.id))
    return false
  end
  if not npc or not game.transform(fallen.id, npc) then return false end
  if not game.recruit(player, fallen.companion) then
    game.transform(fallen.id, fallen.falls.npc)
    game.effect(params.no_room, game.position(fallen.id))
    return false
  end
  game.setStat(player, "oil", left)
  game.tally("companions_raised")
  tell(fallen, "rise", params.effect)
  return true
end

game.action("raise_companion", function(player, x, y, params)
  if not player or not game.isPlayer(player) then return end
  local all = game.storage.fallen ---@type Fallen[]
  for i = #all, 1, -1 do
    local atX, atY = game.position(all[i].id)
    if atX and (atX - x) ^ 2 + (atY - y) ^ 2 <= params.radius ^ 2 and raise(player, all[i], params) then table.remove(all, i) end
  end
end)

if not look then return end

local companionOf = {} ---@type table<string, string> by the id of their NPC
for _, companion in ipairs(game.ids("companions")) do
  local npc = field(companion, "npc") -- a mod may have removed it
  if npc then companionOf[npc] = companion end
end

---@param g Canvas
---@param id integer
---@param share number
---@param color string
local function drawBar(g, id, share, color)
  local bar, x, y = look.bar, game.position(id)
  g.bar(x - bar.size[1] / 2, y + bar.drop, bar.size[1], bar.size[2], share, color, bar.back)
end

---@param g Canvas
---@param fallen Fallen
local function drawFallen(g, fallen)
  local x, y = game.position(fallen.id)
  if not x then return end
  drawBar(g, fallen.id, fallen.left, look.bar.time)
  local icon, use = game.data("stats.oil.gauge.icon"), (game.data("npcs." .. fallen.falls.npc .. ".on_use") or {})[1]
  if icon then g.sprite(icon, x - 16, y - look.price.lift + 16) end
  if use and use.oil then g.text(use.oil, x, y - look.price.lift, look.price.color) end
end

---Writes over somebody what they would give, and what they would cost.
---@param g Canvas
---@param id integer
local function drawOffer(g, id)
  local companion, offer, x, y = companionOf[game.getEntity(id).type], look.offer, game.position(id)
  if not companion then return end
  local gift, burn = field(companion, "custom.gift"), field(companion, "modifiers.oil_burn.percent") or 0
  local cost = (game.text("company.cost") or "%d"):format(burn)
  if gift then g.text(gift, x, y - offer.lift - select(2, g.measure(cost, nil, "fine")), offer.gift, nil, "center", "fine") end
  if burn > 0 then g.text(cost, x, y - offer.lift, offer.cost, nil, "center", "fine") end
end

game.draw("world", function(g)
  local done = {}
  for _, companion in ipairs(game.companions()) do
    local worn = (game.custom(companion.id) or {}).worn or 0
    if worn > 0 then drawBar(g, companion.id, 1 - worn, look.bar.wear) end
    done[companion.id] = true
  end
  for _, fallen in ipairs(game.storage.fallen) do drawFallen(g, fallen) end
  for _, player in ipairs(game.players()) do
    local x, y = game.position(player)
    for _, id in ipairs(game.findNear(x, y, look.offer.range, "npc")) do
      if not done[id] then drawOffer(g, id) end
      done[id] = true
    end
  end
end)
