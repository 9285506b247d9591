package nav

import (
	"math"

	"duskward/internal/game/vec"
)

// findRegions names each region after its first room.
func (m *mesh) findRegions() {
	for first := range int32(len(m.rooms)) {
		if m.rooms[first].region != none {
			continue
		}
		m.rooms[first].region = first
		m.pending = append(m.pending, first)
		for len(m.pending) > 0 {
			r := &m.rooms[m.pending[len(m.pending)-1]]
			m.pending = m.pending[:len(m.pending)-1]
			for _, d := range m.doors[r.firstDoor:r.endDoor] {
				if next := &m.rooms[d.neighbour]; next.region == none {
					next.region, m.pending = first, append(m.pending, d.neighbour)
				}
			}
		}
	}
}

// findHabitable marks the regions that spawns belong in. One is the mainland, which has the most ground on
// the map itself, and for wide bodies must be a part of the mainland of narrow ones. The others are
// what an edit has cut off from it or dug out: only the original walls make sealed pockets.
func (m *mesh) findHabitable() {
	m.mainland, m.home = none, none
	narrowest := m
	if m.span > 1 {
		narrowest = m.walls.meshOf(1)
	}
	var original *mesh
	if m.walls.original != nil {
		original = m.walls.original.meshOf(m.span)
	}
	m.sizes = resize(m.sizes, len(m.rooms))
	clear(m.sizes)
	margin := m.walls.margin
	for i := range m.rooms {
		r := &m.rooms[i]
		left, top := max(int(r.low.X), margin), max(int(r.low.Y), margin)
		size := max(min(int(r.high.X)+1, m.columns-margin)-left, 0) * max(min(int(r.high.Y)+1, m.rows-margin)-top, 0)
		if m.walls.editable && size > 0 && !original.inPocket(left, top) {
			m.rooms[r.region].habitable, m.home = true, habitable
		}
		if m.span > 1 && narrowest.rooms[narrowest.roomAt(int(r.low.X), int(r.low.Y))].region != narrowest.mainland {
			continue
		}
		m.sizes[r.region] += size
		if m.mainland == none || m.sizes[r.region] > m.sizes[m.mainland] {
			m.mainland = r.region
		}
	}
	if m.mainland != none {
		m.rooms[m.mainland].habitable, m.home = true, habitable
	}
}

// inPocket reports whether a node is there, and cut off from the mainland. m may be nil.
func (m *mesh) inPocket(x, y int) bool {
	if m == nil {
		return false
	}
	i := m.roomAt(x, y)
	return i != none && m.rooms[i].region != m.mainland
}

// isIn reports whether a room is in a region, which may be habitable, or none for any.
func (m *mesh) isIn(room, region int32) bool {
	own := m.rooms[room].region
	return region == none || own == region || (region == habitable && m.rooms[own].habitable)
}

// nearestNode returns the node nearest to p in a region. It searches ever wider rings of chunks.
func (m *mesh) nearestNode(p vec.V, region int32) (node vec.V, room int32) {
	least := float32(math.Inf(1))
	rounded := vec.V{X: float32(math.Round(float64(p.X))), Y: float32(math.Round(float64(p.Y)))}
	in, down := m.inside(rounded), m.walls.down
	middleX, middleY := int(in.X)>>m.shift, int(in.Y)>>m.shift
	for ring := range max(m.across, down) {
		if gap := float32(max(ring-1, 0) << m.shift); least <= gap*gap {
			break
		}
		for y := max(middleY-ring, 0); y <= min(middleY+ring, down-1); y++ {
			step := 2 * ring
			if y == middleY-ring || y == middleY+ring {
				step = 1
			}
			for x := middleX - ring; x <= middleX+ring; x += step {
				if x < 0 || x >= m.across {
					continue
				}
				for i := m.firstRoom[y*m.across+x]; i < m.firstRoom[y*m.across+x+1]; i++ {
					near := rounded.Clamp(m.rooms[i].low, m.rooms[i].high)
					if distance := near.Sub(p).Len2(); distance < least && m.isIn(i, region) {
						node, room, least = near, i, distance
					}
				}
			}
		}
	}
	return node, room
}
