package tiled

// Limits on a map, beside the size and depth of any data file.
const (
	MaxSide     = 512     // tiles
	MaxPixels   = 16384   // a side
	MaxLayers   = 64      // of tiles
	MaxCells    = 4 << 20 // in all layers together
	MaxObjects  = 20_000
	MaxTilesets = 64
	MaxTiles    = 1 << 16 // different ones in use
	MaxTileID   = maxNumber
	MaxFrames   = 256 // in one animation
	// MaxCorners and MaxOutline, in pixels, bound all the walls together, and so the work of Solid.
	MaxCorners = 1 << 20
	MaxOutline = 16 << 20

	// MaxTileCorners and MaxTileOutline, in pixels, bound the collision shapes of a tile that is placed during a run.
	MaxTileCorners = 256
	MaxTileOutline = 2048

	// MaxTilesInView and MaxOverdraw, in screenfuls, bound what is drawn in any one frame.
	MaxTilesInView = 100_000
	MaxOverdraw    = 128

	// cellsPerTile is about how many cells take as much memory as one entry of Tiles.
	cellsPerTile = 16
	// maxValues bounds the memory that a file takes once parsed. Tile data does not count.
	maxValues = 500_000
	// maxNumber keeps any sum or product of a file's numbers finite.
	maxNumber   = 1e6
	maxMessages = 50
)

// The size of the view, in art pixels.
const viewWidth, viewHeight = 640, 360

// unitsPerPixel is how many world units an art pixel covers.
const unitsPerPixel = 2
