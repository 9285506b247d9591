package nav

import "duskward/internal/game/vec"

const (
	// roomSide is how wide a room is at most, in world units, unless the map is over roomsAcross of them wide.
	roomSide    = 256
	roomsAcross = 32
	none        = -1
)

// mesh is the ground that bodies of one width can walk. A node is the middle of an open square
// of that many cells, and places are counted in nodes. Nodes are gathered into rooms, within
// which any straight line is free, so that a search visits hundreds of rooms and not every cell.
type mesh struct {
	walls *Walls
	// origin is where node 0, 0 lies in the world.
	origin        vec.V
	columns, rows int
	// roomOf is none where there is no node.
	roomOf []int32
	rooms  []room
	doors  []door
	// mainland is the region that spawns belong in, or none if this width has no place there.
	mainland int32
}

type room struct {
	low, high vec.V
	// Its doors are those from firstDoor up to endDoor.
	firstDoor, endDoor int32
	// region is shared by the rooms that are connected.
	region int32
}

func (r *room) middle() vec.V { return r.low.Add(r.high).Scale(0.5) }

func newMesh(w *Walls, span int) *mesh {
	m := &mesh{walls: w, columns: w.columns, rows: w.rows}
	m.origin = w.corner.Add(point(span, span).Scale(w.cell / 2))
	m.roomOf = make([]int32, len(w.solid))
	for i := range m.roomOf {
		m.roomOf[i] = none
	}
	boxes := cover(w.openSquares(span), w.columns, max(int(roomSide*w.perCell), max(w.columns, w.rows)/roomsAcross, 1))
	for i, b := range boxes {
		for y := b.top; y <= b.bottom; y++ {
			for x := b.left; x <= b.right; x++ {
				m.roomOf[y*m.columns+x] = int32(i)
			}
		}
	}
	for _, b := range boxes {
		first := len(m.doors)
		m.addDoors(b)
		m.rooms = append(m.rooms, room{b.low(), b.high(), int32(first), int32(len(m.doors)), none})
	}
	m.findRegions()
	m.findMainland(boxes, span)
	return m
}

// openSquares marks each cell that is the top left of an open square of span cells.
func (w *Walls) openSquares(span int) []bool {
	open := make([]bool, len(w.solid))
	tall := make([]int, w.columns) // how many rows, from this one down, are open for span cells
	for x := range tall {
		tall[x] = span
	}
	for y := w.rows - 1; y >= 0; y-- {
		wide := span
		for x := w.columns - 1; x >= 0; x-- {
			if wide++; w.solid[y*w.columns+x] {
				wide = 0
			}
			if tall[x]++; wide < span {
				tall[x] = 0
			}
			open[y*w.columns+x] = tall[x] >= span
		}
	}
	return open
}

func (m *mesh) toNodes(at vec.V) vec.V { return at.Sub(m.origin).Scale(m.walls.perCell) }
func (m *mesh) toWorld(p vec.V) vec.V  { return p.Scale(m.walls.cell).Add(m.origin) }

// inside returns the nearest place that is on the mesh's grid.
func (m *mesh) inside(p vec.V) vec.V { return p.Clamp(vec.V{}, point(m.columns-1, m.rows-1)) }

func (m *mesh) roomAt(x, y int) int32 {
	if uint(x) >= uint(m.columns) || uint(y) >= uint(m.rows) {
		return none
	}
	return m.roomOf[y*m.columns+x]
}

// anchor returns a node that a body at p, which is inside, can step to. Its room is none if the
// body is in a wall or in a gap too narrow for this mesh.
func (m *mesh) anchor(p vec.V) (node vec.V, room int32) {
	x, y := int(p.X+0.5), int(p.Y+0.5)
	if room = m.roomOf[y*m.columns+x]; room != none {
		return point(x, y), room
	}
	// No wall fits between a place and the four nodes round it.
	least := float32(4)
	for i := range 4 {
		x, y := int(p.X)+i&1, int(p.Y)+i>>1
		if r, d := m.roomAt(x, y), point(x, y).Sub(p).Len2(); r != none && d < least {
			node, room, least = point(x, y), r, d
		}
	}
	return node, room
}

// approach is anchor that looks farther, for a node that a body of this radius can go straight to.
func (m *mesh) approach(p vec.V, radius float32, reach int) (node vec.V, room int32) {
	if node, room = m.anchor(p); room != none {
		return node, room
	}
	least, from := float32(reach*reach), m.toWorld(p)
	for y := int(p.Y) - reach + 1; y <= int(p.Y)+reach; y++ {
		for x := int(p.X) - reach + 1; x <= int(p.X)+reach; x++ {
			r, d := m.roomAt(x, y), point(x, y).Sub(p).Len2()
			if r != none && d < least && m.walls.Sight(from, m.toWorld(point(x, y)), radius) {
				node, room, least = point(x, y), r, d
			}
		}
	}
	return node, room
}
