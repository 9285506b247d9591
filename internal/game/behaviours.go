package game

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Fire carries out an attack by its weapon's behaviour, if scripts let it.
func (w *World) Fire(a Attack) {
	a, allowed := w.hooks.FilterAttack(a)
	if !allowed {
		return
	}
	w.playEffect(a.Weapon.FireEffect, a.From)
	w.Behave(a, &a.Weapon.Behaviour)
	w.Do(a.Weapon.OnFire, ActionContext{Subject: a.Owner, Source: a.Owner, Pos: a.From, Hostile: a.Hostile})
}

// Behave launches the shots that a behaviour makes of an attack.
func (w *World) Behave(a Attack, behaviour *data.Part) {
	w.budget.charge(a.Amount) // even those that there is no room for
	count := float32(a.Amount)
	switch b := behaviour.Params.(type) {
	case *data.Projectile:
		for i := range a.Amount {
			shot := a.Shot(Flying)
			shot.Angle += fanned(i, a.Amount, b.Spread*vec.Degree)
			shot.Homing, shot.Bounce, shot.Recoil = b.Homing*vec.Degree, b.Bounce, b.Recoil
			if b.Gravity > 0 { // thrown up, and leaning the way that it was aimed
				shot.Pull, shot.Recoil = vec.Polar(shot.Angle, -b.Recoil).Add(vec.V{Y: b.Gravity}), 0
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
			shot := a.aroundOwner(b.Delay)
			shot.Angle, shot.Arc = a.Angle+float32(float32(i)/count*vec.Turn), b.Arc*vec.Degree
			w.Launch(a.Weapon, shot, a.From, a.Area)
		}
	case *data.Pulse:
		w.Launch(a.Weapon, a.aroundOwner(b.Delay), a.From, a.Area)
	case *data.Strike:
		for i := range a.Amount {
			w.Launch(a.Weapon, a.Blast(b.Delay), w.scattered(&a, a.At, i, b.Scatter), a.Area)
		}
	case *data.Zone:
		w.layZones(&a, b)
	case *data.Beam:
		for i := range a.Amount {
			shot := a.aroundOwner(b.Delay)
			shot.Angle += fanned(i, a.Amount, b.Spread*vec.Degree)
			shot.Stretch(b.Length)
			w.Launch(a.Weapon, shot, a.From, a.Area)
		}
	case *data.Chain:
		w.leap(&a, b)
	case *data.Nothing:
	default:
		w.hooks.Attack(a, behaviour)
	}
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
	if a.Weapon.Aim == "random" && !w.aimedByHand(a) {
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
		shot.Motion, count = Following, min(count, 1)
	}
	for i := range count {
		w.Launch(a.Weapon, shot, w.scattered(a, centre, i, zone.Scatter), a.Area)
	}
}

// leap lays a beam from each victim to the next. No foe is hit twice by one attack.
func (w *World) leap(a *Attack, chain *data.Chain) {
	pierce := a.Pierce + int(w.extraPierce(a))
	var room [maxVictims + 1]ID
	victims := append(room[:0], a.Spared)
	for range a.Amount {
		from, reach := a.From, a.At.Sub(a.From).Len()+chain.Leap
		for leaps := 0; leaps <= pierce && len(victims) <= maxVictims; leaps++ {
			near := from
			if leaps == 0 && w.aimedByHand(a) {
				near, reach = a.At, chain.Leap
			}
			next, found := w.nearestFoeThat(a.Hostile, near, reach, func(t Target) bool {
				return !slices.Contains(victims, t.ID) && (!w.stopsAtWalls(a.Weapon) || w.sees(from, t.Pos))
			})
			if !found && leaps == 0 {
				return
			} else if !found {
				break
			}
			shot := a.Blast(0)
			shot.linkTo(next, from)
			w.Launch(a.Weapon, shot, from, a.Area)
			victims, from, reach = append(victims, next.ID), next.Pos, chain.Leap
		}
	}
}

// Shot returns a shot with the attack's numbers.
func (a *Attack) Shot(motion Motion) Shot {
	return Shot{
		Motion: motion, Owner: a.Owner, Spared: a.Spared, Hostile: a.Hostile, Damage: a.Damage, Knockback: a.Knockback,
		Angle: a.Angle, Speed: a.Speed, Life: max(Ticks(a.Duration), 1), ShotModifiers: ShotModifiers{Pierce: int32(a.Pierce)},
	}
}

// Blast returns an area attack, in a full circle, that is shown for some seconds before it lands.
func (a *Attack) Blast(delay float32) Shot {
	shot := a.Shot(Still)
	shot.Shape, shot.Arc, shot.Delay = Disc, vec.Turn, Ticks(delay)
	shot.Life += shot.Delay
	return shot
}

// aroundOwner is Blast for an area that moves with its owner, unless it must keep to the place that it has shown.
func (a *Attack) aroundOwner(delay float32) Shot {
	shot := a.Blast(delay)
	if delay == 0 && !a.Anchored {
		shot.Motion = Following
	}
	return shot
}

// Stretch makes an area a beam of this length, or with 0 a disc.
func (s *Shot) Stretch(length float32) {
	s.Shape, s.Length = Disc, length
	if length > 0 {
		s.Shape = Beam
	}
}
