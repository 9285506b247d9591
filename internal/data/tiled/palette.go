package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Tileset is a tileset whose tiles can be placed after its map has been read. Plain tiles of a
// sheet are made on demand, so it takes no more room than its file.
type Tileset struct {
	// Name is unlike that of any other of the map's.
	Name string

	sheet sheetLayout
	// plain is what the tiles of the sheet have in common.
	plain Tile
	// described holds those of which the file says something. Their Frames hold ids. One that cannot be placed is nil.
	described map[int]*Tile
}

// listTilesets lists the first MaxTiles tiles of the tilesets. A fault in one that the map does not use is not reported.
func (r *reader) listTilesets() {
	quiet, room := &reader{sources: r.sources, refused: true}, MaxTiles
	for _, t := range r.tilesets {
		set := Tileset{Name: cmp.Or(t.get("name"), "tileset"), sheet: t.sheetLayout, described: map[int]*Tile{}}
		for slices.ContainsFunc(r.Tilesets, func(other Tileset) bool { return other.Name == set.Name }) {
			set.Name = fmt.Sprint(set.Name, "#", t.index+1)
		}
		set.plain = Tile{Picture: locate(t.folder, t.sheet.get("source")), Offset: t.offset, Set: t.index}
		set.sheet.count = min(max(t.count, 0), room)
		room -= set.sheet.count
		for _, id := range slices.Sorted(maps.Keys(t.tiles)) {
			if id >= set.sheet.count && room > 0 {
				room--
			} else if id < 0 || id >= set.sheet.count {
				continue
			}
			set.described[id] = quiet.unplaced(t, id)
		}
		r.Tilesets = append(r.Tilesets, set)
	}
}

// unplaced reads a tile for Tileset.described.
func (r *reader) unplaced(t *tileset, id int) *Tile {
	picture, rect := r.cut(t, t.first+uint32(id))
	if rect.Empty() {
		return nil
	}
	tile := r.describe(t, id, locate(t.folder, picture.get("source")), rect)
	corners, outline := 0, 0.0
	for _, shape := range tile.Shapes {
		corners += len(shape)
		outline += perimeter(stretch(shape, Cell{}, Point{}, Point{float32(rect.Dx()), float32(rect.Dy())}))
	}
	if corners > MaxTileCorners || outline > MaxTileOutline {
		return nil
	}
	for e := range t.tiles[id].child("animation").all("frame") {
		if len(tile.Frames) < MaxFrames {
			tile.Frames = append(tile.Frames, r.frame(e, max(r.whole(e, "tileid", 0), 0)))
		}
	}
	return &tile
}

func (t *Tileset) tile(id int) (tile Tile, exists bool) {
	if described, known := t.described[id]; known {
		return *cmp.Or(described, &tile), described != nil
	}
	if id < 0 || id >= t.sheet.count {
		return tile, false
	}
	tile = t.plain
	tile.ID, tile.Rect = id, t.sheet.rectOf(id)
	return tile, true
}

// Draft is a copy of a map in which tiles can be set. It shares the cells of a layer until one is.
type Draft struct {
	Map
	// indexes holds where the tiles that have been asked for are in Tiles.
	indexes map[tileKey]int32
	owned   map[*Layer]bool
}

type tileKey struct {
	set, id  int
	animated bool
}

// Draft returns a copy of the map to change.
func (m *Map) Draft() *Draft {
	d := &Draft{Map: *m, indexes: map[tileKey]int32{}, owned: map[*Layer]bool{}}
	d.Tiles, d.Layers, d.Hidden = slices.Clone(m.Tiles), slices.Clone(m.Layers), slices.Clone(m.Hidden)
	return d
}

// Blank returns a map of another size with the same tilesets, and as many of the layers as it can have. They have no Cells.
func (m *Map) Blank(width, height int) *Map {
	blank := &Map{Width: width, Height: height, TileWidth: m.TileWidth, TileHeight: m.TileHeight, Tiles: []Tile{{}}, Tilesets: m.Tilesets}
	room := MaxCells / (width * height)
	emptied := func(layers []Layer) []Layer {
		layers = slices.Clone(layers[:min(len(layers), room)])
		room -= len(layers)
		for i := range layers {
			layers[i].Cells = nil
		}
		return layers
	}
	blank.Layers = emptied(m.Layers)
	blank.Hidden = emptied(m.Hidden)
	return blank
}

// Layer returns the lowest layer of a name, a visible one first, or nil.
func (m *Map) Layer(name string) *Layer {
	for _, layers := range [...][]Layer{m.Layers, m.Hidden} {
		if i := slices.IndexFunc(layers, func(l Layer) bool { return l.Name == name }); i >= 0 {
			return &layers[i]
		}
	}
	return nil
}

// Tileset returns the index of the tileset of a name, or -1.
func (m *Map) Tileset(name string) int {
	return slices.IndexFunc(m.Tilesets, func(t Tileset) bool { return t.Name == name })
}

// LayerNames lists the visible layers from the bottom up, and then the hidden ones.
func (m *Map) LayerNames() (names []string) {
	for _, layer := range slices.Concat(m.Layers, m.Hidden) {
		names = append(names, layer.Name)
	}
	return names
}

// TilesetNames lists the tilesets.
func (m *Map) TilesetNames() (names []string) {
	for i := range m.Tilesets {
		names = append(names, m.Tilesets[i].Name)
	}
	return names
}

// Use returns where a tile of a tileset is in Tiles, or 0 if there is none that can be placed.
func (d *Draft) Use(set, id int) int32 { return d.use(tileKey{set, id, true}) }

func (d *Draft) use(key tileKey) int32 {
	if index, known := d.indexes[key]; known {
		return index
	}
	tile, exists := d.Tilesets[key.set].tile(key.id)
	if !exists {
		return 0
	}
	frames := tile.Frames
	tile.Frames = nil
	for i := 0; key.animated && i < len(frames); i++ {
		if index := d.use(tileKey{key.set, frames[i].Tile, false}); index != 0 {
			tile.Frames = append(tile.Frames, Frame{int(index), frames[i].Seconds})
		}
	}
	d.Tiles = append(d.Tiles, tile)
	d.indexes[key] = int32(len(d.Tiles) - 1)
	return d.indexes[key]
}

// Cells returns those of one of its layers, to be written.
func (d *Draft) Cells(layer *Layer) []Cell {
	if !d.owned[layer] {
		cells := make([]Cell, d.Width*d.Height)
		copy(cells, layer.Cells)
		layer.Cells, d.owned[layer] = cells, true
	}
	return layer.Cells
}
