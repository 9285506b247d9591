package nav

import "duskward/internal/game/vec"

const (
	// doorSlack is how far beside a door, in nodes, a body may be and yet head through it.
	doorSlack = 0.25
	// strayReach is how many cells a body in a narrow place looks for a way back.
	strayReach = 3
)

// Detour returns the unit direction in which a body gets round the walls. None is needed where
// it can go straight at the nearest target, or where no way leads to any. It is safe for
// concurrent use.
func (f *Flow) Detour(at vec.V) (direction vec.V, needed bool) {
	if f.mesh == nil {
		return vec.V{}, false
	}
	t := &f.targets[0]
	for i := 1; i < len(f.targets); i++ {
		if other := &f.targets[i]; other.at.Sub(at).Len2() < t.at.Sub(at).Len2() {
			t = other
		}
	}
	offset := at.Sub(t.eye)
	switch i, depth := slice(offset); {
	case depth < t.clear[i]:
		return vec.V{}, false
	case depth < t.open[i] && offset.Len2() > t.near:
		// At the edge of a shadow, only the line to the eye is known to be free.
		return offset.Scale(-1).Unit(), true
	case depth < t.open[i] || depth < f.mesh.walls.cell/2:
		return vec.V{}, false
	}
	p := f.mesh.toNodes(at)
	direction = f.waypoint(p).Sub(p).Unit()
	return direction, direction != vec.V{}
}

// waypoint returns what to head for from a place, in nodes, or that place if there is nothing.
func (f *Flow) waypoint(from vec.V) vec.V {
	m := f.mesh
	p := m.inside(from)
	_, i := m.anchor(p)
	if i == none {
		if node, room := m.approach(p, minRadius, strayReach); room != none {
			return node
		}
		return from
	}
	s := &f.signs[i]
	switch {
	case s.rank == 0:
		return from
	case s.door == none || f.leadsOn(p, &m.rooms[i], s):
		return s.goal
	}
	d := &m.doors[s.door]
	p = d.turn(p)
	if p.Y < d.low-doorSlack || p.Y > d.high+doorSlack {
		return d.turn(vec.V{X: d.outer, Y: clamp(p.Y, d.low, d.high)})
	}
	return d.turn(vec.V{X: d.inner, Y: clamp(d.crossing(p, d.turn(s.goal)), d.low, d.high)})
}

// leadsOn reports whether the line to a room's goal leaves it clear of walls, and for a room that
// is farther along. Without this short cut a crowd would file through doors in open ground.
func (f *Flow) leadsOn(p vec.V, r *room, s *sign) bool {
	way, edge, step := s.goal.Sub(p), r.low, vec.V{X: -1, Y: -1}
	if way.X > 0 {
		edge.X, step.X = r.high.X, 1
	}
	if way.Y > 0 {
		edge.Y, step.Y = r.high.Y, 1
	}
	gap := edge.Add(step.Scale(0.5)).Sub(p)
	exit := door{swapped: way.X == 0 || way.Y != 0 && gap.X*step.X*abs(way.Y) > gap.Y*step.Y*abs(way.X)}
	p, way, gap = exit.turn(p), exit.turn(way), exit.turn(gap)
	m, row := f.mesh, p.Y+way.Y*gap.X/way.X
	inner, outer := int(exit.turn(edge).X), int(exit.turn(edge.Add(step)).X)
	if next := m.roomAcross(exit.swapped, outer, int(row+0.5)); next == none || !f.signs[next].before(s) {
		return false
	}
	low, high := int(row+doorSlack/2), int(row+1-doorSlack/2)
	return m.roomAcross(exit.swapped, inner, low) != none && m.roomAcross(exit.swapped, inner, high) != none &&
		m.roomAcross(exit.swapped, outer, low) != none && m.roomAcross(exit.swapped, outer, high) != none
}

func (s *sign) before(other *sign) bool { return s.rank != 0 && s.rank < other.rank }
