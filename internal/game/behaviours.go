package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Fire carries out an attack by its weapon's behaviour.
func (w *World) Fire(a Attack) {
	w.playEffect(a.Weapon.FireEffect, a.From)
	w.budget.charge(a.Amount) // even those that there is no room for
	count := float32(a.Amount)
	switch b := a.Weapon.Behaviour.Params.(type) {
	case *data.Projectile:
		for i := range a.Amount {
			shot := a.Shot(Flying)
			shot.Angle += fanned(i, a.Amount, b.Spread*vec.Degree)
			shot.Homing, shot.Bounce = b.Homing*vec.Degree, b.Bounce
			shot.Pull = vec.Polar(shot.Angle, -b.Recoil).Add(vec.V{Y: b.Gravity})
			if b.Gravity > 0 { // thrown up, and leaning the way that it was aimed
				shot.Angle = vec.V{X: vec.Polar(a.Angle, 1).X, Y: -lobSteepness}.Angle() + shot.Angle - a.Angle
			}
			w.Launch(a.Weapon, shot, a.From, a.Area)
		}
	case *data.Orbit:
		for i := range a.Amount {
			shot := a.Shot(Circling)
			shot.Angle, shot.Distance = float32(i)/count*vec.Turn, b.Distance
			w.Launch(a.Weapon, shot, a.From.Add(vec.Polar(shot.Angle, b.Distance)), a.Area)
		}
	case *data.Sweep:
		for i := range a.Amount {
			shot := a.Blast(b.Delay)
			shot.Angle, shot.Arc = a.Angle+float32(float32(i)/count*vec.Turn), b.Arc*vec.Degree
			shot.Follows = b.Delay == 0 && !a.Anchored
			w.Launch(a.Weapon, shot, a.From, a.Area)
		}
	case *data.Pulse:
		shot := a.Blast(b.Delay)
		shot.Follows = b.Delay == 0 && !a.Anchored
		w.Launch(a.Weapon, shot, a.From, a.Area)
	case *data.Strike:
		for i := range a.Amount {
			w.Launch(a.Weapon, a.Blast(b.Delay), w.scattered(&a, a.At, i, b.Scatter), a.Area)
		}
	case *data.Zone:
		w.layZones(&a, b)
	case *data.Beam:
		for i := range a.Amount {
			shot := a.Blast(b.Delay)
			shot.Angle += fanned(i, a.Amount, b.Spread*vec.Degree)
			shot.Length, shot.Follows = b.Length, b.Delay == 0 && !a.Anchored
			w.Launch(a.Weapon, shot, a.From, a.Area)
		}
	case *data.Chain:
		w.leap(&a, b)
	case *data.Nothing:
	default:
		w.hooks.Attack(a)
	}
	w.Do(a.Weapon.OnFire, ActionContext{Subject: a.Owner, Source: a.Owner, Pos: a.From, Hostile: a.Hostile})
}

// fanned returns the offset of the i-th of several things that lie a gap apart, round 0.
func fanned(i, count int, gap float32) float32 { return float32(float32(2*i-count+1) / 2 * gap) }

// lobSteepness is how far up a thrown projectile starts, for each unit across.
const lobSteepness = 3

// scattered returns the place of the i-th of several areas. The first lies at the centre.
func (w *World) scattered(a *Attack, centre vec.V, i int, scatter float32) vec.V {
	if i == 0 {
		return centre
	}
	if a.Weapon.Aim == "random" {
		centre = w.randomFoe(a, a.Weapon.Range, Target{Pos: centre}).Pos
	}
	return centre.Add(vec.Polar(w.Random.Between(0, vec.Turn), scatter*vec.Sqrt(w.Random.Between(0, 1))))
}

func (w *World) layZones(a *Attack, zone *data.Zone) {
	shot, centre, count := a.Blast(zone.Delay), a.From, a.Amount
	shot.Every, shot.Trap = max(Ticks(zone.Every), 1), zone.Trap
	switch zone.Place {
	case "target":
		centre = a.At
	case "owner":
		shot.Follows, count = true, min(count, 1)
	}
	for i := range count {
		w.Launch(a.Weapon, shot, w.scattered(a, centre, i, zone.Scatter), a.Area)
	}
}

// leap lays a beam from each victim to the next. No foe is hit twice by one attack.
func (w *World) leap(a *Attack, chain *data.Chain) {
	const mostVictims = 64
	var room [mostVictims + 1]ID
	victims := append(room[:0], a.Spared)
	for range a.Amount {
		from, reach := a.From, a.At.Sub(a.From).Len()+chain.Leap
		for leaps := 0; leaps <= a.Pierce && len(victims) <= mostVictims; leaps++ {
			next, found := w.nearestFoeBut(victims, a.Hostile, from, reach)
			if !found && leaps == 0 {
				return
			} else if !found {
				break
			}
			shot := a.Blast(0)
			shot.Angle, shot.Length, shot.LastHit = next.Pos.Sub(from).Angle(), max(next.Pos.Sub(from).Len(), 1), next.ID
			w.Launch(a.Weapon, shot, from, a.Area)
			victims, from, reach = append(victims, next.ID), next.Pos, chain.Leap
		}
	}
}

// Shot returns a shot with the attack's numbers.
func (a *Attack) Shot(motion Motion) Shot {
	return Shot{
		Motion: motion, Owner: a.Owner, Spared: a.Spared, Hostile: a.Hostile, Damage: a.Damage, Knockback: a.Knockback,
		Angle: a.Angle, Speed: a.Speed, Life: max(Ticks(a.Duration), 1), Pierce: int32(a.Pierce),
	}
}

// Blast returns an area attack, in a full circle, that is shown for some seconds before it lands.
func (a *Attack) Blast(delay float32) Shot {
	shot := a.Shot(Blasting)
	shot.Arc, shot.Delay = vec.Turn, Ticks(delay)
	shot.Life += shot.Delay
	return shot
}
