package game

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tiled"
	"duskward/internal/game/vec"
)

// Tile names a tile, and how it is turned. The zero Tile is none.
type Tile struct {
	Tileset string
	ID      int
	// Flips is a sum of FlipX, FlipY and FlipDiagonal.
	Flips int
}

// The flips.
const (
	FlipX = 1 << iota
	FlipY
	FlipDiagonal
)

// A tile in an Overlay is tileErased, or from the top bit down: its tileset counted from 1, its id, and its flips.
const (
	tileErased   = 1
	idShift      = 3
	tilesetShift = 23
)

const (
	// maxTileEdits is how many cells can hold a tile that a script has set, in all layers together.
	maxTileEdits = 1 << 19
	// Only a map whose layers or tilesets are renamed again and again during a run can reach these.
	maxEditedLayers, maxEditedTilesets = 2 * tiled.MaxLayers, 4 * tiled.MaxTilesets
)

var errNoTiles = errors.New("this stage has no tiles; give it a map, or tiles_from, in stages.toml")

// Tiles returns the stage's tiles as they are now, or nil. Without a map, a layer may have no Cells.
func (w *World) Tiles() *data.Map { return w.terrain.shown }

// TileGrid returns the grid that tiles lie on, before any layer's offset.
func (w *World) TileGrid() (Grid, error) {
	m := w.terrain.ownTiles
	if m == nil {
		return Grid{}, errNoTiles
	}
	cell := vec.V{X: float32(m.TileWidth), Y: float32(m.TileHeight)}.Scale(data.UnitsPerPixel)
	return Grid{point(m.Corner), cell, m.Width, m.Height}, nil
}

// blankTiles returns empty layers over a stage without a map. A corner of four tiles lies at the origin.
func (t *terrain) blankTiles(from *data.Map) *data.Map {
	if from == nil {
		return nil
	}
	half := func(reach float32, pixels int) int {
		return min(int(math.Ceil(float64(min(reach, MaxWallReach))/float64(pixels*data.UnitsPerPixel))), tiled.MaxSide/2)
	}
	columns, rows := half(t.high.X, from.TileWidth), half(t.high.Y, from.TileHeight)
	corner := [2]float32{float32(-columns * from.TileWidth * data.UnitsPerPixel), float32(-rows * from.TileHeight * data.UnitsPerPixel)}
	return &data.Map{Map: from.Blank(2*columns, 2*rows), Corner: corner}
}

func (t *terrain) startDraft() {
	if t.draft == nil {
		t.draft, t.tileEdits = t.ownTiles.Draft(), map[string]*Overlay{}
		t.shown = &data.Map{Map: &t.draft.Map, Corner: t.ownTiles.Corner}
	}
}

func (t *terrain) layer(name string) (*tiled.Layer, error) {
	if t.shown == nil {
		return nil, errNoTiles
	}
	if layer := t.shown.Layer(name); layer != nil {
		return layer, nil
	}
	return nil, noSuch("layer", name, t.shown.LayerNames())
}

func noSuch(kind, name string, known []string) error {
	advice := cmp.Or(diag.DidYouMean(name, known), fmt.Sprintf("; it has %.40q", known))
	return fmt.Errorf("the stage has no %s %.60q%s", kind, name, advice)
}

// Tile returns the tile in a cell of a layer.
func (w *World) Tile(layerName string, at image.Point) (Tile, error) {
	layer, err := w.terrain.layer(layerName)
	m := w.terrain.shown
	if err != nil || layer.Cells == nil || !at.In(image.Rect(0, 0, m.Width, m.Height)) {
		return Tile{}, err
	}
	cell := layer.Cells[at.Y*m.Width+at.X]
	if cell.Tile == 0 {
		return Tile{}, nil
	}
	tile := Tile{Tileset: m.Tilesets[m.Tiles[cell.Tile].Set].Name, ID: m.Tiles[cell.Tile].ID}
	for bit, set := range [...]bool{cell.FlipX, cell.FlipY, cell.Diagonal} {
		if set {
			tile.Flips |= 1 << bit
		}
	}
	return tile, nil
}

// SetTile puts a tile in a cell of a layer. The walls of the old tile go, and those of the new one
// stand even where SetWall had cleared the ground. It reports whether there is such a cell.
func (w *World) SetTile(layerName string, at image.Point, tile Tile) (bool, error) {
	t := &w.terrain
	grid, err := w.TileGrid()
	if err != nil {
		return false, err
	}
	t.startDraft()
	layer, err := t.layer(layerName)
	if err != nil {
		return false, err
	}
	cell, err := t.cellFor(tile)
	if err != nil || !at.In(grid.Bounds()) {
		return false, err
	}
	i := at.Y*grid.Columns + at.X
	if err := w.noteTile(layerName, grid, i, tile); err != nil {
		return false, err
	}
	w.putTile(layer, i, cell, t.wallEdits != nil)
	return true, nil
}

func (t *terrain) cellFor(tile Tile) (tiled.Cell, error) {
	if tile.Tileset == "" {
		return tiled.Cell{}, nil
	}
	set := t.draft.Tileset(tile.Tileset)
	if set < 0 {
		return tiled.Cell{}, noSuch("tileset", tile.Tileset, t.draft.TilesetNames())
	}
	index := t.draft.Use(set, tile.ID)
	if index == 0 {
		return tiled.Cell{}, fmt.Errorf("the tileset %.60q has no tile %d, or its collision shapes are over the limit of %d corners "+
			"and %d pixels of outline", tile.Tileset, tile.ID, tiled.MaxTileCorners, tiled.MaxTileOutline)
	}
	return tiled.Cell{Tile: index, FlipX: tile.Flips&FlipX != 0, FlipY: tile.Flips&FlipY != 0, Diagonal: tile.Flips&FlipDiagonal != 0}, nil
}

// noteTile writes a tile in the TerrainEdits, if there is room.
func (w *World) noteTile(layerName string, grid Grid, i int, tile Tile) error {
	edits, overlay, written := w.edits(), w.terrain.tileEdits[layerName], 0
	for _, other := range edits.Tiles {
		written += other.Cells.written
	}
	w.chargeTerrain(1 + len(edits.Tiles))
	newTileset := tile.Tileset != "" && !slices.Contains(edits.Tilesets, tile.Tileset)
	switch {
	case !w.canEditTerrain():
		return errTerrainWork
	case written >= maxTileEdits && (overlay == nil || overlay.Cells.values[i] == 0):
		return fmt.Errorf("tiles have been set in the limit of %d cells", maxTileEdits)
	case (overlay == nil && len(edits.Tiles) >= maxEditedLayers) || (newTileset && len(edits.Tilesets) >= maxEditedTilesets):
		return errors.New("the map's layers or tilesets have been renamed too often in this run")
	}
	if newTileset {
		edits.Tilesets = append(edits.Tilesets, tile.Tileset)
	}
	if overlay == nil {
		overlay = newOverlay(grid)
	}
	value := tileErased
	if tile.Tileset != "" {
		value = (slices.Index(edits.Tilesets, tile.Tileset)+1)<<tilesetShift | tile.ID<<idShift | tile.Flips
	}
	overlay.Cells.set(i, uint32(value))
	w.terrain.tileEdits[layerName], edits.Tiles = overlay, with(edits.Tiles, layerName, overlay)
	return nil
}

// layTiles puts the edits' tiles in the layers. One whose layer or tileset is missing waits for it.
func (w *World) layTiles(edits *TerrainEdits) {
	t := &w.terrain
	grid, err := w.TileGrid()
	if err != nil || len(edits.Tiles) == 0 {
		return
	}
	t.startDraft()
	for name, overlay := range edits.Tiles { // in any order: walls are only counted
		layer := t.draft.Layer(name)
		if layer == nil {
			continue
		}
		t.tileEdits[name] = overlay.on(grid)
		for i, value := range t.tileEdits[name].Cells.values {
			if value == 0 {
				continue
			}
			tile := Tile{ID: int(value&(1<<tilesetShift-1)) >> idShift, Flips: int(value & (1<<idShift - 1))}
			if set := value >> tilesetShift; set > 0 {
				tile.Tileset = edits.Tilesets[set-1]
			}
			if cell, err := t.cellFor(tile); err == nil {
				w.putTile(layer, i, cell, false)
			}
		}
	}
}

// putTile changes the picture and the walls. With overrule, what SetWall has done under the new tile's walls is undone.
func (w *World) putTile(layer *tiled.Layer, i int, cell tiled.Cell, overrule bool) {
	t := &w.terrain
	cells := t.draft.Cells(layer)
	if !t.draft.Tiles[cells[i].Tile].HasWalls() && !t.draft.Tiles[cell.Tile].HasWalls() {
		cells[i] = cell
		return
	}
	t.makeEditable()
	var changed image.Rectangle
	count := func(by int32) {
		// Without a map the two grids have different corners.
		placed := *layer
		shift := point(t.shown.Corner).Sub(t.grid.Corner).Scale(1.0 / data.UnitsPerPixel)
		placed.Offset = tiled.Point{X: layer.Offset.X + shift.X, Y: layer.Offset.Y + shift.Y}
		t.draft.TileCover(&placed, i, t.grid.Cell.X/data.UnitsPerPixel, t.grid.Columns, t.grid.Rows, func(row, left, right int) {
			run := image.Rect(left, row, right, row+1)
			t.cover.add(&t.grid, run, by)
			if overrule && by > 0 {
				w.writeWalls(run, 0)
			}
			changed = changed.Union(run)
			w.chargeTerrain(2 + run.Dx()/8)
		})
	}
	count(-1)
	cells[i] = cell
	count(1)
	w.repaint(changed)
}
