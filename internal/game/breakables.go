package game

import (
	"image"

	"duskward/internal/data"
	"duskward/internal/game/grid"
	"duskward/internal/game/nav"
	"duskward/internal/game/vec"
)

// breakable returns a breakable's components, or nils.
func (w *World) breakable(id ID) (*Body, *BreakableState) {
	entity, alive := w.store.byID.get(id)
	if !alive || bodies.of(&w.store, entity).Class != ClassBreakable {
		return nil, nil
	}
	return bodies.of(&w.store, entity), breakableStates.of(&w.store, entity)
}

func (w *World) isBreakable(id ID) bool {
	body, _ := w.breakable(id)
	return body != nil
}

// fitBreakable brings a breakable's health and its wall into line with its definition and its place.
func (w *World) fitBreakable(body *Body, state *BreakableState) {
	def := w.defs.breakables.defs[body.Kind]
	switch health := &state.Health; {
	case state.Base == def.Health || health.Dying:
	case state.Base == 0 || def.Health == 0:
		*health, state.Base = Health{Current: def.Health, Max: def.Health}, def.Health
	default:
		health.setMax(min(max(health.Max/state.Base*def.Health, leastHealth), mostHealth))
		state.Base = def.Health
	}
	var cells image.Rectangle
	if def.Solid && !state.Health.Dying {
		scale := def.Sprite.Scale
		if own := w.OwnSprite(body); own != nil {
			scale = own.Scale
		}
		size := vec.V{X: def.Collider.Width, Y: def.Collider.Height}.Scale(scale * data.UnitsPerPixel)
		size = size.Clamp(vec.V{}, vec.V{X: data.MaxBlockSide, Y: data.MaxBlockSide})
		cells = w.terrain.grid.under(body.Pos.Sub(size.Scale(0.5)), size)
	}
	w.block(state, cells)
}

// block moves a breakable's wall to other cells, or none.
func (w *World) block(state *BreakableState, cells image.Rectangle) {
	t := &w.terrain
	t.breakables.stale = true
	if cells == state.cells {
		return
	}
	t.blocks.add(&t.grid, cells, 1)
	t.blocks.add(&t.grid, state.cells, -1)
	w.repaint(cells)
	w.repaint(state.cells)
	state.cells = cells
}

// breakableIndex finds breakables by place.
type breakableIndex struct {
	grid grid.Grid
	all  []indexedBreakable // by slot
	// hurtBy says what can hit any of them, and tough whether any has health.
	hurtBy data.HurtBy
	tough  bool
	stale  bool
}

// indexedBreakable is hit within radius of a box. That is its wall, or a point for one that is not solid.
type indexedBreakable struct {
	id        ID
	def       *data.Breakable
	low, high vec.V
	radius    float32
}

// wallSlack is how far from a wall whatever it has stopped may be.
const wallSlack = 2

func (b *indexedBreakable) touches(from, to vec.V, radius float32) bool {
	reach := radius + b.radius
	if b.low == b.high {
		return vec.ToSegment(b.low, from, to) <= reach*reach
	}
	return nav.NearBox(from, to, b.low, b.high, reach)
}

// sideFacing returns the place nearest to a point at which it can be hit, outside its own wall.
func (b *indexedBreakable) sideFacing(from vec.V) vec.V {
	nearest := from.Clamp(b.low, b.high)
	return nearest.Add(from.Sub(nearest).Limit(wallSlack))
}

func (w *World) indexBreakables() *breakableIndex {
	x, g := &w.terrain.breakables, &w.terrain.grid
	if !x.stale {
		return x
	}
	circles, widest := w.scratch.circles[:0], float32(0)
	x.all, x.hurtBy, x.tough, x.stale = x.all[:0], data.HurtBy{}, false, false
	for q := w.store.query(ClassBreakable); q.Next(); {
		body, state := bodies.in(&q), breakableStates.in(&q)
		b := indexedBreakable{body.ID, w.defs.breakables.defs[body.Kind], body.Pos, body.Pos, body.Radius}
		if !state.cells.Empty() {
			b.low, b.high, b.radius = g.CornerOf(state.cells.Min), g.CornerOf(state.cells.Max), wallSlack
		}
		half := b.high.Sub(b.low).Scale(0.5)
		circles = append(circles, grid.Circle{Pos: b.low.Add(half), Radius: b.radius + half.Len(), Slot: int32(len(circles))})
		x.all, widest = append(x.all, b), max(widest, b.radius+half.Len())
		x.tough = x.tough || b.def.Health > 0
		x.hurtBy.Players = x.hurtBy.Players || b.def.HurtBy.Players
		x.hurtBy.EnemyShots = x.hurtBy.EnemyShots || b.def.HurtBy.EnemyShots
		x.hurtBy.EnemyBodies = x.hurtBy.EnemyBodies || b.def.HurtBy.EnemyBodies
	}
	x.grid.Build(circles, widest)
	w.scratch.circles = circles
	return x
}

// breakablesNear returns those that one side's attacks can hit, and may in a circle. The list is scratch.
func (w *World) breakablesNear(hostile bool, at vec.V, radius float32) []grid.Circle {
	if w.Count(ClassBreakable) == 0 || !w.indexBreakables().hurtBy.Attacks(hostile) || !w.budget.canWork() {
		return nil
	}
	x := &w.terrain.breakables
	w.scratch.circles = x.grid.Touching(w.scratch.circles[:0], at, radius)
	w.budget.charge(len(w.scratch.circles))
	found := w.scratch.circles[:0]
	for _, c := range w.scratch.circles {
		if x.all[c.Slot].def.HurtBy.Attacks(hostile) {
			found = append(found, c)
		}
	}
	return found
}

// touchBreakables notes the breakables that a shot hits. It runs inside a query.
func (w *World) touchBreakables(body *Body, shot *Shot) {
	// A beam reaches along its length, and a projectile back along this tick's flight.
	end := body.Pos.Add(shot.Heading.Scale(shot.Length))
	if shot.Motion == Flying {
		end = body.Last
	}
	half := end.Sub(body.Pos).Scale(0.5)
	for _, c := range w.breakablesNear(shot.Hostile, body.Pos.Add(half), body.Radius+half.Len()) {
		b := &w.terrain.breakables.all[c.Slot]
		switch {
		case !b.touches(body.Pos, end, body.Radius) || !inArc(shot, c.Pos.Sub(body.Pos), c.Radius):
		case shot.Shape == Disc && w.stopsAtWalls(w.defs.weapons.defs[body.Kind]) && !w.sees(body.Pos, b.sideFacing(body.Pos)):
		case b.def.Health == 0:
			w.scratch.broken = append(w.scratch.broken, Death{ID: b.id, Killer: shot.Owner})
		case len(w.hits) < maxHits && (shot.IsArea() || shot.Age == 0 || !b.touches(body.Last, body.Last, body.Radius)):
			w.hits = append(w.hits, w.hitBy(body, shot, b.id, vec.V{}))
		}
	}
}

// batterBreakables has the enemies that touch a breakable hit it together, if its data says so.
func (w *World) batterBreakables() {
	if w.Count(ClassBreakable) == 0 || !w.indexBreakables().hurtBy.EnemyBodies {
		return
	}
	for i := range w.terrain.breakables.all {
		b := &w.terrain.breakables.all[i]
		// The id sets each one's turn, so that a long barricade does not flash as one.
		if !b.def.HurtBy.EnemyBodies || (int64(w.Tick)+int64(b.id))%int64(max(Ticks(b.def.HurtBy.Seconds), 1)) != 0 {
			continue
		}
		w.budget.payAs(b.def)
		hit, half := Hit{Target: b.id}, b.high.Sub(b.low).Scale(0.5)
		w.scratch.targets = w.foesNear(w.scratch.targets[:0], false, b.low.Add(half), b.radius+half.Len())
		for _, t := range w.scratch.targets {
			if damage := w.touchOf(t); damage > 0 && b.touches(t.Pos, t.Pos, t.Radius) {
				hit.Source, hit.Amount = t.ID, hit.Amount+float32(damage*float32(w.escalation.EnemyDamage))
			}
		}
		if hit.Amount > 0 && b.def.Health > 0 {
			hit.Amount = min(hit.Amount, mostHealth)
			w.hits = append(w.hits, hit)
		} else if hit.Amount > 0 {
			w.scratch.broken = append(w.scratch.broken, Death{ID: b.id, Killer: hit.Source})
		}
	}
	w.budget.payAs(nil)
	w.breakTouched()
}

func (w *World) breakTouched() {
	// All walls go first, so that the loot of many costs one update.
	for _, c := range w.scratch.broken {
		if _, state := w.breakable(c.ID); state != nil {
			w.block(state, image.Rectangle{})
		}
	}
	for _, c := range w.scratch.broken {
		w.breakNow(c)
	}
	w.scratch.broken = w.scratch.broken[:0]
}

// breakNow breaks a breakable, unless another shot just has.
func (w *World) breakNow(c Death) {
	e, exists := w.Entity(c.ID)
	if !exists || e.Class != ClassBreakable {
		return
	}
	def := w.defs.breakables.get(e.Type)
	w.emit(Event{Kind: Broke, Subject: c.ID, Source: c.Killer, Name: e.Type, Pos: e.Pos})
	w.playEffect(def.BreakEffect, e.Pos)
	w.drops = w.drops[:0]
	w.dropLoot(c, &def.LootTable, e.Pos)
	w.Do(def.OnBreak, ActionContext{Subject: c.ID, Source: c.Killer, Pos: e.Pos})
	w.Remove(c.ID)
}

// EachHurtBreakable visits the breakables that have been hit after a tick, in the order of EachBreakable.
func (w *World) EachHurtBreakable(after int32, visit func(*Body, *data.Breakable)) {
	for q := w.store.query(ClassBreakable); q.Next(); {
		if body := bodies.in(&q); breakableStates.in(&q).Health.HurtTick > after {
			visit(body, w.defs.breakables.defs[body.Kind])
		}
	}
}
