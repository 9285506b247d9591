package nav

import "duskward/internal/game/vec"

// Free returns the nearest place where a circle fits and spawns belong: never in a sealed pocket,
// nor outside a map that is walled in. Only a circle too large for all such places is put wherever it fits.
func (w *Walls) Free(at vec.V, radius float32) vec.V {
	if w == nil {
		return at
	}
	at, radius = at.Bounded(), bodyRadius(radius)
	m := w.meshFor(radius)
	if m.holds(at, radius, m.home) {
		return at
	}
	place, _, _ := m.nearestPlace(at, radius, m.home)
	return place
}

// holds reports whether a circle stands free in a region.
func (m *mesh) holds(at vec.V, radius float32, region int32) bool {
	if m.walls.Blocked(at, radius) {
		return false
	}
	_, room := m.anchor(m.inside(m.toNodes(at)))
	return room != none && m.isIn(room, region)
}

// nearestPlace returns where a circle in a region comes closest to a point, and a node in sight of that.
func (m *mesh) nearestPlace(at vec.V, radius float32, region int32) (place, node vec.V, room int32) {
	node, room = m.nearestNode(m.toNodes(at), region)
	start := m.toWorld(node)
	place = start
	// Nodes keep up to a cell farther from walls than the body must.
	step := at.Sub(start).Limit(m.walls.cell).Scale(1.0 / 4)
	if closer, fits := m.walls.pushOut(at, radius); fits && closer.Within(start, m.walls.cell) {
		step = closer.Sub(start).Scale(1.0 / 4)
	}
	for range 4 {
		next, fits := m.walls.pushOut(place.Add(step), radius)
		if !fits || !m.holds(next, radius, region) || !m.walls.Sight(start, next, radius) {
			break
		}
		place = next
	}
	return place, node, room
}
