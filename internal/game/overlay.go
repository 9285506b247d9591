package game

import (
	"encoding/json"
	"errors"
	"image"
	"math"

	"duskward/internal/data/tiled"
	"duskward/internal/game/vec"
)

// Grid divides a part of the world into cells, which are numbered left to right and then down.
type Grid struct {
	Corner, Cell  vec.V
	Columns, Rows int
}

// At returns the column and row that hold a point. They may lie outside the grid.
func (g *Grid) At(pos vec.V) image.Point {
	index := func(at, corner, cell float32) int {
		return int(math.Floor((float64(at) - float64(corner)) / float64(cell)))
	}
	return image.Pt(index(pos.X, g.Corner.X, g.Cell.X), index(pos.Y, g.Corner.Y, g.Cell.Y))
}

// CornerOf returns the top left corner of a cell.
func (g *Grid) CornerOf(cell image.Point) vec.V {
	return g.Corner.Add(vec.V{X: float32(float32(cell.X) * g.Cell.X), Y: float32(float32(cell.Y) * g.Cell.Y)})
}

// Bounds returns all of its cells.
func (g *Grid) Bounds() image.Rectangle { return image.Rect(0, 0, g.Columns, g.Rows) }

// under returns the cells that a box takes as a wall, by the rule for maps.
func (g *Grid) under(corner, size vec.V) image.Rectangle {
	if size.X <= 0 || size.Y <= 0 {
		return image.Rectangle{}
	}
	left, right := tiled.Span(float64(corner.X)-float64(g.Corner.X), float64(size.X), float64(g.Cell.X))
	top, bottom := tiled.Span(float64(corner.Y)-float64(g.Corner.Y), float64(size.Y), float64(g.Cell.Y))
	return image.Rect(left, top, right, bottom).Intersect(g.Bounds())
}

// Overlay holds what a run has written in the cells of a grid; 0 is nothing. It holds the outcome and
// not the calls, so its size in a save is bounded by the grid's.
type Overlay struct {
	Grid
	Cells cells
}

// cells is saved as pairs of a count and a value. It keeps its checksum as it goes.
type cells struct {
	values  []uint32
	written int
	sum     uint64
}

func newOverlay(g Grid) *Overlay { return &Overlay{g, cells{values: make([]uint32, g.Columns*g.Rows)}} }

func (c *cells) set(i int, value uint32) {
	if before := c.values[i]; before != value {
		c.count(i, before, -1)
		c.count(i, value, 1)
		c.values[i] = value
	}
}

func (c *cells) count(i int, value uint32, sign int) {
	if value != 0 {
		var entry checksum
		entry.add(uint64(i)<<32 | uint64(value))
		c.written, c.sum = c.written+sign, c.sum+uint64(sign)*uint64(entry)
	}
}

// MarshalJSON implements json.Marshaler.
func (c cells) MarshalJSON() ([]byte, error) {
	var runs []uint32
	for i, value := range c.values {
		if i == 0 || value != c.values[i-1] {
			runs = append(runs, 0, value)
		}
		runs[len(runs)-2]++
	}
	return json.Marshal(runs)
}

// UnmarshalJSON implements json.Unmarshaler.
func (c *cells) UnmarshalJSON(text []byte) error {
	var runs []uint32
	if err := json.Unmarshal(text, &runs); err != nil {
		return err
	}
	total := uint64(0)
	for i := 0; i < len(runs); i += 2 {
		total += uint64(runs[i])
	}
	if len(runs)%2 != 0 || total > maxWallCells*maxWallCells {
		return errors.New("its terrain is damaged")
	}
	*c = cells{values: make([]uint32, total)}
	for at := 0; len(runs) > 0; runs = runs[2:] {
		for i := 0; runs[1] != 0 && i < int(runs[0]); i++ {
			c.set(at+i, runs[1])
		}
		at += int(runs[0])
	}
	return nil
}

func (o *Overlay) valid() bool {
	return o != nil && min(o.Columns, o.Rows) > 0 && max(o.Columns, o.Rows) <= maxWallCells &&
		len(o.Cells.values) == o.Columns*o.Rows && min(o.Cell.X, o.Cell.Y) >= 1 && o.Corner == o.Corner.Bounded()
}

// on returns the overlay if it is on that grid, or else a copy that has the same at each place in the world.
func (o *Overlay) on(g Grid) *Overlay {
	if o == nil || o.Grid == g {
		return o
	}
	moved := newOverlay(g)
	for i := range moved.Cells.values {
		middle := g.CornerOf(image.Pt(i%g.Columns, i/g.Columns)).Add(g.Cell.Scale(0.5))
		if from := o.At(middle); from.In(o.Bounds()) {
			moved.Cells.set(i, o.Cells.values[from.Y*o.Columns+from.X])
		}
	}
	return moved
}
