-- The shop between waves. It sells the cards that a level would have offered, and what one player buys, all get.

local rules, state = game.data("arena"), game.storage
local SHELVES = 4

---@param card PoolCard
local function price(card) return rules.price + rules.price_per_level * (card.level - 1) end

---@param gold number
---@return boolean paid
local function pay(gold)
  if game.gold() < gold then return false end
  game.setGold(game.gold() - gold)
  game.sound("buy")
  return true
end

local function stock()
  local pool = game.cardPool(game.players()[1])
  state.wares = {}
  while #state.wares < SHELVES and #pool > 0 do table.insert(state.wares, table.remove(pool, math.random(#pool))) end
end

for shelf = 1, SHELVES do
  game.ui.button("buy" .. shelf, function()
    local card = state.wares and state.wares[shelf]
    if not card or not pay(price(card)) then return end
    table.remove(state.wares, shelf)
    for _, player in ipairs(game.players()) do
      if card.weapon then game.giveWeapon(player, card.weapon) else game.giveUpgrade(player, card.upgrade) end
    end
  end)
end

game.ui.button("reroll", function()
  if state.wares and pay(rules.reroll) then stock() end
end)

game.ui.values(function()
  local wares = {}
  for shelf, card in ipairs(state.wares or {}) do
    local path = card.weapon and "weapons." .. card.weapon or "upgrades." .. card.upgrade
    wares[shelf] = {
      name = game.data(path .. ".display_name"), description = game.data(path .. ".description"), icon = game.data(path .. ".icon"),
      level = card.level, price = price(card), possible = price(card) <= game.gold(), button = "arena:buy" .. shelf,
    }
  end
  return { wares = wares, reroll = rules.reroll, can_reroll = rules.reroll <= game.gold() }
end)

return {
  open = function()
    stock()
    game.ui.open("shop") -- time stands still until it is closed
  end,
  close = function()
    state.wares = nil
    game.ui.close() -- for a bot, which never does
  end,
}
