package tiled

import (
	"cmp"
	"strings"
)

// group is what a layer takes from the groups that it lies in.
type group struct {
	offset  Point
	opacity float32
	hidden  bool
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
			g := r.enter(e, outer)
			for object := range e.all("object") {
				r.readObject(object, g)
			}
		case "imagelayer":
			if !outer.hidden && !e.hidden() {
				r.warn(e, "image layers are not supported; hide %.80q, or put its picture in a tileset and place it with Insert Tile", e.get("name"))
			}
		}
	}
}

func (r *reader) enter(e *element, outer group) group {
	g := group{
		offset:  Point{outer.offset.X + r.number(e, "offsetx", 0), outer.offset.Y + r.number(e, "offsety", 0)},
		opacity: outer.opacity * min(max(r.number(e, "opacity", 1), 0), 1),
		hidden:  outer.hidden || e.hidden(),
		role:    cmp.Or(roleOf(e.get("class")), roleOf(e.get("name")), outer.role),
	}
	if g.hidden {
		return g
	}
	name := e.get("name")
	if r.number(e, "parallaxx", 1) != 1 || r.number(e, "parallaxy", 1) != 1 {
		r.warn(e, "parallax is not supported; set the Parallax Factor of the layer %.80q to 1", name)
	}
	if strings.Trim(e.get("tintcolor"), "#fF") != "" {
		r.warn(e, "a tint is not supported; reset the Tint Color of the layer %.80q, and colour the picture itself", name)
	}
	if mode := e.get("mode"); mode != "" && mode != "normal" {
		r.warn(e, "blend modes are not supported; set the Blend Mode of the layer %.80q to Normal", name)
	}
	return g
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
	data := cmp.Or(e.child("data"), e)
	numbers, err := decodeGrid(data, r.Width*r.Height)
	if err != nil {
		r.refuse(data, "the layer %.80q cannot be read: %v", e.get("name"), err)
		return
	}
	layer := Layer{Name: e.get("name"), Opacity: g.opacity, Offset: g.offset, Cells: make([]Cell, len(numbers))}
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
	cell := layer.Cells[i]
	size := r.Tiles[cell.Tile].Rect.Size()
	width, height := float32(size.X), float32(size.Y)
	if cell.Diagonal {
		width, height = height, width
	}
	left, bottom := layer.Offset.X+float32(i%r.Width*r.TileWidth), layer.Offset.Y+float32((i/r.Width+1)*r.TileHeight)
	for _, shape := range r.details[cell.Tile].shapes {
		r.addWall(e, stretch(shape, cell, Point{left, bottom - height}, Point{width, height}))
	}
}
