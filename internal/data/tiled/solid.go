package tiled

import (
	"math"
	"slices"
)

// Cover lays the walls on a grid of cells that many pixels wide, left to right and then down, and counts
// how many take each cell. A wall or a solid tile takes those whose middles it covers. One that is thinner
// than a cell takes every cell that it touches, so that it never leaks.
func (m *Map) Cover(cell float32) (columns, rows int, counts []int32) {
	g := m.raster(cell)
	counts = make([]int32, g.columns*g.rows+1)
	g.take = func(row, left, right int) { // only the ends are noted, and running sums fill in the rest
		counts[row*g.columns+left]++
		counts[row*g.columns+right]--
	}
	for _, layer := range slices.Concat(m.Layers, m.Hidden) {
		for i, c := range layer.Cells {
			if m.Tiles[c.Tile].Solid {
				g.fillCell(m, &layer, i)
			}
		}
	}
	for _, polygon := range m.Walls {
		g.fillWall(polygon)
	}
	for i := 1; i < len(counts); i++ {
		counts[i] += counts[i-1]
	}
	return g.columns, g.rows, counts[:g.columns*g.rows]
}

// Solid is Cover that only tells which cells are taken.
func (m *Map) Solid(cell float32) (columns, rows int, solid []bool) {
	columns, rows, counts := m.Cover(cell)
	solid = make([]bool, len(counts))
	for i, count := range counts {
		solid[i] = count > 0
	}
	return columns, rows, solid
}

// TileCover calls take with each run of cells that Cover counts for the tile in one cell of a layer.
// The grid is that many cells across and down, and its corner is the map's.
func (m *Map) TileCover(layer *Layer, i int, cell float32, columns, rows int, take func(row, left, right int)) {
	g, tile := raster{cell: float64(cell), columns: columns, rows: rows, take: take}, &m.Tiles[layer.Cells[i].Tile]
	if tile.Solid {
		g.fillCell(m, layer, i)
	}
	for _, shape := range tile.Shapes {
		g.fillWall(m.placeShape(shape, layer, i))
	}
}

type raster struct {
	cell          float64
	columns, rows int
	take          func(row, left, right int)
	// crossings holds a row in the high half and a column in the low.
	crossings []int64
}

func (m *Map) raster(cell float32) *raster {
	g := &raster{cell: float64(max(cell, 1))}
	g.columns = int(math.Ceil(float64(m.Width*m.TileWidth) / g.cell))
	g.rows = int(math.Ceil(float64(m.Height*m.TileHeight) / g.cell))
	return g
}

func (g *raster) fillCell(m *Map, layer *Layer, i int) {
	left, right := Span(float64(layer.Offset.X)+float64(i%m.Width*m.TileWidth), float64(m.TileWidth), g.cell)
	top, bottom := Span(float64(layer.Offset.Y)+float64(i/m.Width*m.TileHeight), float64(m.TileHeight), g.cell)
	for row := top; row < bottom; row++ {
		g.fillRow(row, left, right)
	}
}

func (g *raster) fillWall(polygon []Point) {
	g.fill(polygon)
	if size := area(polygon); 2*math.Abs(size) < g.cell*perimeter(polygon) {
		g.trace(polygon, size)
	}
}

// after returns the first row or column whose middle is not before x.
func (g *raster) after(x float64) int { return int(math.Ceil(x/g.cell - 0.5)) }

// Span returns the rows or columns of cells that a wall takes along a stretch, the last one excluded.
func Span(from, length, cell float64) (first, end int) {
	if length < cell {
		return int(math.Floor(from / cell)), int(math.Ceil((from + length) / cell))
	}
	g := raster{cell: cell}
	return g.after(from), g.after(from + length)
}

func (g *raster) fillRow(row, left, right int) {
	left, right = max(left, 0), min(right, g.columns)
	if row >= 0 && row < g.rows && left < right {
		g.take(row, left, right)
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
