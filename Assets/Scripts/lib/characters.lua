-- Gives characters a scripted rule, which costs nothing until one of them plays. Docs/PEOPLE.md has an example.

local characters = {}

---@class CharacterRule
---@field name string
---@field players table<integer, table> for each player whose character has the rule, its numbers as the data has them now
---@field start? fun(rule: CharacterRule) nil once it has run

---@type CharacterRule[]
local rules = {}

local function refresh()
  for _, rule in ipairs(rules) do
    rule.players = {}
    for _, player in ipairs(game.players()) do
      rule.players[player] = game.data("characters." .. game.getEntity(player).type .. ".custom." .. rule.name)
    end
    local start = rule.start
    if start and next(rule.players) then
      rule.start = nil
      start(rule)
    end
  end
end

game.on("onPlayerJoin", refresh)
game.on("onLoad", refresh)
game.on("onReload", refresh)

---Calls `start` once, when a character with the table `custom.NAME` first plays. It registers hooks, which then ask `rule.players`.
---@param name string
---@param start fun(rule: CharacterRule)
function characters.rule(name, start)
  rules[#rules + 1] = { name = name, players = {}, start = start }
end

return characters
