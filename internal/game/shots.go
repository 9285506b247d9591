package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Motion is how a shot moves.
type Motion uint8

// The motions. Saves hold their numbers.
const (
	// Flying goes along Angle at Speed.
	Flying Motion = iota
	// Circling goes round its owner at Distance.
	Circling
	// Still stays where it is put.
	Still
	// Following stays on its owner.
	Following
)

// Shape is what a shot hits.
type Shape uint8

// The shapes. All but Ball are areas, which hit after their Delay: once, or Every so often.
const (
	// Ball hits whatever it runs into.
	Ball Shape = iota
	// Disc hits all within its radius and its Arc.
	Disc
	// Beam hits all along its Length.
	Beam
	// Link looks like a Beam, and hits only its Target.
	Link
)

// Shot is a projectile or an area attack: a motion, a shape, and what its modifiers have added.
// Its size is its Body's radius. Angles are in radians.
type Shot struct {
	Motion  Motion
	Shape   Shape `json:",omitempty"`
	Hostile bool  `json:",omitempty"`
	// Generation counts the shots that it descends from.
	Generation uint8 `json:",omitempty"`
	Owner      ID
	// Spared is never hit. Touching was hit last, and is not again until the two have parted.
	Spared   ID `json:",omitempty"`
	Touching ID `json:"LastHit,omitempty"`
	// Target is who it homes in on, or whom a Link hits.
	Target            ID `json:",omitempty"`
	Damage, Knockback float32
	Age, Life         int32

	Angle, Speed float32
	// Heading is the direction of Angle, kept to spare a sine in each tick.
	Heading vec.V
	// Muzzle is the speed that it began with.
	Muzzle float32 `json:",omitempty"`
	// Pull is the velocity that it gains each second, and Recoil the speed that it loses until it turns back.
	Pull     vec.V   `json:",omitzero"`
	Recoil   float32 `json:",omitempty"`
	Distance float32 `json:",omitempty"`

	Arc, Length float32 `json:",omitempty"`
	Delay       int32
	Every       int32 `json:",omitempty"`
	// Trap makes an area wait for a foe this near, hit once, and end.
	Trap float32 `json:",omitempty"`

	ShotModifiers
}

// IsArea reports whether it hits by covering, rather than by running into.
func (s *Shot) IsArea() bool { return s.Shape != Ball }

func (s *Shot) face(angle float32) { s.Angle, s.Heading = angle, vec.Polar(angle, 1) }

// Launch puts a shot into the world, with the modifiers of its weapon and its owner. It returns 0 if there
// is no room, or a script has cancelled it.
func (w *World) Launch(weapon *data.Weapon, shot Shot, at vec.V, radius float32) ID {
	shot.Muzzle = shot.Speed
	shot.face(shot.Angle)
	body := Body{Pos: at, Radius: radius}
	var scripted []grant
	var start atLaunch
	for g := range w.grants(weapon, shot.Owner) {
		if !start.modify(&shot, radius, g) {
			scripted = append(scripted, g)
		}
	}
	if start.gain > 0 {
		body.Radius = min(radius+start.gain, maxRadius)
	}
	if start.homes && (shot.Shape == Disc || shot.Shape == Beam) {
		w.home(&body, &shot, start.headStart)
	}
	return w.launch(weapon, shot, body, 0, scripted)
}

func (w *World) launch(weapon *data.Weapon, shot Shot, body Body, parent ID, scripted []grant) ID {
	if w.Full() || !w.admitShot(weapon, sweepOf(&shot, body.Radius)) {
		return 0
	}
	id, at := w.NewID(), body.Pos.Bounded()
	entity := w.add(Body{ID: id, Class: ClassShot, Kind: w.defs.weapons.kind(weapon.Key()), Pos: at, Last: at, Radius: body.Radius})
	*shots.of(&w.store, entity) = shot
	if sprite := w.Sprites[parent]; sprite != nil && shot.Shape != Link {
		w.SetSprite(id, sprite)
	}
	kept := true
	for i := 0; kept && i < len(scripted); i++ {
		kept = w.hooks.ModifyShot(scripted[i].part, id, scripted[i].stacks)
	}
	if !kept || !w.hooks.FilterShot(id, parent) {
		w.Remove(id)
		return 0
	}
	return id
}

// Shot returns a copy of a live shot, and its body.
func (w *World) Shot(id ID) (Shot, Body, bool) {
	entity, alive := w.store.byID.get(id)
	if !alive || bodies.of(&w.store, entity).Class != ClassShot {
		return Shot{}, Body{}, false
	}
	return *shots.of(&w.store, entity), *bodies.of(&w.store, entity), true
}

// WeaponOf returns the weapon of a live shot, with the forks that it had.
func (w *World) WeaponOf(shot ID) *data.Weapon {
	return w.defs.weapons.defs[bodies.of(&w.store, w.store.entity(shot)).Kind]
}

// SetShot changes a live shot. It reports false if there is none, or no room for what it would become.
func (w *World) SetShot(id ID, shot Shot, at vec.V, radius float32) bool {
	before, body, alive := w.Shot(id)
	if !alive {
		return false
	}
	if more := sweepOf(&shot, radius) - sweepOf(&before, body.Radius); more > 0 && !w.admitShot(w.defs.weapons.defs[body.Kind], more) {
		return false
	}
	if shot.Angle != before.Angle {
		shot.face(shot.Angle)
	}
	if shot.Age == 0 {
		shot.Muzzle = shot.Speed
	}
	entity := w.store.entity(id)
	*shots.of(&w.store, entity) = shot
	bodies.of(&w.store, entity).Pos, bodies.of(&w.store, entity).Radius = at.Bounded(), radius
	return true
}

// moveShots moves each shot and collects its hits. Those that have ended stay until removeEndedShots,
// so that scripts can still look at them.
func (w *World) moveShots() {
	w.endedShots = w.endedShots[:0]
	for q := w.store.query(ClassShot); q.Next(); {
		body, shot := bodies.in(&q), shots.in(&q)
		body.Last = body.Pos
		w.budget.payAs(w.defs.weapons.defs[body.Kind])
		w.moveShot(body, shot)
		if w.stopsAtWalls(w.defs.weapons.defs[body.Kind]) {
			w.meetWalls(body, shot)
		}
		if shot.IsArea() {
			w.hitArea(body, shot)
		} else {
			w.hitAlong(body, shot)
		}
		shot.Age++
		if shot.Age >= shot.Life && !w.comeBack(body, shot) {
			w.endedShots = append(w.endedShots, body.ID)
		}
	}
	w.launchOffspring()
	w.budget.payAs(nil)
	w.breakTouched()
}

func (w *World) announceEndedShots() {
	if !w.hooks.Listens(ShotEnded) {
		return
	}
	for _, id := range w.endedShots {
		if at, exists := w.Position(id); exists {
			w.emit(Event{Kind: ShotEnded, Subject: id, Pos: at})
		}
	}
}

// removeEndedShots spares those that a script has given longer.
func (w *World) removeEndedShots() {
	for _, id := range w.endedShots {
		if entity, alive := w.store.byID.get(id); alive && shots.of(&w.store, entity).Age >= shots.of(&w.store, entity).Life {
			w.Remove(id)
		}
	}
}
