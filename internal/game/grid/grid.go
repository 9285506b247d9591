// Package grid finds the circles near a point. It is rebuilt from scratch each tick.
//
// The grid wraps round, so its cost follows the number of circles and not the area that they
// cover: circles a whole grid apart share a cell, and are told apart by their distance.
package grid

import (
	"math"
	"math/bits"

	"duskward/internal/game/vec"
)

// Circle is a body in the grid.
type Circle struct {
	Pos    vec.V
	Radius float32
	// Slot is its place among the circles given to Build.
	Slot int32
}

// Grid holds circles sorted by cell, so that neighbouring cells of a row are one slice.
type Grid struct {
	sorted []Circle
	// large holds the circles wider than a cell: growing the cells for a boss would slow the horde.
	large []Circle
	start []int32 // of each cell in sorted, and the end of the last
	cells []int32 // scratch: the cell of each circle

	small   float32 // the largest radius in sorted
	perUnit float32
	shift   uint
	mask    int32

	separation separation

	// Examined counts the rows and circles that Touching has looked at.
	Examined int
}

const (
	cellsPerCircle = 2
	minShift       = 4
	minRadius      = 2
)

// Build replaces the grid's contents. Circles with a radius above small are kept apart, and should be few.
func (g *Grid) Build(circles []Circle, small float32) {
	g.small = max(small, minRadius)
	g.perUnit = 1 / (2 * g.small)
	g.shift = max(uint(bits.Len(uint(len(circles)*cellsPerCircle))+1)/2, minShift)
	g.mask = 1<<g.shift - 1
	g.start = resize(g.start, 1<<(2*g.shift)+2)
	g.cells = resize(g.cells, len(circles))
	g.large = g.large[:0]
	clear(g.start)

	// A counting sort, in which start[cell+1] is the cursor of cell and ends as the start of the next.
	start, cells := g.start, g.cells
	for i, c := range circles {
		if c.Radius > g.small {
			cells[i] = -1
			g.large = append(g.large, c)
			continue
		}
		cell := (g.line(c.Pos.Y)&g.mask)<<g.shift | g.line(c.Pos.X)&g.mask
		cells[i] = cell
		start[cell+2]++
	}
	var sum int32
	for i, count := range start {
		sum += count
		start[i] = sum
	}
	g.sorted = resize(g.sorted, int(sum))
	sorted := g.sorted
	for i, cell := range cells {
		if cell >= 0 {
			sorted[start[cell+1]] = circles[i]
			start[cell+1]++
		}
	}
}

func resize[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/4)
	}
	return s[:n]
}

// line returns the column or row of a coordinate, before wrapping.
func (g *Grid) line(coordinate float32) int32 {
	return int32(math.Floor(float64(coordinate * g.perUnit)))
}

// Touching appends the circles that touch the given one to found. Their order depends only on
// what Build was given.
func (g *Grid) Touching(found []Circle, at vec.V, radius float32) []Circle {
	radius = min(radius, 4*vec.Far)
	found = appendTouching(found, g.large, at, radius)
	g.Examined += len(g.large)
	if len(g.sorted) == 0 {
		return found
	}
	reach := radius + g.small
	left, top := g.line(at.X-reach), g.line(at.Y-reach)
	columns, rows := min(g.line(at.X+reach)-left, g.mask)+1, min(g.line(at.Y+reach)-top, g.mask)+1
	for row := top; row < top+rows; row++ {
		first, second := g.span(row, left, columns)
		found = appendTouching(appendTouching(found, first, at, radius), second, at, radius)
		g.Examined += 1 + len(first) + len(second)
	}
	return found
}

// span returns the circles in some cells of a row: two slices where the cells wrap round.
func (g *Grid) span(row, left, columns int32) (first, second []Circle) {
	base, from := (row&g.mask)<<g.shift, left&g.mask
	if over := from + columns - g.mask - 1; over > 0 {
		return g.sorted[g.start[base+from]:g.start[base+g.mask+1]], g.sorted[g.start[base]:g.start[base+over]]
	}
	return g.sorted[g.start[base+from]:g.start[base+from+columns]], nil
}

func appendTouching(found, circles []Circle, at vec.V, radius float32) []Circle {
	for _, c := range circles {
		if c.Pos.Within(at, radius+c.Radius) {
			found = append(found, c)
		}
	}
	return found
}
