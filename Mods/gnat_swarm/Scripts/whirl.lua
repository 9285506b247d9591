-- The same AI as source/whirl.go. It runs while no plugin does: when none is built, or the player has not trusted it.

game.ai("whirl", function(id, x, y, targetX, targetY, params)
  local dx, dy = targetX - x, targetY - y
  local distance = math.max(math.sqrt(dx * dx + dy * dy), 1)
  dx, dy = dx / distance, dy / distance
  local ring = params.distance * math.abs(game.seconds() / params.breath_seconds % 1 * 2 - 1)
  local inwards = (distance - ring) / 50
  local spin = id % 2 * 2 - 1
  return dx * inwards - dy * spin, dy * inwards + dx * spin
end)
