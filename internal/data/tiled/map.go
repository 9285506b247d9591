// Package tiled reads the maps that the editor Tiled saves, as TMX or JSON. It opens no file.
// Lengths are art pixels from the map's top left, unless they say otherwise.
//
// Walls and places must have the same bits on every processor. So each product that feeds a sum is wrapped in
// float32() or float64(), which stops the compiler from fusing the two.
package tiled

import (
	"image"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
)

// Map is one map with its tilesets worked in. It is not changed once made.
type Map struct {
	// Width and Height count tiles.
	Width, Height         int
	TileWidth, TileHeight int
	// Tiles holds only those that the map uses. Index 0 is none.
	Tiles []Tile
	// Layers are the visible tile layers, bottom first, with groups flattened.
	Layers []Layer
	// Hidden are the other tile layers. Their solid tiles block all the same.
	Hidden []Layer
	// Walls are polygons: wall objects, and the collision shapes of placed tiles.
	Walls    [][]Point
	Start    *Point
	Entities []Entity
	Lights   []Light
	// Scenery is in the order in which Tiled draws it.
	Scenery []Scenery
	// Pictures lists what Tiles are cut from.
	Pictures []Picture
	// Tilesets has every tile, used or not, for placing while a run goes on.
	Tilesets []Tileset
}

// Point is a place or an offset.
type Point struct{ X, Y float32 }

// Tile is a part of a picture. One that is larger than the map's cells stands on its cell's
// bottom left corner.
type Tile struct {
	// Picture is relative to the layer.
	Picture string
	Rect    image.Rectangle
	// Offset is its tileset's drawing offset.
	Offset Point
	Solid  bool
	// Shapes are its collision shapes, from 0 to 1 across the tile.
	Shapes [][]Point
	// Set is an index into Map.Tilesets, and ID its number there, as Tiled shows it.
	Set, ID int
	// Frames is empty unless the tile is animated.
	Frames []Frame
}

// Frame is a step of an animation. Tile is an index into Map.Tiles, and Seconds is above 0.
type Frame struct {
	Tile    int
	Seconds float32
}

// HasWalls reports whether it blocks anything.
func (t *Tile) HasWalls() bool { return t.Solid || len(t.Shapes) > 0 }

// Layer is a grid of tiles.
type Layer struct {
	Name string
	// Tint multiplies its tiles, and holds its opacity.
	Tint   schema.Color
	Offset Point
	// Cells run left to right, then down.
	Cells []Cell
}

// Cell is a placed tile. Diagonal swaps x and y, and applies before the other two.
type Cell struct {
	Tile                   int32
	FlipX, FlipY, Diagonal bool
}

// Entity is something that stands on the map when a run starts.
type Entity struct {
	// Name is an id, as it was typed.
	Name string
	At   Point
	Pos  diag.Pos
}

// Light is a lamp that stays where it is.
type Light struct {
	At Point
	// Radius is in world units.
	Radius  float32
	Color   schema.Color
	Flicker float32
}

// Scenery is a tile that is placed freely.
type Scenery struct {
	Cell
	// Corners are its top left, top right, bottom left and bottom right, before the cell's flips.
	Corners [4]Point
	Tint    schema.Color
	// Layers is how many of the map's Layers lie beneath it.
	Layers int
	// Flat says that a higher tile layer covers part of it, so that it is drawn with the ground. Otherwise it
	// stands among the actors, sorted by Depth: the y of its feet, or of those of scenery that it must cover.
	Flat  bool
	Depth float32
}

// Bounds returns the top left and bottom right of the box round it.
func (s *Scenery) Bounds() (low, high Point) {
	low, high = s.Corners[0], s.Corners[0]
	for _, p := range s.Corners[1:] {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// CellBounds returns the top left and bottom right of the tile in a cell of a layer.
func (m *Map) CellBounds(layer *Layer, column, row int) (low, high Point) {
	cell := layer.Cells[row*m.Width+column]
	tile := &m.Tiles[cell.Tile]
	width, height := float32(tile.Rect.Dx()), float32(tile.Rect.Dy())
	if cell.Diagonal {
		width, height = height, width
	}
	foot := layer.Offset.plus(Point{float32(column * m.TileWidth), float32((row + 1) * m.TileHeight)}).plus(tile.Offset)
	return Point{foot.X, foot.Y - height}, Point{foot.X + width, foot.Y}
}

// Picture is a tileset's picture, and the place that names it.
type Picture struct {
	Path string
	Pos  diag.Pos
	// Needs is the least size that holds the tiles in use.
	Needs image.Point
}
