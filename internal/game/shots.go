package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Motion is how a shot moves and hits.
type Motion uint8

// The motions.
const (
	// Flying goes along Angle, and hits what it meets until its Pierce is spent.
	Flying Motion = iota
	// Circling goes round its owner at Distance, and hits whatever it runs into.
	Circling
	// Blasting hits everything in its Arc, or along its Length, after its Delay: once, or Every so often.
	Blasting
)

// Shot is a projectile or an area attack. Its size is its Body's radius. Angles are in radians.
type Shot struct {
	Motion  Motion
	Hostile bool `json:",omitempty"`
	// Follows keeps a blast on its owner.
	Follows bool `json:",omitempty"`
	Owner   ID
	// Spared is never hit.
	Spared ID `json:",omitempty"`
	// LastHit is not hit again straight away, however it is thrown about. A blast that has one hits nobody else.
	LastHit                  ID `json:",omitempty"`
	Damage, Knockback        float32
	Angle, Speed             float32
	Arc, Distance, Homing    float32 `json:",omitempty"`
	Age, Delay, Life, Pierce int32
	Length, Bounce, Trap     float32 `json:",omitempty"`
	Every                    int32   `json:",omitempty"`
	// Pull is the speed that it gains each second.
	Pull vec.V `json:",omitzero"`
	// Heading is the direction of Angle, kept to spare a sine in each tick.
	Heading vec.V
}

// Launch puts a shot into the world. It returns 0 if there is no room.
func (w *World) Launch(weapon *data.Weapon, shot Shot, at vec.V, radius float32) ID {
	if w.Full() || !w.admitShot(weapon, &shot, radius) {
		return 0
	}
	id, at := w.NewID(), at.Bounded()
	shot.Heading = vec.Polar(shot.Angle, 1)
	entity := w.add(Body{ID: id, Class: ClassShot, Kind: w.defs.weapons.kind(weapon.ID), Pos: at, Last: at, Radius: radius})
	*shots.of(&w.store, entity) = shot
	return id
}

func (w *World) moveShots() {
	s := &w.store
	w.toRemove = w.toRemove[:0]
	for q := s.query(ClassShot); q.Next(); {
		body, shot := bodies.in(&q), shots.in(&q)
		body.Last = body.Pos
		w.budget.payAs(w.defs.weapons.defs[body.Kind])
		switch shot.Motion {
		case Flying:
			w.fly(body, shot)
		case Circling:
			w.circle(body, shot)
		case Blasting:
			w.blast(body, shot)
		}
		shot.Age++
		if shot.Age >= shot.Life {
			w.toRemove = append(w.toRemove, body.ID)
		}
	}
	w.budget.payAs(nil)
	for _, id := range w.toRemove {
		w.Remove(id)
	}
	w.breakTouched()
}

func (w *World) fly(body *Body, shot *Shot) {
	if shot.Homing > 0 {
		if target, ok := w.nearestFoeBut([]ID{shot.Spared}, shot.Hostile, body.Pos, data.ViewHeight/2); ok {
			turn, most := vec.AngleBetween(shot.Angle, target.Pos.Sub(body.Pos).Angle()), shot.Homing*Dt
			shot.Angle += min(max(turn, -most), most)
			shot.Heading = vec.Polar(shot.Angle, 1)
		}
	}
	if shot.Pull != (vec.V{}) {
		velocity := shot.Heading.Scale(shot.Speed).Add(shot.Pull.Scale(Dt)).Bounded()
		shot.Angle, shot.Heading, shot.Speed = velocity.Angle(), velocity.Unit(), velocity.Len()
	}
	body.Pos = body.Pos.Add(shot.Heading.Scale(shot.Speed * Dt)).Bounded()
	pierce := shot.Pierce
	w.hitAlong(body, shot)
	if shot.Bounce > 0 && shot.Pierce < pierce {
		if next, ok := w.nearestFoeBut([]ID{shot.LastHit, shot.Spared}, shot.Hostile, body.Pos, shot.Bounce); ok {
			shot.Angle = next.Pos.Sub(body.Pos).Angle()
			shot.Heading = vec.Polar(shot.Angle, 1)
		}
	}
}

func (w *World) circle(body *Body, shot *Shot) {
	centre, ok := w.Position(shot.Owner)
	if !ok {
		shot.Life = 0
		return
	}
	shot.Angle = vec.AngleBetween(0, shot.Angle+shot.Speed*Dt/shot.Distance)
	shot.Heading = vec.Polar(shot.Angle, 1)
	body.Pos = centre.Add(shot.Heading.Scale(shot.Distance))
	w.hitAlong(body, shot)
}

// hitAlong hits what a shot has run into in this tick, however fast it is. Whatever it was
// touching already has had its hit, so no list of victims is needed.
func (w *World) hitAlong(body *Body, shot *Shot) {
	half := body.Pos.Sub(body.Last).Scale(0.5)
	w.scratch.targets = w.foesNear(w.scratch.targets[:0], shot.Hostile, body.Last.Add(half), body.Radius+half.Len())
	w.touchBreakables(shot, body.Pos, body.Radius)
	touching := shot.LastHit
	shot.LastHit = 0
	for _, t := range w.scratch.targets {
		reach := body.Radius + t.Radius
		if t.ID == touching {
			shot.LastHit = max(shot.LastHit, touching)
			continue
		}
		if t.ID == shot.Spared || vec.ToSegment(t.Pos, body.Last, body.Pos) > reach*reach || (shot.Age > 0 && t.Last.Within(body.Last, reach)) {
			continue
		}
		w.addHit(body, shot, t.ID, shot.Heading)
		shot.LastHit = t.ID
		if shot.Motion == Flying {
			shot.Pierce--
			if shot.Pierce < 0 {
				shot.Life = 0
				return
			}
		}
	}
}

func (w *World) blast(body *Body, shot *Shot) {
	if shot.Follows {
		if pos, ok := w.Position(shot.Owner); ok {
			body.Pos = pos
		}
	}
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
	if since == 0 || shot.Trap > 0 {
		w.playEffect(w.defs.weapons.defs[body.Kind].LandEffect, body.Pos)
	}

	if len(w.hits) >= maxHits {
		return
	}
	end := body.Pos.Add(shot.Heading.Scale(shot.Length))
	w.touchBreakables(shot, body.Pos, body.Radius)
	if shot.LastHit != 0 {
		w.addHit(body, shot, shot.LastHit, shot.Heading)
		return
	}
	w.scratch.targets = w.foesNear(w.scratch.targets[:0], shot.Hostile, body.Pos.Add(end).Scale(0.5), body.Radius+float32(shot.Length/2))
	for _, t := range w.scratch.targets {
		away, reach := t.Pos.Sub(body.Pos), body.Radius+t.Radius
		if t.ID != shot.Spared && inArc(shot, away, t.Radius) && vec.ToSegment(t.Pos, body.Pos, end) <= reach*reach {
			w.addHit(body, shot, t.ID, away.Unit())
		}
	}
}

// maxHits bounds the work and memory of one tick, however many areas cover however large a horde.
const maxHits = MaxEntities

func (w *World) addHit(body *Body, shot *Shot, target ID, direction vec.V) {
	if len(w.hits) >= maxHits {
		return
	}
	hit := Hit{
		Target: target, Source: shot.Owner, Amount: shot.Damage,
		Weapon: w.defs.weapons.ids[body.Kind], Push: direction.Scale(shot.Knockback),
	}
	if p := w.Player(shot.Owner); p != nil && w.Random.Chance(p.Stats.CritChance) {
		hit.Crit, hit.Amount = true, hit.Amount*float32(p.Stats.CritDamage)
	}
	w.hits = append(w.hits, hit)
}
