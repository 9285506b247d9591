-- A copy of a lantern's beam that shines from somewhere else, at the thickest of the horde there.

---@param cone LiveShot the beam
---@param x number
---@param y number
---@param share { damage: number, reach: number } of the beam's
return function(cone, x, y, share)
  local reach = cone.area * share.reach
  local count, thickest = game.crowd(x, y, reach, cone.arc)
  game.blast({
    weapon = cone.weapon, owner = cone.owner, x = x, y = y, angle = count > 0 and thickest or cone.angle,
    damage = cone.damage * share.damage, area = reach, arc = cone.arc, duration = cone.duration, every = cone.every,
  })
end
