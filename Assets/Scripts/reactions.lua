-- What light does to a boss: its `custom.reactions`, each a condition and the actions that follow. See Docs/BOSSES.md.

---@class Reaction: Condition
---@field after number? seconds for which the condition must have held
---@field every number? the least seconds between two of them
---@field actions Action[]? done to the boss
---@field to_cause Action[]? done to the player or NPC that makes the condition hold
---@field link string? the colour of a dotted line from that to the boss

---@alias Watch { type: string, held: number[], rest: number[] }

local conditions = require("conditions")
local oneOf = require("one_of")

local LOOK_EVERY = 0.25 -- seconds
local DOTS = 20 -- world units between the dots of a link
local LINK_SECONDS = 0.6
local FIELDS = {
  id = true, when = true, range = true, tag = true, charge = true, after = true, every = true, actions = true, to_cause = true, link = true,
}

local links = {} ---@type table<integer, { to: integer, color: string, ends: number }> by the entity that each starts from

---@param from integer
---@param to integer
---@param color string
local function tie(from, to, color) links[from] = { to = to, color = color, ends = game.seconds() + LINK_SECONDS } end

---@param condition Condition
---@return integer|boolean|nil cause
local function ask(condition, x, y) return oneOf("a condition's `when`", condition.when, conditions)(x, y, condition) end

---@param boss integer
---@param reaction Reaction
---@param cause integer|boolean
local function act(boss, reaction, cause)
  for _, action in ipairs(cause ~= true and reaction.to_cause or {}) do game.act(action, cause --[[@as integer]]) end
  for _, action in ipairs(reaction.actions or {}) do
    if game.exists(boss) then game.act(action, boss) end
  end
end

---@param boss integer
local function react(boss)
  local form, own = game.getEntity(boss).type, game.custom(boss) --[[@as table]]
  local reactions = game.data("enemies." .. form .. ".custom.reactions") or {}
  if not own.watch or own.watch.type ~= form then
    own.watch = { type = form, held = {}, rest = {} }
    for _, reaction in ipairs(reactions) do
      for field in pairs(reaction) do oneOf("a reaction of " .. form, field, FIELDS) end
    end
  end
  local watch = own.watch ---@type Watch
  local x, y = game.position(boss)
  for i, reaction in ipairs(reactions) do
    local cause = ask(reaction, x, y)
    watch.held[i] = cause and (watch.held[i] or 0) + LOOK_EVERY or 0
    watch.rest[i] = math.max((watch.rest[i] or 0) - LOOK_EVERY, 0)
    if cause and cause ~= true and reaction.link then tie(cause, boss, reaction.link) end
    if cause and watch.held[i] >= (reaction.after or 0) and watch.rest[i] == 0 then
      watch.rest[i] = reaction.every or 0
      act(boss, reaction, cause)
    end
  end
end

game.timer("reactions", function()
  for from, link in pairs(links) do
    if link.ends < game.seconds() then links[from] = nil end
  end
  for _, boss in ipairs(game.bosses()) do
    if game.exists(boss) then react(boss) end
  end
end)
game.every(LOOK_EVERY, "reactions")

game.draw("world", function(g)
  for from, link in pairs(links) do
    local x, y = game.position(from)
    local toX, toY = game.position(link.to)
    local far = x and toX and math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2) or 0
    for along = 1 + g.seconds * 90 % DOTS, far, DOTS do
      local dotX, dotY = x + (toX - x) * along / far, y + (toY - y) * along / far
      g.rect(dotX - 5, dotY - 5, 10, 10, "ink")
      g.rect(dotX - 3, dotY - 3, 6, 6, link.color)
    end
  end
end)

---@param params { seconds: number, status: string, effect: string }
game.action("stagger", function(enemy, x, y, params)
  if not enemy or not game.applyStatus(enemy, params.status, params.seconds) then return end
  game.effect(params.effect, x, y)
  for _, weapon in ipairs(game.weapons(enemy)) do
    game.setWeaponCooldown(enemy, weapon.id, (game.weaponCooldown(enemy, weapon.id) or 0) + params.seconds)
  end
end)

---@param params { enemy: string }
game.action("become", function(enemy, _, _, params)
  if enemy then game.transform(enemy, params.enemy) end
end)

---@param params { radius: number, percent: number, link: string }
game.action("mend_boss", function(healer, x, y, params)
  for _, boss in ipairs(game.bosses()) do
    local bossX, bossY = game.position(boss)
    if (bossX - x) ^ 2 + (bossY - y) ^ 2 <= params.radius ^ 2 then
      game.act({ type = "heal", percent = params.percent }, boss)
      if healer then tie(healer, boss, params.link) end
    end
  end
end)

---@param params Condition|{ name: string }
game.action("tally_if", function(_, x, y, params)
  if ask(params, x, y) then game.tally(params.name) end
end)
