package tiled

import (
	"cmp"
	"image"
	"path"
	"strconv"
	"strings"

	"duskward/internal/data/parse"
)

// tileset is a tileset as its file has it. Tiles are made from it as the map uses them.
type tileset struct {
	*element
	first uint32
	index int
	// folder is what its paths count from.
	folder string
	// tiles holds those of which the file says something.
	tiles map[int]*element
	// sheet is nil in a collection of images.
	sheet *element
	sheetLayout
	// anchor is the point of a tile object that its place means, from 0 to 1.
	anchor Point
	offset Point
}

// sheetLayout is how a picture is cut into tiles.
type sheetLayout struct {
	width, height, margin, spacing int
	columns, count                 int
}

func (s *sheetLayout) rectOf(id int) image.Rectangle {
	corner := image.Pt(s.margin+id%s.columns*(s.width+s.spacing), s.margin+id/s.columns*(s.height+s.spacing))
	return image.Rectangle{corner, corner.Add(image.Pt(s.width, s.height))}
}

func (r *reader) readTileset(reference *element, folder string) {
	first, err := strconv.ParseUint(reference.get("firstgid"), 10, 28)
	switch {
	case err != nil || first == 0:
		r.refuse(reference, "the tileset needs a firstgid of 1 or more; save the map again in Tiled")
		return
	case len(r.tilesets) == MaxTilesets:
		r.refuse(reference, "the map is over the limit of %d tilesets; remove some in the Tilesets view", MaxTilesets)
		return
	}
	t := &tileset{element: reference, first: uint32(first), index: len(r.tilesets), folder: folder, tiles: map[int]*element{}}
	if reference.get("source") != "" && !r.openTileset(t) {
		return
	}
	for tile := range t.all("tile") {
		t.tiles[r.whole(tile, "id", 0)] = tile
	}
	t.sheet = t.child("image")
	if t.sheet != nil {
		r.measureSheet(t)
	}
	t.anchor = anchorOf(t.get("objectalignment"))
	t.offset = Point{r.number(t.child("tileoffset"), "x", 0), r.number(t.child("tileoffset"), "y", 0)}
	if t.get("tilerendersize") == "grid" || t.get("fillmode") == "preserve-aspect-fit" {
		r.warn(t.element, "fitting tiles to a size is not supported; "+
			"in Tileset > Tileset Properties, set Tile Render Size to Tile Size and Fill Mode to Stretch")
	}
	r.tilesets = append(r.tilesets, t)
}

// openTileset puts the file that a reference names in its place.
func (r *reader) openTileset(t *tileset) bool {
	source := t.get("source")
	file := locate(t.folder, source)
	if file == "" {
		r.refuse(t.element, "the tileset %.200q lies outside Maps/; move it there, and let Tiled locate it again", source)
		return false
	}
	name, content, err := r.sources.Tileset(file)
	if err != nil {
		r.refuse(t.element, "the tileset %.200q cannot be used: %v", file, err)
		return false
	}
	r.tilesetBytes += len(content)
	if r.tilesetBytes > parse.MaxSize {
		r.refuse(t.element, "the map's tilesets are together over the limit of %d MiB; remove some in the Tilesets view", parse.MaxSize>>20)
		return false
	}
	switch root, problem := parseFile(name, content); {
	case problem != nil:
		r.fail(problem)
	case root.tag != "tileset":
		r.refuse(t.element, "%.200q is not a Tiled tileset; save one as .tsx or .tsj", file)
	default:
		t.element, t.folder = root, path.Dir(file)
	}
	return !r.refused
}

func (r *reader) measureSheet(t *tileset) {
	t.width, t.height = r.whole(t.element, "tilewidth", 0), r.whole(t.element, "tileheight", 0)
	t.margin, t.spacing = r.whole(t.element, "margin", 0), r.whole(t.element, "spacing", 0)
	if min(t.width, t.height) < 1 || min(t.margin, t.spacing) < 0 {
		r.refuse(t.element, "the tileset needs a tilewidth and tileheight of 1 or more, and no margin or spacing below 0")
		return
	}
	t.columns, t.count = r.whole(t.element, "columns", 0), r.whole(t.element, "tilecount", 0)
	if t.columns == 0 || t.count == 0 {
		fit := func(side, tile int) int { return max(side-t.margin+t.spacing, 0) / (tile + t.spacing) }
		size := r.pictureSize(t, t.sheet)
		t.columns = cmp.Or(t.columns, fit(size.X, t.width))
		t.count = cmp.Or(t.count, t.columns*fit(size.Y, t.height))
	}
	if t.columns < 1 {
		r.refuse(t.element, "the tileset has no columns, as its picture %.200q is missing or narrower than a tile; "+
			"open it in Tiled, see that the picture is found, and save it again", t.sheet.get("source"))
	}
}

// pictureSize returns the size that an <image> states, or else that of its file.
func (r *reader) pictureSize(t *tileset, picture *element) image.Point {
	if size := image.Pt(r.whole(picture, "width", 0), r.whole(picture, "height", 0)); size.X > 0 && size.Y > 0 {
		return size
	}
	return r.sources.PictureSize(locate(t.folder, picture.get("source")))
}

func anchorOf(alignment string) Point {
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	side := func(low, high string) float32 {
		switch {
		case strings.Contains(alignment, low):
			return 0
		case strings.Contains(alignment, high):
			return 1
		}
		return 0.5
	}
	return Point{side("left", "right"), side("top", "bottom")}
}
