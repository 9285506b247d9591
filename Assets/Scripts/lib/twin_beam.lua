-- A second cone that has the shape of a lantern's beam, and moves and turns with it.

---@param pair { beam: integer, twin: integer, turn: number }
local function follow(pair)
  local beam = game.getShot(pair.beam)
  if not beam or not game.exists(pair.twin) then return end
  game.setShot(pair.twin, { x = beam.x, y = beam.y, angle = beam.angle + pair.turn })
  game.after(1 / 60, "twin_beam", pair)
end

game.timer("twin_beam", follow)

---@param shot integer the beam
---@param how { damage: number, turn: number?, weapon: string?, every: number? } its share of the damage, and radians from the beam
return function(shot, how)
  local beam, turn = game.getShot(shot), how.turn or 0
  local twin = beam and game.blast({
    weapon = how.weapon or beam.weapon, owner = beam.owner, angle = beam.angle + turn, damage = beam.damage * how.damage,
    area = beam.area, arc = beam.arc, duration = beam.duration, every = how.every or beam.every,
  })
  if twin then follow({ beam = shot, twin = twin, turn = turn }) end
end
