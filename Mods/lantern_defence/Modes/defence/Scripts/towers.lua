-- Building, raising and selling towers, and the values that Data/screens.toml shows.

local defence = require("defence")
local rules, state = defence.rules, defence.state

---@param plot Plot
---@return integer
local function refund(plot) return math.floor(plot.spent * rules.refund) end

game.on("onTick", function()
  if not state.lives then return end
  for _, player in ipairs(game.players()) do
    local input = game.input(player)
    local chosen = input.pressed.interact and defence.plotAt(game.position(player))
      or input.pressed.point and defence.plotAt(input.pointer.x, input.pointer.y)
    if chosen then
      state.chosen = chosen
      game.ui.open("build")
    end
  end
end)

-- A button for each kind of tower. It builds one, or raises the one that stands there.
for kind, tower in ipairs(rules.towers) do
  game.ui.button(tower.id, function()
    local plot = state.plots[state.chosen]
    local cost = plot and (plot.kind or kind) == kind and tower.costs[plot.level + 1]
    if not cost or cost > state.gold then return end
    if plot.tower then
      game.giveWeapon(plot.tower, tower.id)
    else
      plot.tower, plot.kind = game.spawnEntity(tower.id, plot.x, plot.y), kind
    end
    state.gold, plot.spent, plot.level = state.gold - cost, plot.spent + cost, plot.level + 1
    game.effect("level_up", plot.x, plot.y)
    game.ui.close()
  end)
end

game.ui.button("sell", function()
  local plot = state.plots[state.chosen]
  if not plot or not plot.tower then return end
  game.removeEntity(plot.tower)
  state.gold = state.gold + refund(plot)
  state.plots[state.chosen] = { x = plot.x, y = plot.y, level = 0, spent = 0 }
  game.sound("coin")
  game.ui.close()
end)

---Returns the cards of the build screen.
---@param plot Plot
local function offers(plot)
  local cards = {}
  for kind, tower in ipairs(rules.towers) do
    if (plot.kind or kind) == kind then
      local path, cost = "npcs." .. tower.id, tower.costs[plot.level + 1]
      table.insert(cards, {
        name = game.data(path .. ".display_name"),
        icon = game.data(path .. ".sprite.sheet"),
        description = not plot.tower and game.data(path .. ".description")
          or cost and ("Raise it to level %d."):format(plot.level + 1) or "It is as strong as it gets.",
        price = cost and ("Costs %d"):format(cost) or "",
        possible = cost ~= nil and cost <= state.gold,
        button = "lantern_defence:" .. tower.id,
      })
    end
  end
  if plot.tower then
    table.insert(cards, {
      name = "Sell", icon = "Sprites/icons/gold.png", description = "Clears the plot.",
      price = ("Gives %d"):format(refund(plot)), possible = true, button = "lantern_defence:sell",
    })
  end
  return cards
end

game.ui.values(function()
  if not state.lives then return {} end
  local near = state.plots[defence.plotAt(game.position(game.players()[1]))]
  return {
    lives = state.lives,
    gold = state.gold,
    wave = state.wave,
    waves = #rules.waves,
    rest = state.resting and math.ceil(state.resting - game.seconds()),
    hint = not near and not state.chosen,
    prompt = near and (near.tower and ("Level %d tower"):format(near.level) or "Build a tower"),
    offers = state.chosen and offers(state.plots[state.chosen]),
  }
end)
