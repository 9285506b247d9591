local walker, victim, attack
game.ai("march", function(id, _, _, targetX, _, params)
  same(id, walker) same(targetX, 0)
  return params.dx * 5, 0, 2
end)
game.behaviour("zap", function(a, params) attack = a.weapon .. " " .. a.level .. " " .. params.power end)
game.filter("damage", function(hit)
  if hit.amount == 13 then return false end
  hit.amount = hit.amount * 2
end)
game.filter("damage", function(hit) hit.amount = hit.amount + 1 end)
local spared
game.filter("death", function(death)
  same(death.type, "arena:dummy")
  if spared then return end
  spared = true
  return false
end)
game.filter("drops", function(loot)
  same(loot.drops[1].item, "arena:token")
  loot.drops = { { item = "tonic", amount = 3 } }
end)

inTurn(function(p)
  walker, victim = game.spawnEntity("walker", 500, 500), game.spawnEntity("dummy", -900, 0)
  game.giveWeapon(p, "wand")
  same(game.damage(victim, 13), false)
  game.damage(victim, 10)
  same(game.getEntity(victim).health.current, 79)
  game.damage(victim, 1000)
end, function()
  near(game.position(walker), 502) same(attack, "arena:wand 1 3") same(game.getEntity(victim).health.current, 1)
  game.damage(victim, 1000)
end, function()
  local pile = game.getEntity(game.entities("pickup")[1])
  same(pile.type, "arena:tonic") same(pile.amount, 3)
end)
