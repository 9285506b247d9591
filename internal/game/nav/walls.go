// Package nav keeps round bodies out of walls and finds their way round them. Lengths are world
// units. Every result follows from the walls and the arguments alone, never from earlier calls,
// so nothing here needs saving.
package nav

import (
	"image"
	"math/bits"
	"slices"

	"duskward/internal/game/vec"
)

// MaxRadius is the largest body. A larger one meets walls as if it had this radius.
const MaxRadius = 96

const (
	minRadius = 1
	// skin is how far a body may dip into a wall. It absorbs rounding, so that a body fits a gap of
	// just its own width.
	skin = 0.05
)

// Walls is a grid of solid cells with open ground all round it. A nil *Walls is open ground everywhere.
type Walls struct {
	// corner, columns and rows take in a margin of open cells, wide enough for any body to pass.
	corner        vec.V
	cell, perCell float32
	columns, rows int
	margin        int
	solid         []bool
	solids        int
	// clearance is how far all of a cell is from any wall, at least.
	clearance []uint8

	// chunks are squares of 1<<shift cells, across of them in a row. A change costs only those near it.
	chunks              []chunk
	shift, across, down int
	// revision counts the Updates, and stale is set while one is due.
	revision int
	stale    bool
	// gaps and marks are room to work in.
	gaps  []int32
	marks []bool

	// meshes are made on first use, one for each width of body in cells.
	meshes []*mesh
	// editable walls tell pockets by their original, which may be nil.
	editable bool
	original *Walls
}

// NewWalls makes walls from cells that run left to right and then down from corner.
// It returns nil if none is solid.
func NewWalls(corner vec.V, cell float32, columns, rows int, solid []bool) *Walls {
	if !(cell >= 1) || columns < 1 || rows < 1 || len(solid) < columns*rows {
		return nil
	}
	w := openGround(corner, cell, columns, rows)
	w.Paint(image.Rect(0, 0, columns, rows), func(i int) bool { return solid[i] })
	w.Update()
	return w.OrNil()
}

func openGround(corner vec.V, cell float32, columns, rows int) *Walls {
	w := &Walls{cell: cell, perCell: 1 / cell}
	widest := w.span(MaxRadius)
	w.margin = widest + 1
	w.corner = corner.Sub(vec.V{X: cell, Y: cell}.Scale(float32(w.margin)))
	w.columns, w.rows = columns+2*w.margin, rows+2*w.margin
	w.solid, w.clearance = make([]bool, w.columns*w.rows), slices.Repeat([]uint8{maxClearance}, w.columns*w.rows)
	side := max(int(roomSide*w.perCell), widest, max(w.columns, w.rows)/roomsAcross)
	w.shift = bits.Len(uint(side - 1))
	w.across, w.down = (w.columns-1)>>w.shift+1, (w.rows-1)>>w.shift+1
	w.chunks, w.meshes = make([]chunk, w.across*w.down), make([]*mesh, widest+1)
	return w
}

// OrNil returns nil if no cell is solid.
func (w *Walls) OrNil() *Walls {
	if w.solids == 0 {
		return nil
	}
	return w
}

// Solid reports whether a point is in a wall. It needs no Update.
func (w *Walls) Solid(at vec.V) bool {
	if w == nil {
		return false
	}
	x, y := w.cellOf(at)
	return w.solid[y*w.columns+x]
}

// Blocked reports whether a circle overlaps a wall. It needs no Update.
func (w *Walls) Blocked(at vec.V, radius float32) bool {
	if w == nil {
		return false
	}
	radius = bodyRadius(radius)
	if !w.stale && w.room(at) >= radius {
		return false
	}
	_, found := w.nearest(at, radius-skin)
	return found
}

func bodyRadius(radius float32) float32 { return vec.Clamp(radius, minRadius, MaxRadius) }

// span returns how many cells wide a gap must be for a body.
func (w *Walls) span(radius float32) int { return int(2*(radius-skin/4)*w.perCell) + 1 }

func (w *Walls) meshFor(radius float32) *mesh { return w.meshOf(w.span(radius)) }

func (w *Walls) meshOf(span int) *mesh {
	if w.meshes[span] == nil {
		w.meshes[span] = newMesh(w, span)
	}
	m := w.meshes[span]
	if m.revision != w.revision {
		m.update()
	}
	return m
}

// cellOf returns the cell that holds a point, or the nearest.
func (w *Walls) cellOf(at vec.V) (x, y int) {
	return min(max(int((at.X-w.corner.X)*w.perCell), 0), w.columns-1), min(max(int((at.Y-w.corner.Y)*w.perCell), 0), w.rows-1)
}

// room returns a distance within which a point has no wall.
func (w *Walls) room(at vec.V) float32 {
	x, y := w.cellOf(at)
	return float32(w.clearance[y*w.columns+x])
}

// nearest returns the way to a point from the nearest wall, if that is less than reach away.
func (w *Walls) nearest(at vec.V, reach float32) (away vec.V, found bool) {
	left, top := w.cellOf(vec.V{X: at.X - reach, Y: at.Y - reach})
	right, bottom := w.cellOf(vec.V{X: at.X + reach, Y: at.Y + reach})
	at = at.Sub(w.corner)
	least := reach * reach
	for y := top; y <= bottom; y++ {
		for i, solid := range w.solid[y*w.columns+left : y*w.columns+right+1] {
			if !solid {
				continue
			}
			lowX, lowY := float32(float32(left+i)*w.cell), float32(float32(y)*w.cell)
			d := vec.V{X: at.X - vec.Clamp(at.X, lowX, lowX+w.cell), Y: at.Y - vec.Clamp(at.Y, lowY, lowY+w.cell)}
			if d.Len2() < least {
				away, least, found = d, d.Len2(), true
			}
		}
	}
	return away, found
}
