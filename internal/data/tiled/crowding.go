package tiled

import (
	"image"
	"iter"
)

// squares divides a map into squares, left to right and then down. What lies beyond the map counts for the nearest.
type squares struct {
	side          float32
	columns, rows int
}

func (m *Map) squares(side int) squares {
	return squares{float32(side), m.Width*m.TileWidth/side + 1, m.Height*m.TileHeight/side + 1}
}

// under returns the columns and rows that a box reaches into.
func (s squares) under(low, high Point) image.Rectangle {
	const edge = 0.25 // a box that ends on a line does not reach the square beyond
	index := func(n float32, count int) int { return int(min(max(float32(n/s.side), 0), float32(count-1))) }
	first := image.Pt(index(low.X, s.columns), index(low.Y, s.rows))
	last := image.Pt(max(index(high.X-edge, s.columns), first.X), max(index(high.Y-edge, s.rows), first.Y))
	return image.Rectangle{first, last.Add(image.Pt(1, 1))}
}

// each yields the index of each square that a box reaches into.
func (s squares) each(low, high Point) iter.Seq[int] {
	box := s.under(low, high)
	return func(yield func(int) bool) {
		for row := box.Min.Y; row < box.Max.Y; row++ {
			for column := box.Min.X; column < box.Max.X; column++ {
				if !yield(row*s.columns + column) {
					return
				}
			}
		}
	}
}

// eachTile calls visit with the bounds of each tile of a layer.
func (m *Map) eachTile(layer *Layer, visit func(low, high Point)) {
	for i, cell := range layer.Cells {
		if cell.Tile != 0 {
			visit(m.CellBounds(layer, i%m.Width, i/m.Width))
		}
	}
}

// checkCrowding refuses a map that has too much to draw in any one view. Each tile counts for the box of places from
// which the camera sees it. The box is noted by its corners alone, and running sums then fill it in.
func (r *reader) checkCrowding(root *element) {
	type load struct{ tiles, pixels int64 }
	const step = 32
	grid := r.squares(step)
	if !r.afford(root, grid.columns*grid.rows) { // this pays for stackScenery too
		return
	}
	stride := grid.columns + 1
	loads := make([]load, stride*(grid.rows+1))
	add := func(i int, l load, sign int64) {
		loads[i] = load{loads[i].tiles + sign*l.tiles, loads[i].pixels + sign*l.pixels}
	}
	count := func(low, high Point) {
		l := load{1, int64(min(high.X-low.X, viewWidth) * min(high.Y-low.Y, viewHeight))}
		box := grid.under(low.plus(Point{-viewWidth / 2, -viewHeight / 2}), high.plus(Point{viewWidth / 2, viewHeight / 2}))
		add(box.Min.Y*stride+box.Min.X, l, 1)
		add(box.Min.Y*stride+box.Max.X, l, -1)
		add(box.Max.Y*stride+box.Min.X, l, -1)
		add(box.Max.Y*stride+box.Max.X, l, 1)
	}
	for i := range r.Layers {
		r.eachTile(&r.Layers[i], count)
	}
	for i := range r.Scenery {
		count(r.Scenery[i].Bounds())
	}
	var most load
	for i := 1; i < len(loads); i++ { // each row adds up to nothing, so one can run on into the next
		add(i, loads[i-1], 1)
	}
	for i := range loads {
		if i >= stride {
			add(i, loads[i-stride], 1)
		}
		most = load{max(most.tiles, loads[i].tiles), max(most.pixels, loads[i].pixels)}
	}
	switch screens := most.pixels / (viewWidth * viewHeight); {
	case most.tiles > MaxTilesInView:
		r.refuse(root, "about %d tiles are in view at once, over the limit of %d; use larger tiles, or fewer layers",
			most.tiles, MaxTilesInView)
	case screens > MaxOverdraw:
		r.refuse(root, "its tiles cover the view about %d times over, past the limit of %d; use fewer that overlap", screens, MaxOverdraw)
	}
}
