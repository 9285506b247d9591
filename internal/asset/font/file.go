package font

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"

	"github.com/go-text/typesetting/di"
	opentype "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// File is a TTF or OTF font.
type File struct {
	id uint64
	// tables tell the shaper which glyphs go where. outlines draws those, since it bounds the work of a damaged one.
	tables   *opentype.Face
	shaper   shaping.HarfbuzzShaper
	outlines *sfnt.Font
	faces    map[int]*Face
}

// Decode reads a font. It is safe for concurrent use.
func Decode(content []byte) (*File, error) {
	file, err := parse(content)
	if err != nil {
		return nil, fmt.Errorf("this is not a TTF or OTF font that the game can read (%w); export it again as a plain TTF", err)
	}
	return file, nil
}

var errDamaged = errors.New("it is damaged")

func parse(content []byte) (file *File, err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	file = &File{id: lastID.Add(1), faces: map[int]*Face{}}
	if file.outlines, err = sfnt.Parse(content); err != nil {
		return nil, err
	}
	// The shaper allocates what a table claims to hold before it reads it.
	const header, record = 12, 16
	claimed := uint64(0)
	for i := range int(binary.BigEndian.Uint16(content[4:])) {
		claimed += uint64(binary.BigEndian.Uint32(content[header+i*record+12:]))
	}
	if claimed > 2*uint64(len(content)) {
		return nil, errDamaged
	}
	file.tables, err = opentype.ParseTTF(bytes.NewReader(content))
	return file, err
}

// Face returns the font at a size in dots. What it lacks is taken from Regular.
func (f *File) Face(size int) *Face {
	mu.Lock()
	defer mu.Unlock()
	if f.faces[size] == nil {
		metrics, _ := f.outlines.Metrics(nil, fixed.I(size), font.HintingFull)
		// A damaged font can claim any measures.
		baseline := min(max(metrics.Ascent.Ceil(), 1), 2*size)
		height := baseline + min(max(metrics.Descent.Ceil(), 0), size)
		f.faces[size] = newFace(Face{LineHeight: height, baseline: baseline, file: f, size: size, pixels: regularPixels})
	}
	return f.faces[size]
}

func (f *File) has(r rune) (found bool) {
	defer func() { _ = recover() }() // a damaged table has nothing
	_, found = f.tables.NominalGlyph(r)
	return found
}

// shape returns the glyphs of a run from left to right, or none if the font is damaged.
func (f *File) shape(text []rune, r run, size int) []shaping.Glyph {
	defer func() {
		if recover() != nil {
			f.shaper = shaping.HarfbuzzShaper{}
		}
	}()
	input := shaping.Input{Text: text, RunStart: r.start, RunEnd: r.end, Face: f.tables, Size: fixed.I(size), Script: r.script}
	if r.isRightToLeft() {
		input.Direction = di.DirectionRTL
	}
	const mostPerCharacter = 8
	glyphs := f.shaper.ShapeNoExtents(input).Glyphs
	return glyphs[:min(len(glyphs), mostPerCharacter*(r.end-r.start))]
}

// maxReach is how many times its size a glyph may reach from the pen.
const maxReach = 3

type glyphKey struct {
	file  uint64
	size  int
	index opentype.GID
}

func (f *File) glyph(index opentype.GID, size int) *Glyph {
	key := glyphKey{f.id, size, index}
	g := masks.entries[key]
	if g == nil {
		g = &Glyph{Mask: &image.Alpha{}}
		if index != opentype.EmptyGlyph {
			f.rasterise(g, sfnt.GlyphIndex(index), size)
		}
		if masks.isFull() {
			layouts.entries = nil // or they would keep the masks alive
		}
		masks.put(key, g, 2*len(g.Mask.Pix)) // its bold form too
	}
	return g
}

// rasterise leaves a damaged glyph empty.
func (f *File) rasterise(g *Glyph, index sfnt.GlyphIndex, size int) {
	defer func() { _ = recover() }()
	segments, err := f.outlines.LoadGlyph(nil, index, fixed.I(size), nil)
	bounds := segments.Bounds()
	box := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	const maxArea = 4 // in squares of the size
	if err != nil || box.Empty() || box.Dx()*box.Dy() > maxArea*size*size || !box.In(image.Rectangle{}.Inset(-maxReach*size)) {
		return
	}
	path := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i], y[i] = float32(point.X)/64-float32(box.Min.X), float32(point.Y)/64-float32(box.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			path.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(box)
	path.Draw(mask, box, image.Opaque, image.Point{})
	g.Mask = mask
}
