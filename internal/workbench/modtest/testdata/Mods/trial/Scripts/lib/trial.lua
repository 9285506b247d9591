local t = {}

-- Returns a player who has this relic and no weapon. Places are then counted from where they stand.
function t.holding(relic)
  t.player = game.players()[1]
  t.x, t.y = game.position(t.player)
  game.takeWeapon(t.player, "ember")
  assert(not relic or game.giveRelic(t.player, relic))
  test.wait()
  return t.player
end

function t.spawn(type, dx, dy) return game.spawnEntity(type, t.x + dx, t.y + (dy or 0)) end
function t.post(dx, dy) return t.spawn("post", dx, dy) end
function t.health() return game.getEntity(t.player).health.current end
function t.setHealth(health) game.setEntityField(t.player, "health", "current", health) end
function t.stat(name) return game.getStat(t.player, name) end
function t.setOil(oil) game.setStat(t.player, "oil", oil) end

function t.lost(id)
  local health = game.getEntity(id).health
  return health.max - health.current
end

function t.ember(angle) game.fire({ weapon = "ember", owner = t.player, angle = angle or 0 }, { type = "projectile" }) end

function t.close(seconds)
  test.hold("shutter")
  test.wait(seconds)
end

function t.open()
  test.hold("shutter", false)
  test.wait(0.05)
end

function t.beam()
  t.close(3.1)
  t.open()
end

function t.lightLamp()
  local lamp = t.spawn("lamp", 40)
  test.press("interact")
  assert(game.hasTag(lamp, "burning"))
  return lamp
end

function t.snuff()
  test.wait(0.3)
  game.act({ type = "snuff", radius = 500, seconds = 1000 })
  test.wait(0.1)
end

return t
