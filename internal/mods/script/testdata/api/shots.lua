local victim, shot, hits, ends = nil, nil, {}, {}
game.shotModifier("heavy", function(s, params, stacks) s.damage = s.damage * params.times * stacks end)
game.filter("shot", function(s)
  if s.damage == 13 then return false end
  if s.weapon == "arena:club" then game.custom(s.id).mark, s.speed = "mine", 6000 end
end)
game.filter("attack", function(attack)
  if attack.owner ~= game.players()[1] then return false end
  attack.amount, attack.x, attack.y, attack.angle = 3, -2000, -2000, 0
end)
game.behaviour("zap", function(attack) game.fire(attack, { type = "projectile", spread = 90 }) end)
game.on("onShotHit", function(id, target) hits[#hits + 1] = game.custom(id).mark .. " " .. game.getShot(id).damage same(target, victim) end)
game.on("onShotEnd", function(id, x) ends[id] = x end)

inTurn(function(p)
  victim = game.spawnEntity("dummy", 90, 0)
  same(game.shoot({ weapon = "dart", owner = p, damage = 13 }), nil)
  shot = game.shoot({ weapon = "club", owner = p, angle = math.pi })
  local live = game.getShot(shot)
  same(live.damage, 30) same(live.speed, 6000) same(live.motion .. live.shape, "flyingball") same(game.hasTag(shot, "wood"), true)
  game.setShot(shot, { angle = 0, damage = 20 })
end, function()
  same(table.concat(hits), "mine 20") near(ends[shot], 100) same(game.custom(shot), nil) same(game.getShot(shot), nil)
  same(game.getEntity(victim).health.current, 80)
  game.giveWeapon(victim, "wand")
end, function(p)
  same(game.count("shot"), 0)
  game.giveWeapon(p, "wand")
end, function()
  local shots = game.entities("shot")
  same(#shots, 3) near(game.getShot(shots[1]).angle, -math.pi / 2) near(game.getShot(shots[2]).x, -1990)
end)
