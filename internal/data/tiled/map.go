// Package tiled reads the maps that the editor Tiled saves, as TMX or JSON. It opens no file.
// Lengths are art pixels from the map's top left, unless they say otherwise.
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
	Scenery  []Scenery
	// Pictures lists what Tiles are cut from.
	Pictures []Picture
}

// Point is a place or an offset.
type Point struct{ X, Y float32 }

// Tile is a part of a picture. One that is larger than the map's cells stands on its cell's
// bottom left corner.
type Tile struct {
	// Picture is relative to the layer.
	Picture string
	Rect    image.Rectangle
	Solid   bool
	// Frames is empty unless the tile is animated.
	Frames []Frame
}

// Frame is a step of an animation. Tile is an index into Map.Tiles, and Seconds is above 0.
type Frame struct {
	Tile    int
	Seconds float32
}

// Layer is a grid of tiles.
type Layer struct {
	Name    string
	Opacity float32
	Offset  Point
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
	// At is the middle of its bottom edge.
	At            Point
	Width, Height float32
}

// Picture is a tileset's picture, and the place that names it.
type Picture struct {
	Path string
	Pos  diag.Pos
	// Needs is the least size that holds the tiles in use.
	Needs image.Point
}
