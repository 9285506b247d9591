package nav

import (
	"math"

	"duskward/internal/game/vec"
)

const (
	// roomSide is how wide a chunk, and so a room, is in world units, unless the map is over roomsAcross of them wide.
	roomSide    = 256
	roomsAcross = 32
	none        = -1
	// habitable stands for all the regions that spawns belong in.
	habitable = -2
	noRoom    = math.MaxUint16
)

// mesh is the ground that bodies of one width can walk. A node is the middle of an open square
// of that many cells, and places are counted in nodes. Nodes are gathered into rooms, within
// which any straight line is free, so that a search visits hundreds of rooms and not every cell.
type mesh struct {
	walls *Walls
	// origin is where node 0, 0 lies in the world.
	origin              vec.V
	columns, rows       int
	span, shift, across int
	// revision is that of the walls which it was made from.
	revision int
	// pieces runs beside the walls' chunks, and firstRoom holds where the rooms of each begin.
	pieces    []piece
	firstRoom []int32
	// roomOf counts within a chunk, so that a change to one leaves the others. It is noRoom where there is no node.
	roomOf []uint16
	rooms  []room
	doors  []door
	// mainland is the largest region, and home what spawns belong in: habitable, or none if this width has no such place.
	mainland, home int32
	// pending and sizes are room to work in.
	pending []int32
	sizes   []int
}

type room struct {
	low, high vec.V
	// Its doors are those from firstDoor up to endDoor.
	firstDoor, endDoor int32
	// region is shared by the rooms that are connected.
	region int32
	// habitable is set in the room that a region is named after, if spawns belong there.
	habitable bool
}

func (r *room) middle() vec.V { return r.low.Add(r.high).Scale(0.5) }

func newMesh(w *Walls, span int) *mesh {
	return &mesh{
		walls: w, origin: w.corner.Add(point(span, span).Scale(w.cell / 2)), columns: w.columns, rows: w.rows,
		span: span, shift: w.shift, across: w.across, revision: none,
		pieces: make([]piece, len(w.chunks)), firstRoom: make([]int32, len(w.chunks)+1), roomOf: make([]uint16, len(w.solid)),
	}
}

func (m *mesh) toNodes(at vec.V) vec.V { return at.Sub(m.origin).Scale(m.walls.perCell) }
func (m *mesh) toWorld(p vec.V) vec.V  { return p.Scale(m.walls.cell).Add(m.origin) }

// inside returns the nearest place that is on the mesh's grid.
func (m *mesh) inside(p vec.V) vec.V { return p.Clamp(vec.V{}, point(m.columns-1, m.rows-1)) }

func (m *mesh) roomAt(x, y int) int32 {
	if uint(x) >= uint(m.columns) || uint(y) >= uint(m.rows) {
		return none
	}
	if within := m.roomOf[y*m.columns+x]; within != noRoom {
		return m.firstRoom[y>>(m.shift&63)*m.across+x>>(m.shift&63)] + int32(within)
	}
	return none
}

// anchor returns a node that a body at p, which is inside, can step to. Its room is none if the
// body is in a wall or in a gap too narrow for this mesh.
func (m *mesh) anchor(p vec.V) (node vec.V, room int32) {
	x, y := int(p.X+0.5), int(p.Y+0.5)
	room = m.roomAt(x, y)
	if room != none {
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
	node, room = m.anchor(p)
	if room != none {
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
