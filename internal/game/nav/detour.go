package nav

import "duskward/internal/game/vec"

const (
	// doorSlack is how far beside a door, in nodes, a body may be and yet head through it.
	doorSlack = 0.25
	// strayReach is how many cells a body in a narrow place looks for a way back.
	strayReach = 3
	// hair is more than any rounding error, in nodes.
	hair = 0.003
)

// Detour returns the unit direction in which a body gets round the walls. None is needed where
// it can go straight at the nearest target, or where no way leads to any. After Finish it is safe
// for concurrent use.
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
	case offset.Len2() <= t.near && (depth < t.open[i] || f.mesh.walls.Sight(at, t.at, minRadius)):
		return vec.V{}, false
	}
	p := f.mesh.toNodes(at.Bounded())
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
	f.settle(i)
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
		return d.turn(vec.V{X: d.outer, Y: vec.Clamp(p.Y, d.low, d.high)})
	}
	return d.turn(vec.V{X: d.inner, Y: vec.Clamp(d.crossing(p, d.turn(s.goal)), d.low, d.high)})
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
	// These are the parts of the way at which it passes the last nodes, and then leaves the room.
	past, exit := vec.V{X: 1, Y: 1}, float32(1)
	if way.X != 0 {
		inverse := 1 / way.X
		past.X = float32((edge.X - p.X) * inverse)
		exit = min(exit, past.X+float32(step.X*inverse/2))
	}
	if way.Y != 0 {
		inverse := 1 / way.Y
		past.Y = float32((edge.Y - p.Y) * inverse)
		exit = min(exit, past.Y+float32(step.Y*inverse/2))
	}
	m, out, beyond := f.mesh, p.Add(way.Scale(exit)), edge.Add(step)
	// A line that only clips the next room's corner would be stepped over, so look a little farther too.
	farther := out.Add(way.Scale(min(1-exit, 0.5/max(abs(way.X), abs(way.Y)))))
	if exit < 0 || !f.isAhead(out.Add(step.Scale(hair)), s) || !f.isAhead(farther, s) {
		return false
	}
	return (past.X >= exit || m.isOpen(false, beyond.X, p.Y+float32(way.Y*max(past.X, 0)), out.Y)) &&
		(past.Y >= exit || m.isOpen(true, beyond.Y, p.X+float32(way.X*max(past.Y, 0)), out.X))
}

// isOpen reports whether a column has nodes on both sides of every place between two rows.
func (m *mesh) isOpen(swapped bool, column, from, to float32) bool {
	if from > to {
		from, to = to, from
	}
	for row := int(from + hair); row <= int(to+1-hair); row++ {
		if m.roomAcross(swapped, int(column), row) == none {
			return false
		}
	}
	return true
}

// isAhead reports whether a place is in a room that was settled before a sign's.
func (f *Flow) isAhead(p vec.V, s *sign) bool {
	i := f.mesh.roomAt(int(p.X+0.5), int(p.Y+0.5))
	return i != none && f.signs[i].rank != 0 && f.signs[i].rank < s.rank
}
