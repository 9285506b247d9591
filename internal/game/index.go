package game

import (
	"cmp"
	"slices"

	"github.com/mlange-42/arche/ecs"

	"duskward/internal/data"
	"duskward/internal/game/grid"
	"duskward/internal/game/vec"
)

// index finds enemies by place. Between steps it follows from the enemies alone, whatever
// came before, so a resumed run finds them in the same order as an unbroken one.
type index struct {
	grid     grid.Grid
	circles  []grid.Circle
	entities []ecs.Entity // by slot
	// fresh holds the enemies that have appeared or jumped since the grid was built.
	fresh []ecs.Entity
	// changed is set when enemies have come or gone since, and stale when all have moved.
	changed, stale bool

	bosses, glowing []ID
	perKind         []int // how many enemies of each kind there are
	sizes           []sizeClass
	found           []grid.Circle
}

type sizeClass struct {
	radius float32
	count  int
}

const (
	// maxFresh is how many enemies a search looks through one by one before a rebuild is cheaper.
	maxFresh = 256
	// minLarge and largeShare bound the enemies that are too wide for the grid's cells.
	minLarge, largeShare = 16, 64
)

func (x *index) added(entity ecs.Entity) {
	x.fresh, x.changed = append(x.fresh, entity), true
}

func (x *index) begin(kinds int) {
	x.circles, x.entities, x.fresh = x.circles[:0], x.entities[:0], x.fresh[:0]
	x.bosses, x.glowing, x.sizes = x.bosses[:0], x.glowing[:0], x.sizes[:0]
	x.perKind = slices.Grow(x.perKind[:0], kinds)[:kinds]
	clear(x.perKind)
}

func (x *index) put(entity ecs.Entity, body *Body, def *data.Enemy) {
	if def.Boss {
		x.bosses = append(x.bosses, body.ID)
	}
	if glows(body, def) {
		x.glowing = append(x.glowing, body.ID)
	}
	body.slot = int32(len(x.circles))
	x.circles = append(x.circles, grid.Circle{Pos: body.Pos, Radius: body.Radius, Slot: body.slot})
	x.entities = append(x.entities, entity)
	if body.Has&hasSprite != 0 {
		x.sizes = append(x.sizes, sizeClass{body.Radius, 1})
	} else {
		x.perKind[body.Kind]++
	}
}

// reindex rebuilds the index unless it is up to date.
func (w *World) reindex() {
	x, s := &w.index, &w.store
	if !x.changed && !x.stale {
		return
	}
	x.begin(len(w.defs.enemies.defs))
	for q := s.query(ClassEnemy); q.Next(); {
		body := bodies.in(&q)
		x.put(q.Entity(), body, w.defs.enemies.defs[body.Kind])
	}
	w.buildGrid()
}

func (w *World) buildGrid() {
	x := &w.index
	for kind, count := range x.perKind {
		if count > 0 {
			x.sizes = append(x.sizes, sizeClass{w.defs.enemies.defs[kind].Radius(), count})
		}
	}
	slices.SortFunc(x.sizes, func(a, b sizeClass) int { return cmp.Compare(b.radius, a.radius) })
	var small float32
	room := max(minLarge, len(x.circles)/largeShare)
	for _, size := range x.sizes {
		small, room = size.radius, room-size.count
		if room < 0 {
			break
		}
	}
	x.grid.Build(x.circles, small)
	x.changed, x.stale = false, false
}

// Bosses lists the bosses that are alive, between steps.
func (w *World) Bosses() []ID {
	w.reindex()
	return w.index.bosses
}

// Target is an enemy or player that a search found.
type Target struct {
	ID        ID
	Pos, Last vec.V
	Radius    float32
}

// EnemiesNear appends the living enemies that touch a circle to found.
func (w *World) EnemiesNear(found []Target, at vec.V, radius float32) []Target {
	x, s := &w.index, &w.store
	if x.stale || len(x.fresh) > maxFresh {
		w.budget.charge(w.Count(ClassEnemy))
		w.reindex()
	}
	examined := x.grid.Examined
	add := func(entity ecs.Entity, slot int32) {
		if !s.Alive(entity) {
			return
		}
		body := bodies.of(s, entity)
		if body.slot == slot && body.Pos.Within(at, radius+body.Radius) && !healths.of(s, entity).Dying {
			found = append(found, Target{body.ID, body.Pos, body.Last, body.Radius})
		}
	}
	x.found = x.grid.Touching(x.found[:0], at, radius)
	for _, c := range x.found {
		add(x.entities[c.Slot], c.Slot)
	}
	for _, entity := range x.fresh {
		add(entity, -1)
	}
	const examinedPerUnit = 4
	w.budget.charge(1 + len(x.found) + (x.grid.Examined-examined+len(x.fresh))/examinedPerUnit)
	return found
}

// foesNear appends what one side can hit in a circle: players for the hostile side, else enemies.
// It finds no enemy for a payer that has run out of work.
func (w *World) foesNear(found []Target, hostile bool, at vec.V, radius float32) []Target {
	if !hostile {
		if !w.budget.canWork() {
			return found
		}
		return w.EnemiesNear(found, at, radius)
	}
	for _, p := range w.Players {
		if !p.Down && p.Pos.Within(at, radius+p.Radius()) {
			found = append(found, Target{p.ID, p.Pos, p.Last, p.Radius()})
		}
	}
	return found
}

// NearestFoe returns the nearest of one side's foes within reach.
func (w *World) NearestFoe(hostile bool, at vec.V, reach float32) (Target, bool) {
	return w.nearestFoeBut(nil, hostile, at, reach)
}

func (w *World) nearestFoeBut(spared []ID, hostile bool, at vec.V, reach float32) (Target, bool) {
	return w.nearestFoeThat(hostile, at, reach, func(t Target) bool { return !slices.Contains(spared, t.ID) })
}

func (w *World) nearestFoeThat(hostile bool, at vec.V, reach float32, fits func(Target) bool) (nearest Target, ok bool) {
	// Widening the search keeps it cheap in a crowd.
	const firstLook, widening = 48, 3
	for radius := min(firstLook, reach); ; radius = min(radius*widening, reach) {
		w.scratch.nearest = w.foesNear(w.scratch.nearest[:0], hostile, at, radius)
		for _, t := range w.scratch.nearest {
			if (!ok || t.Pos.Sub(at).Len2() < nearest.Pos.Sub(at).Len2()) && fits(t) {
				nearest, ok = t, true
			}
		}
		if ok || radius >= reach {
			return nearest, ok
		}
	}
}

// scratch holds buffers that are reused, so that a steady tick allocates nothing. None is kept
// across a call to a hook.
type scratch struct {
	targets, nearest []Target
	circles          []grid.Circle
	piles            map[pileKey]*Pickup
	// These are read while hooks run, but written only by the step itself.
	broken     []Death
	arrivals   []arrival
	branchings []branching
}
