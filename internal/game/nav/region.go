package nav

import (
	"math"

	"duskward/internal/game/vec"
)

// findRegions names each region after its first room.
func (m *mesh) findRegions() {
	var pending []int32
	for first := range int32(len(m.rooms)) {
		if m.rooms[first].region != none {
			continue
		}
		m.rooms[first].region = first
		for pending = append(pending, first); len(pending) > 0; {
			r := m.rooms[pending[len(pending)-1]]
			pending = pending[:len(pending)-1]
			for _, d := range m.doors[r.firstDoor:r.endDoor] {
				if next := &m.rooms[d.neighbour]; next.region == none {
					next.region, pending = first, append(pending, d.neighbour)
				}
			}
		}
	}
}

// findMainland picks the region with the most ground on the map itself. For wide bodies it must
// be a part of the mainland of narrow ones.
func (m *mesh) findMainland(boxes []box, span int) {
	m.mainland = none
	narrowest := m
	if span > 1 {
		narrowest = m.walls.meshes[1]()
	}
	margin, sizes := m.walls.margin, make([]int, len(m.rooms))
	for i, b := range boxes {
		if span > 1 && narrowest.rooms[narrowest.roomAt(b.left, b.top)].region != narrowest.mainland {
			continue
		}
		width := min(b.right+1, m.columns-margin) - max(b.left, margin)
		height := min(b.bottom+1, m.rows-margin) - max(b.top, margin)
		region := m.rooms[i].region
		if sizes[region] += max(width, 0) * max(height, 0); m.mainland == none || sizes[region] > sizes[m.mainland] {
			m.mainland = region
		}
	}
}

// nearestNode returns the node nearest to p in a region, or in any if that is none.
func (m *mesh) nearestNode(p vec.V, region int32) (node vec.V, room int32) {
	const nearby = 3
	least := float32(math.Inf(1))
	rounded := vec.V{X: float32(math.Round(float64(p.X))), Y: float32(math.Round(float64(p.Y)))}
	try := func(i int32) {
		if r := &m.rooms[i]; region == none || r.region == region {
			if in := rounded.Clamp(r.low, r.high); in.Sub(p).Len2() < least {
				node, room, least = in, i, in.Sub(p).Len2()
			}
		}
	}
	for y := int(rounded.Y) - nearby; y <= int(rounded.Y)+nearby; y++ {
		for x := int(rounded.X) - nearby; x <= int(rounded.X)+nearby; x++ {
			if i := m.roomAt(x, y); i != none {
				try(i)
			}
		}
	}
	if least > nearby*nearby {
		for i := range int32(len(m.rooms)) {
			try(i)
		}
	}
	return node, room
}
