-- A boss with `custom.mirror` throws the lantern's beam back at whoever shone it.

---@param beam { player: integer, shot: integer }
game.on("base:beam", function(beam)
  local shot = game.getShot(beam.shot)
  if not shot then return end
  for _, boss in ipairs(game.bosses()) do
    local enemy = game.getEntity(boss) --[[@as Entity]]
    local mirror = game.data("enemies." .. enemy.type .. ".custom.mirror") ---@type { weapon: string, effect: string }?
    local dx, dy = enemy.position.x - shot.x, enemy.position.y - shot.y
    local aside = math.abs((math.atan2(dy, dx) - shot.angle + math.pi) % (2 * math.pi) - math.pi)
    if mirror and aside <= shot.arc / 2 and dx * dx + dy * dy <= shot.area ^ 2 then
      game.effect(mirror.effect, enemy.position.x, enemy.position.y)
      game.fire({ weapon = mirror.weapon, owner = boss, angle = math.atan2(-dy, -dx) })
    end
  end
end)
