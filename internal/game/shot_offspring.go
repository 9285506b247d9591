package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// branching is a shot as it was at a moment that gives rise to others. They are launched once the query is closed.
type branching struct {
	body Body
	shot Shot
	// struck is whom it has hit, or nobody if it is an area that has ended and returns.
	struck Target
}

// branch spends the modifiers that act on a shot's first hit.
func (w *World) branch(body *Body, shot *Shot, struck Target) {
	bounces := shot.Bounces > 0 && shot.Motion != Flying // what flies turns by itself
	if shot.Split.Count == 0 && shot.Leaps.Count == 0 && !bounces {
		return
	}
	w.scratch.branchings = append(w.scratch.branchings, branching{*body, *shot, struck})
	shot.Split, shot.Leaps = Split{}, Leaps{}
	if bounces {
		shot.Bounces = 0
	}
}

// comeBack spends a shot's Return as it ends, and reports whether it goes on.
func (w *World) comeBack(body *Body, shot *Shot) bool {
	if shot.Return == 0 {
		return false
	}
	if shot.IsArea() {
		w.scratch.branchings = append(w.scratch.branchings, branching{body: *body, shot: *shot})
		shot.Return = 0
		return false
	}
	shot.Motion, shot.Speed = Flying, max(shot.Speed, shot.Muzzle)
	shot.turnBack(true)
	return true
}

func (w *World) launchOffspring() {
	for i := range w.scratch.branchings {
		b := &w.scratch.branchings[i]
		def := w.defs.weapons.defs[b.body.Kind]
		w.budget.payAs(def)
		if b.shot.Generation >= MaxGenerations || !w.budget.canWork() {
			continue
		}
		if b.struck.ID == 0 {
			w.echo(def, b)
			continue
		}
		w.split(def, b)
		w.bounceOn(def, b)
		w.leapOn(def, b)
	}
	w.scratch.branchings = w.scratch.branchings[:0]
}

// child returns a fresh copy of the shot that goes its own way, with nothing that branches.
func (b *branching) child() Shot {
	shot := b.shot
	shot.Generation++
	shot.Age, shot.Delay, shot.Life = 0, 0, max(shot.Life-shot.Delay, b.shot.Age+1-shot.Delay, 1)
	shot.Touching, shot.Target, shot.Speed, shot.Pierce = 0, 0, shot.Muzzle, max(shot.Pierce, 0)
	shot.Split, shot.Leaps, shot.Returning, shot.Homebound = Split{}, Leaps{}, false, false
	shot.Motion = Flying
	if shot.IsArea() {
		shot.Motion = Still
	}
	return shot
}

// aimed reports whether a shot points somewhere, unlike a full circle.
func (s *Shot) aimed() bool { return s.Shape != Disc || s.Arc < vec.Turn }

func (w *World) split(def *data.Weapon, b *branching) {
	split := b.shot.Split
	if b.shot.Shape == Link { // it cannot fly off, so it leaps instead
		leaps := &b.shot.Leaps
		leaps.Count, leaps.Life = leaps.Count+split.Count, max(leaps.Life, b.shot.Life)
		leaps.Range, leaps.Damage = max(leaps.Range, b.shot.Length), max(leaps.Damage, split.Damage)
		return
	}
	w.budget.charge(int(split.Count))
	for i := range int(split.Count) {
		shot, body := b.child(), Body{Pos: b.struck.Pos, Radius: min(b.body.Radius*split.Size, maxRadius)}
		shot.Damage, shot.Leaps, shot.Length = shareOf(shot.Damage, split.Damage), b.shot.Leaps, shot.Length*min(split.Size, 1)
		if split.Generations > 1 {
			shot.Split = split
			shot.Split.Generations--
		}
		if shot.aimed() {
			shot.Spared = b.struck.ID
			shot.face(shot.Angle + fanned(i, int(split.Count), split.Spread))
		} else {
			body.Pos = body.Pos.Add(vec.Polar(shot.Angle+fanned(i, int(split.Count), vec.Turn/float32(split.Count)), body.Radius))
		}
		w.launch(def, shot, body, b.body.ID, nil)
	}
}

func (w *World) bounceOn(def *data.Weapon, b *branching) {
	if b.shot.Bounces == 0 || b.shot.Motion == Flying {
		return
	}
	next, found := w.nearestFoeBut([]ID{b.struck.ID, b.shot.Spared}, b.shot.Hostile, b.struck.Pos, b.shot.BounceRange)
	if !found {
		return
	}
	shot, body := b.child(), Body{Pos: b.struck.Pos, Radius: b.body.Radius}
	shot.Bounces, shot.Spared, shot.Return = shot.Bounces-1, b.struck.ID, 0
	shot.face(next.Pos.Sub(body.Pos).Angle())
	if shot.Shape == Link {
		shot.linkTo(next, body.Pos)
	} else if !shot.aimed() {
		body.Pos = next.Pos
	}
	w.launch(def, shot, body, b.body.ID, nil)
}

// maxVictims is how many foes one chain can reach.
const maxVictims = 64

func (s *Shot) linkTo(target Target, from vec.V) {
	s.Shape, s.Target, s.Length = Link, target.ID, max(target.Pos.Sub(from).Len(), 1)
	s.face(target.Pos.Sub(from).Angle())
}

func (w *World) leapOn(def *data.Weapon, b *branching) {
	leaps, from := b.shot.Leaps, b.struck.Pos
	var room [maxVictims + 2]ID
	victims := append(room[:0], b.struck.ID, b.shot.Spared)
	for range min(leaps.Count, maxVictims) {
		next, found := w.nearestFoeBut(victims, b.shot.Hostile, from, leaps.Range)
		if !found {
			return
		}
		shot := Shot{
			Motion: Still, Generation: b.shot.Generation + 1, Owner: b.shot.Owner, Hostile: b.shot.Hostile,
			Damage: shareOf(b.shot.Damage, leaps.Damage), Life: leaps.Life, Arc: vec.Turn,
		}
		shot.linkTo(next, from)
		w.launch(def, shot, Body{Pos: from}, b.body.ID, nil)
		victims, from = append(victims, next.ID), next.Pos
	}
}

// echo lands an area once more, where its owner is. A link strikes its foe once more.
func (w *World) echo(def *data.Weapon, b *branching) {
	at, exists := w.Position(b.shot.Owner)
	if !exists {
		return
	}
	shot := b.child()
	shot.Damage, shot.Return, shot.Bounces = shareOf(shot.Damage, shot.Return), 0, 0
	if b.shot.Motion == Following {
		shot.Motion = Following
	}
	if shot.Shape == Link {
		shot.Target, at = b.shot.Target, b.body.Pos
	}
	w.launch(def, shot, Body{Pos: at, Radius: b.body.Radius}, b.body.ID, nil)
}
