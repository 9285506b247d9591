-- Shows each weapon's damage a second in the HUD, and keeps the best total from run to run.

local WINDOW = 5 -- seconds that the figures are averaged over
local ROWS = 6

---@class MeterRow
---@field weapon string its full id
---@field rate number damage a second

-- game.storage outlives a reload of this file, and is saved with the run.
local meter = game.storage
meter.seconds = meter.seconds or { {} } ---@type table<string, number>[] damage by weapon, the newest second first
meter.rows = meter.rows or {} ---@type MeterRow[]
meter.total = meter.total or 0

-- This runs for every hit on a horde, so it does as little as it can.
game.on("onDamage", function(target, _, amount, weapon)
  if not weapon or game.isPlayer(target) then return end
  local second = meter.seconds[1]
  second[weapon] = (second[weapon] or 0) + amount
end)

game.timer("tally", function()
  local rates = {}
  for _, second in ipairs(meter.seconds) do
    for weapon, amount in pairs(second) do rates[weapon] = (rates[weapon] or 0) + amount / WINDOW end
  end
  meter.rows, meter.total = {}, 0
  for weapon, rate in pairs(rates) do
    table.insert(meter.rows, { weapon = weapon, rate = rate })
    meter.total = meter.total + rate
  end
  table.sort(meter.rows, function(a, b) return a.rate > b.rate end)
  table.insert(meter.seconds, 1, {})
  meter.seconds[WINDOW + 1] = nil

  -- game.profile is saved with the player's profile, so later runs and the menus see it.
  game.profile.best = math.max(game.profile.best or 0, math.floor(meter.total))
end)
game.every(1, "tally")

game.ui.slot("hud_top_right", function()
  if meter.total == 0 then return end
  local widgets = { { text = ("%d a second"):format(meter.total) } } ---@type Widget[]
  for i = 1, math.min(#meter.rows, ROWS) do
    local row = meter.rows[i]
    local path = "weapons." .. row.weapon
    widgets[i + 1] = {
      icon = game.data(path .. ".icon"),
      text = ("%s %d"):format(game.data(path .. ".display_name") or "", row.rate),
      bar = row.rate / meter.rows[1].rate,
      color = "#b8562f",
    }
  end
  return widgets
end)

game.ui.button("forget", function() game.profile.best = nil end)

game.ui.slot("pause_menu_extras", function()
  if (game.profile.best or 0) == 0 then return end
  return {
    { text = ("Best: %d a second"):format(game.profile.best), color = "#ffc857" },
    { text = "Forget it", button = "forget" },
  }
end)
