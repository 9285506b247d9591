package tiled

import (
	"image"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
)

// Sources is what a map needs from outside. Paths are relative to the layer.
type Sources interface {
	// Tileset returns a tileset, and its name for messages.
	Tileset(path string) (name string, content []byte, err error)
	// PictureSize is asked only where a tileset does not say. It is zero if there is no such picture.
	PictureSize(path string) image.Point
	// Afford is asked before the map takes room for so many cells, or as much in other things. An error refuses the map.
	Afford(cells int) error
}

// reader is the making of one map.
type reader struct {
	*Map
	sources  Sources
	problems diag.List
	refused  bool

	tilesets []*tileset
	// indexes maps a tile's number in the file to its index in Tiles, and details runs beside Tiles.
	indexes  map[uint32]int32
	details  []detail
	pictures map[string]int

	objects, corners, tilesetBytes int
	outline                        float64
}

// Read reads a map. The name is for messages; relativePath is its place in the layer, such as
// "Maps/moor.tmx", from which its tilesets and pictures are found. The Map is nil if it is unusable.
func Read(name, relativePath string, content []byte, sources Sources) (*Map, diag.List) {
	root, problem := parseFile(name, content)
	if problem != nil {
		return nil, diag.List{*problem}
	}
	r := &reader{
		Map: &Map{Tiles: []Tile{{}}}, sources: sources,
		indexes: map[uint32]int32{0: 0}, details: []detail{{}}, pictures: map[string]int{},
	}
	r.readHead(root)
	for e := range root.all("tileset") {
		if !r.refused {
			r.readTileset(e, path.Dir(relativePath))
		}
	}
	r.readLayers(root, group{tint: white})
	if !r.refused {
		r.checkCrowding(root)
	}
	if r.refused {
		return nil, r.problems
	}
	r.stackScenery()
	r.listTilesets()
	return r.Map, r.problems
}

// IsTileset reports whether a file is a tileset, which the ending .json does not tell, or why it does not parse.
func IsTileset(name string, content []byte) (bool, *diag.Diagnostic) {
	root, problem := parseFile(name, content)
	return problem == nil && root.tag == "tileset", problem
}

func (r *reader) readHead(e *element) {
	switch orientation, infinite := e.get("orientation"), e.get("infinite"); {
	case e.tag != "map":
		r.refuse(e, "this is not a Tiled map; make one with File > New > New Map, and save it as .tmx or .tmj")
	case infinite == "1" || infinite == "true":
		r.refuse(e, "infinite maps are not supported; untick Infinite in Map > Map Properties")
	case orientation != "orthogonal" && orientation != "":
		r.refuse(e, "%.40s maps are not supported; set Orientation to Orthogonal in Map > Map Properties", orientation)
	}
	if r.refused {
		return
	}
	r.Width, r.Height = r.whole(e, "width", 0), r.whole(e, "height", 0)
	r.TileWidth, r.TileHeight = r.whole(e, "tilewidth", 0), r.whole(e, "tileheight", 0)
	switch {
	case min(r.Width, r.Height, r.TileWidth, r.TileHeight) < 1:
		r.refuse(e, "the map needs a width, height, tilewidth and tileheight of 1 or more")
	case max(r.Width, r.Height) > MaxSide:
		r.refuse(e, "the map is %d×%d tiles, over the limit of %d×%d; shrink it with Map > Resize Map",
			r.Width, r.Height, MaxSide, MaxSide)
	case max(r.Width*r.TileWidth, r.Height*r.TileHeight) > MaxPixels:
		r.refuse(e, "the map is over the limit of %d pixels a side; shrink it with Map > Resize Map", MaxPixels)
	}
	if order := e.get("renderorder"); order != "" && order != "right-down" {
		r.warn(e, "the render order %.40q is not supported; set Tile Render Order to Right Down in Map > Map Properties", order)
	}
}

// afford refuses the map if there is no room for so many more cells.
func (r *reader) afford(e *element, cells int) bool {
	if err := r.sources.Afford(cells); err != nil {
		r.refuse(e, "%v", err)
	}
	return !r.refused
}

// report drops repeats, and all that follows from a refusal.
func (r *reader) report(d *diag.Diagnostic) {
	if !r.refused && len(r.problems) < maxMessages && !slices.Contains(r.problems, *d) {
		r.problems = append(r.problems, *d)
	}
}

// warn is for what changes only the look.
func (r *reader) warn(e *element, format string, args ...any) {
	r.report(diag.Warningf(e.pos, format, args...))
}

// lose is for what costs one object or value.
func (r *reader) lose(e *element, format string, args ...any) {
	r.report(diag.Errorf(e.pos, format, args...))
}

// refuse is for what costs the map.
func (r *reader) refuse(e *element, format string, args ...any) {
	r.fail(diag.Errorf(e.pos, format, args...))
}

func (r *reader) fail(d *diag.Diagnostic) {
	if !r.refused {
		r.problems, r.refused = append(r.problems, *d), true
	}
}

func parseNumber(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return n, err == nil && math.Abs(n) <= maxNumber
}

func (r *reader) number(e *element, name string, otherwise float32) float32 {
	text := e.get(name)
	if text == "" {
		return otherwise
	}
	n, ok := parseNumber(text)
	if !ok {
		r.lose(e, "%s is %.40q, but must be a number such as 1.5, and no more than a million", name, text)
		return otherwise
	}
	return float32(n)
}

func (r *reader) whole(e *element, name string, otherwise int) int {
	return int(r.number(e, name, float32(otherwise)))
}
