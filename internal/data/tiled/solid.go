package tiled

import (
	"math"
	"slices"
)

// Solid lays the walls on a grid of cells that many pixels wide, left to right and then down.
// A cell is solid if a wall or a solid tile covers its middle. One that is thinner than a cell
// takes every cell that it touches, so that it never leaks.
func (m *Map) Solid(cell float32) (columns, rows int, solid []bool) {
	g := raster{cell: float64(max(cell, 1))}
	g.columns = int(math.Ceil(float64(m.Width*m.TileWidth) / g.cell))
	g.rows = int(math.Ceil(float64(m.Height*m.TileHeight) / g.cell))
	g.solid = make([]bool, g.columns*g.rows)
	for _, layer := range slices.Concat(m.Layers, m.Hidden) {
		for i, c := range layer.Cells {
			if m.Tiles[c.Tile].Solid {
				left, right := g.span(float64(layer.Offset.X)+float64(i%m.Width*m.TileWidth), float64(m.TileWidth))
				top, bottom := g.span(float64(layer.Offset.Y)+float64(i/m.Width*m.TileHeight), float64(m.TileHeight))
				for row := top; row < bottom; row++ {
					g.fillRow(row, left, right)
				}
			}
		}
	}
	for _, polygon := range m.Walls {
		g.fill(polygon)
		if size := area(polygon); 2*math.Abs(size) < g.cell*perimeter(polygon) {
			g.trace(polygon, size)
		}
	}
	return g.columns, g.rows, g.solid
}

type raster struct {
	cell          float64
	columns, rows int
	solid         []bool
	// crossings holds a row in the high half and a column in the low.
	crossings []int64
}

// after returns the first row or column whose middle is not before x.
func (g *raster) after(x float64) int { return int(math.Ceil(x/g.cell - 0.5)) }

// span returns the rows or columns that a stretch takes, the last one excluded.
func (g *raster) span(from, length float64) (first, end int) {
	if length < g.cell {
		return int(math.Floor(from / g.cell)), int(math.Ceil((from + length) / g.cell))
	}
	return g.after(from), g.after(from + length)
}

func (g *raster) fillRow(row, left, right int) {
	left, right = max(left, 0), min(right, g.columns)
	if row < 0 || row >= g.rows || left >= right {
		return
	}
	run := g.solid[row*g.columns+left : row*g.columns+right]
	run[0] = true
	for done := 1; done < len(run); done *= 2 {
		copy(run[done:], run[:done])
	}
}

// fill goes by the even-odd rule, as Tiled draws a polygon.
func (g *raster) fill(polygon []Point) {
	g.crossings = g.crossings[:0]
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if a.Y > b.Y {
			a, b = b, a
		}
		for row := max(g.after(float64(a.Y)), 0); row < min(g.after(float64(b.Y)), g.rows); row++ {
			share := (float64((float64(row)+0.5)*g.cell) - float64(a.Y)) / float64(b.Y-a.Y)
			x := float64(a.X) + float64(share*float64(b.X-a.X))
			g.crossings = append(g.crossings, int64(row)<<32|int64(min(max(g.after(x), 0), g.columns)))
		}
	}
	slices.Sort(g.crossings)
	for i := 1; i < len(g.crossings); i += 2 {
		g.fillRow(int(g.crossings[i]>>32), int(int32(g.crossings[i-1])), int(int32(g.crossings[i])))
	}
}

// trace marks the cells under the outline. It keeps a little inside, so that an edge that lies on
// a line of the grid, or nearly, does not take the cells beyond.
func (g *raster) trace(polygon []Point, size float64) {
	inset := math.Copysign(min(math.Abs(size)/max(perimeter(polygon), 1), g.cell/8), size)
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		length := distance(a, b)
		if length == 0 {
			continue
		}
		alongX, alongY := float64(b.X-a.X)/length, float64(b.Y-a.Y)/length
		margin := min(math.Abs(inset), length/2)
		steps := math.Ceil(length / g.cell * 2)
		for step := 0.0; step <= steps; step++ {
			d := margin + (length-float64(2*margin))*step/steps
			column := int(math.Floor((float64(a.X) + float64(alongX*d) - float64(alongY*inset)) / g.cell))
			g.fillRow(int(math.Floor((float64(a.Y)+float64(alongY*d)+float64(alongX*inset))/g.cell)), column, column+1)
		}
	}
}
