package nav

import (
	"slices"

	"duskward/internal/game/vec"
)

// maxVisits bounds the rooms that one search settles.
const maxVisits = 1 << 14

// Finder finds the way for one body at a time. It only holds memory to use again, so the zero
// Finder is ready, and one serves any number of bodies on one goroutine.
type Finder struct {
	// visits runs beside the mesh's rooms. Those of another search do not count.
	visits  []visit
	search  uint64
	pending queue
	points  []vec.V
}

// visit is the best way found into a room.
type visit struct {
	search       uint64
	settled      bool
	before, door int32
	entry        vec.V
	cost         float32
}

// Path returns the places to walk to in turn, written over into, without from. If to cannot be
// reached, they lead to the nearest place that can, or as far as a search of bounded length got.
func (f *Finder) Path(w *Walls, from, to vec.V, radius float32, into []vec.V) (path []vec.V, reached bool) {
	from, to, radius = from.Bounded(), to.Bounded(), bodyRadius(radius)
	if w.Sight(from, to, radius) {
		return append(into[:0], to), true
	}
	m := w.meshFor(radius)
	p := m.inside(m.toNodes(from))
	start, first := m.approach(p, radius, strayReach)
	if first == none {
		start, first = m.nearestNode(p, none)
	}
	region := m.rooms[first].region
	goal, last := m.approach(m.inside(m.toNodes(to)), radius, strayReach)
	reached = last != none && m.rooms[last].region == region && !w.Blocked(to, radius)
	if !reached {
		to, goal, last = m.nearestPlace(to, radius, region)
	}

	f.points = f.points[:0]
	end := f.explore(m, start, first, goal, last)
	if end == last {
		f.points = append(f.points, to, m.toWorld(goal))
	}
	for i := end; i != first; i = f.visits[i].before {
		v := &f.visits[i]
		d := &m.doors[v.door]
		f.points = append(f.points, m.toWorld(v.entry), m.toWorld(d.turn(vec.V{X: d.inner, Y: d.turn(v.entry).Y})))
	}
	f.points = append(f.points, m.toWorld(start))
	slices.Reverse(f.points)
	return w.pullTight(from, f.points, radius, into[:0]), reached && end == last
}

// explore is A* over the rooms. It returns the last room, or the closest to it that it got to.
func (f *Finder) explore(m *mesh, start vec.V, first int32, goal vec.V, last int32) int32 {
	f.search++
	f.visits, f.pending = resize(f.visits, len(m.rooms)), f.pending[:0]
	f.visits[first] = visit{search: f.search, entry: start}
	f.pending.push(0, first)
	closest := first
	for settled := 0; len(f.pending) > 0 && settled < maxVisits; {
		i := f.pending.pop()
		here := &f.visits[i]
		if i == last {
			return last
		}
		if here.settled {
			continue
		}
		here.settled = true
		settled++
		if here.entry.Sub(goal).Len2() < f.visits[closest].entry.Sub(goal).Len2() {
			closest = i
		}
		for index := m.rooms[i].firstDoor; index < m.rooms[i].endDoor; index++ {
			d := &m.doors[index]
			next := &f.visits[d.neighbour]
			known := next.search == f.search
			if known && next.settled {
				continue
			}
			entry := d.turn(vec.V{X: d.outer, Y: vec.Clamp(d.crossing(d.turn(here.entry), d.turn(goal)), d.low, d.high)})
			cost := here.cost + entry.Sub(here.entry).Len()
			if total := cost + entry.Sub(goal).Len(); !known || total < next.cost+next.entry.Sub(goal).Len() {
				*next = visit{search: f.search, before: i, door: index, entry: entry, cost: cost}
				f.pending.push(total, d.neighbour)
			}
		}
	}
	return closest
}
