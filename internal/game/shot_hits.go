package game

import "duskward/internal/game/vec"

// hitAlong hits what a Ball has run into in this tick, however fast it is. Whatever it was
// touching already has had its hit, so no list of victims is needed.
func (w *World) hitAlong(body *Body, shot *Shot) {
	half := body.Pos.Sub(body.Last).Scale(0.5)
	w.scratch.targets = w.foesNear(w.scratch.targets[:0], shot.Hostile, body.Last.Add(half), body.Radius+half.Len())
	w.touchBreakables(body, shot)
	touching, bounce := shot.Touching, float32(0)
	shot.Touching = 0
	for _, t := range w.scratch.targets {
		reach := body.Radius + t.Radius
		if t.ID == touching {
			shot.Touching = max(shot.Touching, touching)
			continue
		}
		touchedBefore := shot.Age > 0 && t.Last.Within(body.Last, reach)
		if t.ID == shot.Spared || touchedBefore || vec.ToSegment(t.Pos, body.Last, body.Pos) > reach*reach {
			continue
		}
		w.addHit(body, shot, t, shot.Heading)
		shot.Touching = t.ID
		if shot.Motion != Flying || shot.Homebound {
			continue
		}
		if shot.Bounces > 0 {
			shot.Bounces, bounce = shot.Bounces-1, shot.BounceRange
			break
		}
		shot.Pierce, bounce = shot.Pierce-1, shot.Bounce
		if shot.Pierce < 0 {
			shot.Life = 0
			return
		}
	}
	if bounce == 0 || shot.Returning {
		return
	}
	if next, found := w.nearestFoeBut([]ID{shot.Touching, shot.Spared}, shot.Hostile, body.Pos, bounce); found {
		shot.face(next.Pos.Sub(body.Pos).Angle())
		shot.Target = next.ID
	}
}

func (w *World) hitArea(body *Body, shot *Shot) {
	since := shot.Age - shot.Delay
	switch {
	case since < 0:
		return
	case shot.Trap > 0:
		if _, sprung := w.NearestFoe(shot.Hostile, body.Pos, shot.Trap); !sprung {
			return
		}
		shot.Life = 0
	case since > 0 && (shot.Every == 0 || since%shot.Every != 0):
		return
	}
	if def := w.defs.weapons.defs[body.Kind]; (since == 0 || shot.Trap > 0) && (shot.Shape != Link || shot.Generation == 0) {
		w.playEffect(def.LandEffect, body.Pos)
	}
	if len(w.hits) >= maxHits {
		return
	}
	end := body.Pos.Add(shot.Heading.Scale(shot.Length))
	w.touchBreakables(body, shot)
	if shot.Shape == Link {
		w.addHit(body, shot, Target{ID: shot.Target, Pos: end}, shot.Heading)
		return
	}
	middle := body.Pos.Add(end).Scale(0.5)
	w.scratch.targets = w.foesNear(w.scratch.targets[:0], shot.Hostile, middle, body.Radius+float32(shot.Length/2))
	walled := w.stopsAtWalls(w.defs.weapons.defs[body.Kind])
	for _, t := range w.scratch.targets {
		away, reach := t.Pos.Sub(body.Pos), body.Radius+t.Radius
		if t.ID != shot.Spared && inArc(shot, away, t.Radius) && vec.ToSegment(t.Pos, body.Pos, end) <= reach*reach &&
			(!walled || w.sees(body.Pos, t.Pos)) {
			w.addHit(body, shot, t, away.Unit())
		}
	}
}

// inArc reports whether a circle at this offset from a shot lies on the side that it hits.
func inArc(shot *Shot, offset vec.V, radius float32) bool {
	return !shot.IsArea() || shot.Arc >= vec.Turn || offset.Len() <= radius ||
		offset.Unit().Dot(shot.Heading) >= vec.Polar(shot.Arc/2, 1).X
}

// maxHits bounds the work and memory of one tick, however many areas cover however large a horde.
const maxHits = MaxEntities

func (w *World) addHit(body *Body, shot *Shot, target Target, direction vec.V) {
	if len(w.hits) >= maxHits {
		return
	}
	w.hits = append(w.hits, w.hitBy(body, shot, target.ID, direction))
	w.branch(body, shot, target)
}

func (w *World) hitBy(body *Body, shot *Shot, target ID, direction vec.V) Hit {
	def := w.defs.weapons.defs[body.Kind]
	hit := Hit{
		Target: target, Source: shot.Owner, Shot: body.ID, Amount: shot.Damage,
		Weapon: def.ID, onHit: def.OnHit, unshrouded: def.Unshrouded, Push: direction.Scale(shot.Knockback),
	}
	if p := w.Player(shot.Owner); p != nil && w.Random.Chance(p.Stats.CritChance) {
		hit.Crit, hit.Amount = true, hit.Amount*float32(p.Stats.CritDamage)
	}
	return hit
}
