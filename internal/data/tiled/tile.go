package tiled

import (
	"cmp"
	"image"
	"strings"
)

// The high bits of a tile's number. The fourth only turns hexagons.
const (
	flipX        = 1 << 31
	flipY        = 1 << 30
	flipDiagonal = 1 << 29
	numberBits   = 1<<28 - 1
)

// detail is what is known of a Tile only while reading.
type detail struct {
	// element is nil for a tile of which its tileset says nothing.
	*element
	anchor   Point
	animated bool
}

// cell resolves a tile's number as the given element wrote it.
func (r *reader) cell(e *element, number uint32) Cell {
	tile := r.tile(e, number&numberBits)
	if tile == 0 {
		return Cell{}
	}
	r.animate(tile, number&numberBits)
	return Cell{tile, number&flipX != 0, number&flipY != 0, number&flipDiagonal != 0}
}

func (r *reader) tilesetOf(number uint32) (found *tileset) {
	for _, t := range r.tilesets {
		if t.first <= number && (found == nil || t.first > found.first) {
			found = t
		}
	}
	return found
}

// tile returns an index into Tiles, and adds the tile on its first use.
func (r *reader) tile(user *element, number uint32) int32 {
	if index, known := r.indexes[number]; known {
		return index
	}
	if len(r.indexes) > MaxTiles {
		r.refuse(user, "the map is over the limit of %d different tiles", MaxTiles)
		return 0
	}
	r.indexes[number] = 0
	t := r.tilesetOf(number)
	picture, rect := r.cut(t, number)
	if rect.Empty() {
		r.lose(user, "a tile is used here that no tileset has; Tiled shows it as a red cross, so erase or replace it")
		return 0
	}
	if !r.afford(user, cellsPerTile) {
		return 0
	}
	path := r.usePicture(t, picture, rect)
	r.Tiles = append(r.Tiles, r.describe(t, int(number-t.first), path, rect))
	r.details = append(r.details, detail{element: t.tiles[int(number-t.first)], anchor: t.anchor})
	r.indexes[number] = int32(len(r.Tiles) - 1)
	return r.indexes[number]
}

// describe returns a tile without its animation.
func (r *reader) describe(t *tileset, id int, picture string, rect image.Rectangle) Tile {
	e := t.tiles[id]
	return Tile{
		Picture: picture, Rect: rect, Offset: t.offset, Set: t.index, ID: id,
		Solid: r.isSolid(e.property("solid")), Shapes: r.collisionShapes(e, rect.Size()),
	}
}

// cut returns a tile's picture and its part of that, which is empty if there is no such tile.
func (r *reader) cut(t *tileset, number uint32) (*element, image.Rectangle) {
	if t == nil {
		return nil, image.Rectangle{}
	}
	id := int(number - t.first)
	if t.sheet != nil && id < t.count {
		return t.sheet, t.rectOf(id)
	}
	e := t.tiles[id]
	picture := e.child("image")
	if picture == nil {
		return nil, image.Rectangle{}
	}
	corner := image.Pt(max(r.whole(e, "x", 0), 0), max(r.whole(e, "y", 0), 0))
	size := r.pictureSize(t, picture)
	size = image.Pt(r.whole(e, "width", size.X), r.whole(e, "height", size.Y))
	return picture, image.Rectangle{corner, corner.Add(size)}
}

// usePicture returns a picture's path, and notes that it must hold rect.
func (r *reader) usePicture(t *tileset, e *element, rect image.Rectangle) string {
	source := e.get("source")
	file := locate(t.folder, source)
	switch {
	case source == "" || strings.HasPrefix(source, "data:"):
		r.refuse(e, "embedded pictures are not supported; save it as a PNG in Maps/, and choose that in Tileset > Tileset Properties")
	case file == "":
		r.refuse(e, "the picture %.200q lies outside Maps/ and Sprites/; move it there, and let Tiled locate it again", source)
	case e.get("trans") != "":
		r.warn(e, "a transparent colour is not supported; "+
			"make those pixels transparent in the PNG, and untick it in Tileset > Tileset Properties")
	}
	i, known := r.pictures[file]
	if !known {
		i, r.pictures[file] = len(r.Pictures), len(r.Pictures)
		r.Pictures = append(r.Pictures, Picture{Path: file, Pos: e.pos})
	}
	p := &r.Pictures[i]
	p.Needs = image.Pt(max(p.Needs.X, rect.Max.X), max(p.Needs.Y, rect.Max.Y))
	return p.Path
}

func (r *reader) isSolid(property *element) bool {
	switch value := strings.ToLower(property.get("value")); value {
	case "true", "1":
		return true
	case "false", "0", "":
	default:
		r.lose(property, "solid is %.40q; make it a property of the type bool", value)
	}
	return false
}

// animate gives a placed tile its frames. A tile that is only a frame needs none of its own.
func (r *reader) animate(index int32, number uint32) {
	d := &r.details[index]
	if d.animated {
		return
	}
	d.animated = true
	var frames []Frame
	for e := range d.child("animation").all("frame") {
		if len(frames) == MaxFrames {
			r.lose(e, "the animation is over the limit of %d frames; shorten it in Tileset > Tile Animation Editor", MaxFrames)
			break
		}
		if tile := r.tile(e, r.tilesetOf(number).first+uint32(max(r.whole(e, "tileid", 0), 0))); tile != 0 {
			frames = append(frames, r.frame(e, int(tile)))
		}
	}
	r.Tiles[index].Frames = frames
}

func (r *reader) frame(e *element, tile int) Frame {
	return Frame{tile, max(r.number(e, "duration", 0), 1) / 1000}
}

func (r *reader) collisionShapes(tile *element, size image.Point) (shapes [][]Point) {
	for e := range tile.child("objectgroup").all("object") {
		for _, polygon := range r.shape(e, Point{}) {
			for i, p := range polygon {
				polygon[i] = Point{p.X / float32(size.X), p.Y / float32(size.Y)}
			}
			shapes = append(shapes, polygon)
		}
	}
	return shapes
}

// classOf returns what Tiled calls the class, and saved as the type before 1.9 and after it.
func classOf(e *element) string { return strings.TrimSpace(cmp.Or(e.get("type"), e.get("class"))) }
