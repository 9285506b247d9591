package script

import (
	"errors"
	"image"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/tiled"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// Terrain is what game.terrain tells.
type Terrain struct {
	X        float32   `doc:"The stage's left edge."`
	Y        float32   `doc:"Its top edge."`
	Width    float32   `doc:"In world units."`
	Height   float32   `doc:"In world units."`
	Walls    CellGrid  `doc:"The grid that walls lie on."`
	Tiles    *CellGrid `doc:"The grid that tiles lie on, if the stage has a map or tiles_from."`
	Layers   []string  `doc:"The names of the tile layers from the bottom up, and then of the hidden ones."`
	Tilesets []string  `doc:"The names of the tilesets."`
}

// CellGrid is part of Terrain.
type CellGrid struct {
	X       float32 `doc:"The left edge of column 0."`
	Y       float32 `doc:"The top edge of row 0."`
	Width   float32 `doc:"Of one cell, in world units."`
	Height  float32 `doc:"Of one cell, in world units."`
	Columns int     `doc:"How many cells there are across."`
	Rows    int     `doc:"How many cells there are down."`
}

func cellGridOf(g game.Grid) *CellGrid {
	return &CellGrid{g.Corner.X, g.Corner.Y, g.Cell.X, g.Cell.Y, g.Columns, g.Rows}
}

// flips names each value of game.Tile.Flips.
var flips = []string{"none", "x", "y", "xy", "d", "dx", "dy", "dxy"}

var (
	tileLayerParam = words("layer")
	columnParam    = whole("column", -vec.Far, vec.Far)
	flipParam      = oneOf("flip", flips...)
	rowParam       = whole("row", -vec.Far, vec.Far)
)

func (c *call) cell(i int) image.Point { return image.Pt(int(c.number(i)), int(c.number(i+1))) }

// tileCost is the work of finding a layer and a tileset by name.
const tileCost = 8

var terrainAPI = []Function{
	{
		Name: "setWall", Doc: "Makes a box a wall, or with false open ground, even where the map has a wall. x and y are its top left " +
			"corner. Whoever stands in it is moved out as the tick ends. It returns false if the box is outside the stage.",
		Params: []Param{
			xParam, yParam, number("width", 0, 2*vec.Far), number("height", 0, 2*vec.Far), boolean("solid"),
			table[data.WallLook]("look").optional(),
		},
		Returns: done, effect: true,
		run: func(c *call) error {
			look, _ := c.decoded.(*data.WallLook)
			set, err := c.world.SetWall(c.point(0), c.point(2), c.args[4] == glua.LTrue, look)
			if err != nil {
				return err
			}
			return c.give(set)
		},
	},
	{
		Name: "isWall", Doc: "Tells whether a point is in a wall: the map's, a script's or a solid breakable's.",
		Params: []Param{xParam, yParam}, Returns: []Param{result("solid", "boolean")},
		run: func(c *call) error { return c.give(c.world.IsWall(c.point(0))) },
	},
	{
		Name: "setTile", Doc: "Puts a tile, by the ID that Tiled shows, in a cell of a layer, or with nil erases it. " +
			"Its walls come and go with it. Columns and rows count from 0. Without a tileset it is from the first. " +
			"It returns false if there is no such cell.",
		Params: []Param{
			tileLayerParam, columnParam, rowParam, whole("tile", 0, tiled.MaxTileID).optional(), words("tileset").optional(),
			flipParam.optional(),
		},
		Returns: done, effect: true, cost: tileCost, run: setTile,
	},
	{
		Name: "getTile", Doc: "Returns the tile in a cell of a layer, as setTile takes it; nil if there is none.",
		Params: []Param{tileLayerParam, columnParam, rowParam}, cost: tileCost,
		Returns: []Param{
			result("tile", "integer").optional(), result("tileset", "string").optional(), result("flip", flipParam.Type).optional(),
		},
		run: func(c *call) error {
			c.noteRead(readAll)
			tile, err := c.world.Tile(c.text(0), c.cell(1))
			switch {
			case err != nil:
				return err
			case tile == game.Tile{}:
				return c.give(nil)
			}
			return c.give(tile.ID, tile.Tileset, flips[tile.Flips])
		},
	},
	{
		Name: "tileAt", Doc: "Returns the column and row of the tile at a place.",
		Params: []Param{xParam, yParam}, Returns: []Param{result("column", "integer"), result("row", "integer")},
		run: func(c *call) error {
			c.noteRead(readAll)
			grid, err := c.world.TileGrid()
			if err != nil {
				return err
			}
			cell := grid.At(c.point(0))
			return c.give(cell.X, cell.Y)
		},
	},
	{
		Name: "terrain", Doc: "Describes the stage's edges, the grids of its walls and tiles, and its layers and tilesets.",
		Returns: []Param{shaped[Terrain]("terrain")},
		run: func(c *call) error {
			c.noteRead(readAll)
			low, high := c.world.Bounds()
			t := Terrain{low.X, low.Y, high.X - low.X, high.Y - low.Y, *cellGridOf(c.world.WallGrid()), nil, []string{}, []string{}}
			if grid, err := c.world.TileGrid(); err == nil {
				m := c.world.Tiles()
				t.Tiles = cellGridOf(grid)
				t.Layers, t.Tilesets = append(t.Layers, m.LayerNames()...), append(t.Tilesets, m.TilesetNames()...)
			}
			return c.give(t)
		},
	},
}

func setTile(c *call) error {
	var tile game.Tile
	if c.has(3) {
		tile = game.Tile{Tileset: c.text(4), ID: int(c.number(3)), Flips: max(slices.Index(flips, c.text(5)), 0)}
		if m := c.world.Tiles(); tile.Tileset == "" && m != nil {
			if len(m.Tilesets) == 0 {
				return errors.New("the stage's map has no tileset; add one in Tiled")
			}
			tile.Tileset = m.Tilesets[0].Name
		}
	}
	set, err := c.world.SetTile(c.text(0), c.cell(1), tile)
	if err != nil {
		return err
	}
	return c.give(set)
}
