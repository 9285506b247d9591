package nav

import (
	"image"
	"slices"
)

// sides is about how many doors a room has.
const sides = 4

// piece is the part of a mesh that lies in one chunk. It follows from the cells in and next to that.
type piece struct {
	boxes []box
	// doors holds those of all its rooms, and ends where those of each end.
	doors []door
	ends  []int32
	// oldDoors is set when it or a neighbour has been cut anew.
	oldDoors bool
}

// update cuts the pieces whose cells have changed, and joins all of them in the order of the grid. The mesh is
// then the same as if it had been made at once.
func (m *mesh) update() {
	w := m.walls
	for i := range m.pieces {
		area := w.areaOf(i)
		changed, walled := false, false
		for j := range w.chunksIn(image.Rectangle{area.Min, area.Max.Add(image.Pt(m.span-1, m.span-1))}) {
			changed, walled = changed || w.chunks[j].revision > m.revision, walled || len(w.chunks[j].boxes) > 0
		}
		if changed {
			m.cut(&m.pieces[i], area, walled)
			for j := range w.chunksIn(area.Inset(-1)) {
				m.pieces[j].oldDoors = true
			}
		}
		m.firstRoom[i+1] = m.firstRoom[i] + int32(len(m.pieces[i].boxes))
	}
	rooms := int(m.firstRoom[len(m.pieces)])
	m.revision, m.rooms, m.doors = w.revision, slices.Grow(m.rooms[:0], rooms), slices.Grow(m.doors[:0], sides*rooms)
	for i := range m.pieces {
		m.join(&m.pieces[i])
	}
	m.findRegions()
	m.findHabitable()
}

// cut divides the nodes of an area into rooms.
func (m *mesh) cut(p *piece, area image.Rectangle, walled bool) {
	if !walled && m.revision == none { // roomOf is right already
		p.boxes = append(p.boxes, box{area.Min.X, area.Min.Y, area.Max.X - 1, area.Max.Y - 1})
		return
	}
	fill := func(b box, room uint16) {
		for y := b.top; y <= b.bottom; y++ {
			for x := b.left; x <= b.right; x++ {
				m.roomOf[y*m.columns+x] = room
			}
		}
	}
	fill(box{area.Min.X, area.Min.Y, area.Max.X - 1, area.Max.Y - 1}, noRoom)
	p.boxes = cover(p.boxes[:0], m.walls.openSquares(area, m.span), area)
	for i, b := range p.boxes {
		fill(b, uint16(i))
	}
}

// join adds a piece's rooms and doors to the mesh.
func (m *mesh) join(p *piece) {
	if p.oldDoors {
		p.doors, p.ends, p.oldDoors = slices.Grow(p.doors[:0], sides*len(p.boxes)), p.ends[:0], false
		for _, b := range p.boxes {
			p.doors = m.addDoors(p.doors, b)
			p.ends = append(p.ends, int32(len(p.doors)))
		}
	}
	base := int32(len(m.doors))
	first := base
	for i, b := range p.boxes {
		m.rooms = append(m.rooms, room{low: b.low(), high: b.high(), firstDoor: first, endDoor: base + p.ends[i], region: none})
		first = base + p.ends[i]
	}
	for _, d := range p.doors {
		d.neighbour = m.roomAcross(d.swapped, int(d.outer), int(d.low)) // rooms have been numbered anew
		m.doors = append(m.doors, d)
	}
}

// openSquares marks each cell of an area that is the top left of an open square of span cells.
func (w *Walls) openSquares(area image.Rectangle, span int) []bool {
	w.marks, w.gaps = resize(w.marks, area.Dx()*area.Dy()), resize(w.gaps, area.Dx())
	tall := w.gaps // how many rows, from this one down, are open for span cells
	for x := range tall {
		tall[x] = int32(span)
	}
	for y := min(area.Max.Y+span-1, w.rows) - 1; y >= area.Min.Y; y-- {
		wide := span
		for x := min(area.Max.X+span-1, w.columns) - 1; x >= area.Min.X; x-- {
			wide++
			if w.solid[y*w.columns+x] {
				wide = 0
			}
			if x >= area.Max.X {
				continue
			}
			column := x - area.Min.X
			tall[column]++
			if wide < span {
				tall[column] = 0
			}
			if y < area.Max.Y {
				w.marks[(y-area.Min.Y)*area.Dx()+column] = int(tall[column]) >= span
			}
		}
	}
	return w.marks
}
