package nav

import (
	"image"
	"iter"
	"slices"

	"duskward/internal/game/vec"
)

// chunk is a square of the grid.
type chunk struct {
	// boxes cover its solid cells.
	boxes []box
	// revision is the first that has its cells as they are.
	revision int
	// unmeasured holds the cells whose clearance is out of date.
	unmeasured image.Rectangle
}

// NewEditable returns walls for Paint to change. They begin as a copy of the original, which is on the same grid or nil.
func NewEditable(original *Walls, corner vec.V, cell float32, columns, rows int) *Walls {
	w := openGround(corner, cell, columns, rows)
	w.editable, w.original = true, original
	if original != nil {
		w.solids = original.solids
		copy(w.solid, original.solid)
		copy(w.clearance, original.clearance)
		for i := range w.chunks {
			w.chunks[i].boxes = slices.Clone(original.chunks[i].boxes)
		}
	}
	return w
}

// Paint asks, for each cell of an area of the grid, whether it is solid. Cells are numbered as for NewWalls.
// Update must follow before the walls are used, unless a method says otherwise.
func (w *Walls) Paint(area image.Rectangle, isSolid func(cell int) bool) {
	columns := w.columns - 2*w.margin
	var changed image.Rectangle
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, first, end := w.solid[(y+w.margin)*w.columns+w.margin:], area.Max.X, 0
		for x := area.Min.X; x < area.Max.X; x++ {
			if isSolid(y*columns+x) == row[x] {
				continue
			}
			row[x], first, end = !row[x], min(first, x), x+1
			if row[x] {
				w.solids++
			} else {
				w.solids--
			}
		}
		if first < end {
			changed = changed.Union(image.Rect(first, y, end, y+1))
		}
	}
	if changed.Empty() {
		return
	}
	w.stale, changed = true, changed.Add(image.Pt(w.margin, w.margin))
	for i := range w.chunksIn(changed) {
		w.chunks[i].revision = w.revision + 1
	}
	near := changed.Inset(-w.clearanceReach())
	for i := range w.chunksIn(near) {
		w.chunks[i].unmeasured = w.chunks[i].unmeasured.Union(near.Intersect(w.areaOf(i)))
	}
}

// Update works out again what follows from the cells that Paint has changed. It returns about how much work
// that is, with the meshes that will follow, counting 1 for each cell that it measures.
func (w *Walls) Update() (work int) {
	if !w.stale {
		return 0
	}
	w.stale = false
	w.revision++
	const perChunk, perBox = 8, 8
	for i := range w.chunks {
		c := &w.chunks[i]
		if c.revision == w.revision {
			area := w.areaOf(i)
			w.marks = w.marks[:0]
			for y := area.Min.Y; y < area.Max.Y; y++ {
				w.marks = append(w.marks, w.solid[y*w.columns+area.Min.X:y*w.columns+area.Max.X]...)
			}
			c.boxes = cover(c.boxes[:0], w.marks, area)
			work += len(w.marks)
		}
		if !c.unmeasured.Empty() {
			w.measureClearance(c.unmeasured)
			work += c.unmeasured.Dx() * c.unmeasured.Dy()
			c.unmeasured = image.Rectangle{}
		}
		work += perChunk + perBox*len(c.boxes)
	}
	return work
}

func (w *Walls) bounds() image.Rectangle { return image.Rect(0, 0, w.columns, w.rows) }

// areaOf returns the cells of a chunk.
func (w *Walls) areaOf(chunk int) image.Rectangle {
	x, y := chunk%w.across, chunk/w.across
	return image.Rect(x<<w.shift, y<<w.shift, (x+1)<<w.shift, (y+1)<<w.shift).Intersect(w.bounds())
}

// chunksIn yields the chunks that an area reaches into.
func (w *Walls) chunksIn(area image.Rectangle) iter.Seq[int] {
	return func(yield func(int) bool) {
		for y := max(area.Min.Y, 0) >> w.shift; y <= (min(area.Max.Y, w.rows)-1)>>w.shift; y++ {
			for x := max(area.Min.X, 0) >> w.shift; x <= (min(area.Max.X, w.columns)-1)>>w.shift; x++ {
				if !yield(y*w.across + x) {
					return
				}
			}
		}
	}
}
