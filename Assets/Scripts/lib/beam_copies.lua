-- Further cones that have the shape of a lantern's beam.

local copies = {}

---@param pair { beam: integer, twin: integer, turn: number }
local function follow(pair)
  local beam = game.getShot(pair.beam)
  if not beam or not game.exists(pair.twin) then return end
  game.setShot(pair.twin, { x = beam.x, y = beam.y, angle = beam.angle + pair.turn })
  game.after(1 / 60, "twin_beam", pair)
end

game.timer("twin_beam", follow)

---Makes one that moves and turns with the beam.
---@param shot integer the beam
---@param how { damage: number, turn: number?, weapon: string?, every: number? } its share of the damage, and radians from the beam
function copies.twin(shot, how)
  local beam, turn = game.getShot(shot), how.turn or 0
  local twin = beam and game.blast({
    weapon = how.weapon or beam.weapon, owner = beam.owner, angle = beam.angle + turn, damage = beam.damage * how.damage,
    area = beam.area, arc = beam.arc, duration = beam.duration, every = how.every or beam.every,
  })
  if twin then follow({ beam = shot, twin = twin, turn = turn }) end
end

---Makes one that shines from somewhere else, at the thickest of the horde there.
---@param cone LiveShot the beam
---@param x number
---@param y number
---@param share { damage: number, reach: number } of the beam's
function copies.echo(cone, x, y, share)
  local reach = cone.area * share.reach
  local count, thickest = game.crowd(x, y, reach, cone.arc)
  game.blast({
    weapon = cone.weapon, owner = cone.owner, x = x, y = y, angle = count > 0 and thickest or cone.angle,
    damage = cone.damage * share.damage, area = reach, arc = cone.arc, duration = cone.duration, every = cone.every,
  })
end

return copies
