package nav

import (
	"math"

	"duskward/internal/game/vec"
)

// door is the edge that a room shares with a neighbour. Its fields are as for one in a side
// wall; for one at the top or bottom, x and y are swapped.
type door struct {
	neighbour int32
	swapped   bool
	// inner is the column of nodes in the room, and outer that in the neighbour.
	inner, outer float32
	// low and high are its first and last row, and lowEdge and highEdge take in half a row more
	// where it ends at open ground and not at a wall.
	low, high, lowEdge, highEdge float32
}

func (m *mesh) addDoors(doors []door, b box) []door {
	doors = m.addSide(doors, false, b.left, b.left-1, b.top, b.bottom)
	doors = m.addSide(doors, false, b.right, b.right+1, b.top, b.bottom)
	doors = m.addSide(doors, true, b.top, b.top-1, b.left, b.right)
	return m.addSide(doors, true, b.bottom, b.bottom+1, b.left, b.right)
}

func (m *mesh) addSide(doors []door, swapped bool, inner, outer, first, last int) []door {
	at := func(column, row int) int32 { return m.roomAcross(swapped, column, row) }
	edge := func(end, beyond int) float32 {
		if at(inner, beyond) == none || at(outer, beyond) == none {
			return float32(end)
		}
		return float32(end+beyond) / 2
	}
	for row := first; row <= last; row++ {
		low, neighbour := row, at(outer, row)
		if neighbour == none {
			continue
		}
		row = min(last, m.lastRow(swapped, outer, row))
		doors = append(doors, door{
			neighbour, swapped, float32(inner), float32(outer), float32(low), float32(row), edge(low, low-1), edge(row, row+1),
		})
	}
	return doors
}

// lastRow returns where the room that holds a node ends, in a door's terms.
func (m *mesh) lastRow(swapped bool, x, y int) int {
	if swapped {
		x, y = y, x
	}
	b := m.pieces[y>>m.shift*m.across+x>>m.shift].boxes[m.roomOf[y*m.columns+x]]
	if swapped {
		return b.right
	}
	return b.bottom
}

func (m *mesh) roomAcross(swapped bool, column, row int) int32 {
	if swapped {
		return m.roomAt(row, column)
	}
	return m.roomAt(column, row)
}

// turn takes a place into the door's terms, or back.
func (d *door) turn(p vec.V) vec.V {
	if d.swapped {
		return vec.V{X: p.Y, Y: p.X}
	}
	return p
}

// crossing returns the row at which the shortest way between two places, in the door's terms,
// touches the line that the door is on.
func (d *door) crossing(a, b vec.V) float32 {
	line := float32((d.inner + d.outer) / 2)
	before, after := abs(a.X-line), abs(b.X-line)
	return a.Y + (b.Y-a.Y)*before/(before+after+1e-6)
}

// leadsTo reports whether a place, in the door's terms, is on the room's side of it.
func (d *door) leadsTo(p vec.V) bool { return (p.X-d.outer)*(d.inner-d.outer) > 0.5 }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
