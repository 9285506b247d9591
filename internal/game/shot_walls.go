package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// stopsAtWalls reports whether there are walls that stop a weapon's attacks.
func (w *World) stopsAtWalls(def *data.Weapon) bool {
	return w.terrain.walls != nil && (def.Walls == "stop" || (w.stage.WallsStopShots && def.Walls != "pass"))
}

// sees is InSight for a payer, who sees nothing once it has run out of work.
func (w *World) sees(from, to vec.V) bool {
	const sightCost = 12
	w.budget.charge(sightCost)
	return w.budget.canWork() && w.InSight(from, to)
}

// meetWalls ends a flying ball at the first wall in this tick's flight, and cuts a beam short. A ball
// that is on its way home passes, so that what is thrown always comes back.
func (w *World) meetWalls(body *Body, shot *Shot) {
	switch {
	case shot.Shape == Beam:
		if end, stopped := w.walls().Cast(body.Pos, body.Pos.Add(shot.Heading.Scale(shot.Length))); stopped {
			shot.Length = end.Sub(body.Pos).Len()
		}
	case shot.Shape == Ball && shot.Motion == Flying && !shot.Homebound:
		end, stopped := w.walls().Cast(body.Last, body.Pos)
		if !stopped {
			return
		}
		body.Pos, shot.Life = end, 0
		if shot.Recoil > 0 {
			shot.turnBack(true)
		}
	}
}

// nearestTarget returns what an attack is aimed at: the nearest foe that it can get to, or with none
// the nearest breakable that has health for it to take. That has no ID.
func (w *World) nearestTarget(a *Attack, reach float32) (Target, bool) {
	walled := w.stopsAtWalls(a.Weapon)
	target, found := w.nearestFoeThat(a.Hostile, a.From, reach, func(t Target) bool {
		return t.ID != a.Spared && (!a.Hostile || w.notices(a, t.ID)) && (!walled || w.sees(a.From, t.Pos))
	})
	if found || w.Count(ClassBreakable) == 0 || !w.indexBreakables().tough {
		return target, found
	}
	least := reach
	for _, c := range w.breakablesNear(a.Hostile, a.From, reach) {
		b := &w.terrain.breakables.all[c.Slot]
		side := b.sideFacing(a.From)
		if distance := side.Sub(a.From).Len(); b.def.Health > 0 && distance < least && (!walled || w.sees(a.From, side)) {
			target, found, least = Target{Pos: side}, true, distance
		}
	}
	return target, found
}
