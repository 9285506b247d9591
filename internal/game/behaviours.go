package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Fire carries out an attack by its weapon's behaviour.
func (w *World) Fire(a Attack) {
	w.playEffect(a.Weapon.FireEffect, a.From)
	count := float32(a.Amount)
	switch b := a.Weapon.Behaviour.Params.(type) {
	case *data.Projectile:
		for i := range a.Amount {
			shot := a.Shot(Flying)
			shot.Angle += (float32(i) - (count-1)/2) * b.Spread * vec.Degree
			shot.Homing = b.Homing * vec.Degree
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
			shot.Angle, shot.Arc, shot.Follows = a.Angle+float32(i)/count*vec.Turn, b.Arc*vec.Degree, b.Delay == 0
			w.Launch(a.Weapon, shot, a.From, a.Area)
		}
	case *data.Pulse:
		shot := a.Blast(b.Delay)
		shot.Follows = b.Delay == 0
		w.Launch(a.Weapon, shot, a.From, a.Area)
	case *data.Strike:
		for i := range a.Amount {
			at := a.At
			if i > 0 {
				if a.Weapon.Aim == "random" {
					at = w.randomFoe(a.Hostile, a.From, a.Weapon.Range, Target{Pos: at}).Pos
				}
				at = at.Add(vec.Polar(w.Random.Between(0, vec.Turn), b.Scatter*vec.Sqrt(w.Random.Between(0, 1))))
			}
			w.Launch(a.Weapon, a.Blast(b.Delay), at, a.Area)
		}
	default:
		w.hooks.Attack(a)
	}
}

// Shot returns a shot with the attack's numbers.
func (a *Attack) Shot(motion Motion) Shot {
	return Shot{
		Motion: motion, Owner: a.Owner, Hostile: a.Hostile, Damage: a.Damage, Knockback: a.Knockback,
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
