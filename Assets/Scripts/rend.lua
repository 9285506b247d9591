-- The action "rend", declared in Data/actions.toml. Abilities have no levels, so they take a share
-- of an enemy's health, and matter as much at five in the morning as at dusk.

---@param target integer
---@param params { percent: number, most: number }
---@param source integer?
---@param weapon string?
game.action("rend", function(target, _, _, params, source, weapon)
  local enemy = game.getEntity(target)
  if enemy then
    game.damage(target, math.min(enemy.health.max * params.percent / 100, params.most), source, weapon)
  end
end)
