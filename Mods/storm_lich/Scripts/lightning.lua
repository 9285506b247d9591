-- Runs each time a weapon with this behaviour fires, whoever holds it.
game.behaviour("lightning", function(attack, params)
  for fork = 1, attack.amount do
    local angle = attack.angle + math.rad(params.spread) * (fork - (attack.amount + 1) / 2)
    for strike = 1, params.strikes do
      -- Damage, size and side follow from the weapon and its owner.
      game.blast({
        weapon = attack.weapon,
        owner = attack.owner,
        x = attack.x + math.cos(angle) * params.step * strike,
        y = attack.y + math.sin(angle) * params.step * strike,
        delay = params.delay + params.stagger * (strike - 1),
      })
    end
  end
end)
