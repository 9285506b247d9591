package tiled

import (
	"cmp"
	"slices"

	"duskward/internal/data/schema"
)

// group is what a layer takes from the groups that it lies in.
type group struct {
	offset Point
	tint   schema.Color
	hidden bool
	// role is that of the objects that have no class.
	role role
}

func (r *reader) readLayers(parent *element, outer group) {
	for _, e := range parent.children {
		if r.refused {
			return
		}
		switch e.tag {
		case "group":
			r.readLayers(e, r.enter(e, outer))
		case "layer":
			r.readTileLayer(e, r.enter(e, outer))
		case "objectgroup":
			r.readObjects(e, r.enter(e, outer))
		case "imagelayer":
			if !outer.hidden && !e.hidden() {
				r.warn(e, "image layers are not supported; hide %.80q, or put its picture in a tileset and place it with Insert Tile",
					e.get("name"))
			}
		}
	}
}

func (r *reader) enter(e *element, outer group) group {
	g := group{
		offset: Point{outer.offset.X + r.number(e, "offsetx", 0), outer.offset.Y + r.number(e, "offsety", 0)},
		tint:   r.tinted(e, outer.tint),
		hidden: outer.hidden || e.hidden(),
		role:   cmp.Or(roleOf(e.get("class")), roleOf(e.get("name")), outer.role),
	}
	if g.hidden {
		return g
	}
	name := e.get("name")
	if r.number(e, "parallaxx", 1) != 1 || r.number(e, "parallaxy", 1) != 1 {
		r.warn(e, "parallax is not supported; set the Parallax Factor of the layer %.80q to 1", name)
	}
	if mode := e.get("mode"); mode != "" && mode != "normal" {
		r.warn(e, "blend modes are not supported; set the Blend Mode of the layer %.80q to Normal", name)
	}
	return g
}

// tinted multiplies a colour by the tint and the opacity of a layer or object.
func (r *reader) tinted(e *element, c schema.Color) schema.Color {
	if tint, ok := schema.ParseColor(opacityLast(e.get("tintcolor"))); ok {
		c = schema.Color{R: c.R * tint.R, G: c.G * tint.G, B: c.B * tint.B, A: c.A * tint.A}
	}
	c.A *= min(max(r.number(e, "opacity", 1), 0), 1)
	return c
}

func (r *reader) readObjects(e *element, g group) {
	first := len(r.Scenery)
	for object := range e.all("object") {
		r.readObject(object, g)
	}
	if e.get("draworder") != "index" {
		slices.SortStableFunc(r.Scenery[first:], func(a, b Scenery) int { return cmp.Compare(a.Depth, b.Depth) })
	}
}

func (r *reader) readTileLayer(e *element, g group) {
	switch count := len(r.Layers) + len(r.Hidden) + 1; {
	case count > MaxLayers || count*r.Width*r.Height > MaxCells:
		r.refuse(e, "a map of this size has a limit of %d tile layers; join some with Layer > Merge Layer Down", count-1)
		return
	case r.whole(e, "width", r.Width) != r.Width || r.whole(e, "height", r.Height) != r.Height:
		r.refuse(e, "the layer %.80q is not the size of the map; use Map > Resize Map, which sets both", e.get("name"))
		return
	}
	if !r.afford(e, r.Width*r.Height) {
		return
	}
	data := cmp.Or(e.child("data"), e)
	numbers, err := decodeGrid(data, r.Width*r.Height)
	if err != nil {
		r.refuse(data, "the layer %.80q cannot be read: %v", e.get("name"), err)
		return
	}
	layer := Layer{Name: e.get("name"), Tint: g.tint, Offset: g.offset, Cells: make([]Cell, len(numbers))}
	for i, number := range numbers {
		if r.refused {
			return
		}
		if number != 0 {
			layer.Cells[i] = r.cell(e, number)
			r.blockCell(e, &layer, i)
		}
	}
	if g.hidden {
		r.Hidden = append(r.Hidden, layer)
	} else {
		r.Layers = append(r.Layers, layer)
	}
}

// blockCell adds the collision shapes of a layer's tile to the walls.
func (r *reader) blockCell(e *element, layer *Layer, i int) {
	for _, shape := range r.Tiles[layer.Cells[i].Tile].Shapes {
		r.addWall(e, r.placeShape(shape, layer, i))
	}
}

// placeShape returns where a collision shape of the tile in a layer's cell lies.
func (m *Map) placeShape(shape []Point, layer *Layer, i int) []Point {
	cell := layer.Cells[i]
	corner, _ := m.CellBounds(layer, i%m.Width, i/m.Width)
	size := m.Tiles[cell.Tile].Rect.Size()
	if cell.Diagonal {
		size.X, size.Y = size.Y, size.X
	}
	return stretch(shape, cell, corner, Point{float32(size.X), float32(size.Y)})
}
