package font

import (
	"fmt"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
)

// File is a TTF or OTF font.
type File struct {
	font  *opentype.Font
	mu    sync.Mutex
	faces map[int]*Face
}

// Decode is mods.Options.DecodeFont. It gives a *File.
func Decode(_ string, content []byte) (any, error) {
	parsed, err := opentype.Parse(content)
	if err != nil {
		return nil, fmt.Errorf("this is not a TTF or OTF font that the game can read (%w); export it again as a plain TTF", err)
	}
	return &File{font: parsed, faces: map[int]*Face{}}, nil
}

// Face returns the font at a size in dots. What it lacks or cannot draw is taken from Regular.
func (f *File) Face(size int) *Face {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.faces[size] == nil {
		f.faces[size] = f.newFace(size)
	}
	return f.faces[size]
}

func (f *File) newFace(size int) *Face {
	const dotsAsPoints = 72
	outlines, err := opentype.NewFace(f.font, &opentype.FaceOptions{Size: float64(size), DPI: dotsAsPoints, Hinting: font.HintingFull})
	if err != nil {
		return Regular
	}
	// A damaged font can claim any measures.
	metrics := outlines.Metrics()
	baseline := min(max(metrics.Ascent.Ceil(), 1), 2*size)
	return &Face{LineHeight: baseline + min(max(metrics.Descent.Ceil(), 0), size), baseline: baseline, shape: func(r rune) (g Glyph) {
		defer func() {
			if recover() != nil || g.Mask == nil {
				g = borrow(r, baseline)
			}
		}()
		bounds, advance, has := outlines.GlyphBounds(r)
		if far := max(-bounds.Min.X, -bounds.Min.Y, bounds.Max.X, bounds.Max.Y, advance); has && advance >= 0 && far.Ceil() <= 3*size {
			g = rasterise(outlines, r, baseline)
		}
		return g
	}}
}
