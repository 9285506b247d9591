// Package font measures, wraps and shapes text: in the game's two pixel fonts, or in a font from a file.
// Sizes are in dots of the font.
package font

import (
	"image"
	"image/color"
	"sync"
)

// Glyph is a character. The bounds of its mask count from the pen, at the top of the line.
type Glyph struct {
	Mask    *image.Alpha
	Advance int
}

// Face is a font at one size and weight. It is safe for concurrent use.
type Face struct {
	LineHeight int
	// baseline is how far below the top of a line the letters stand.
	baseline int
	shape    func(rune) Glyph

	mu     sync.Mutex
	glyphs map[rune]*Glyph
	bold   *Face
}

// Glyph returns a character, which is always the same one.
func (f *Face) Glyph(r rune) *Glyph {
	f.mu.Lock()
	defer f.mu.Unlock()
	g := f.glyphs[r]
	if g == nil {
		if g = new(f.shape(r)); f.glyphs == nil {
			f.glyphs = map[rune]*Glyph{}
		}
		f.glyphs[r] = g
	}
	return g
}

// Bold returns the face with every stroke a dot wider.
func (f *Face) Bold() *Face {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.bold == nil {
		f.bold = &Face{LineHeight: f.LineHeight, baseline: f.baseline, shape: func(r rune) Glyph {
			return thicken(f.Glyph(r))
		}}
	}
	return f.bold
}

// thicken leaves gaps of one dot open, or m and w would be blots.
func thicken(thin *Glyph) Glyph {
	ink := func(x, y int) uint8 { return thin.Mask.AlphaAt(x, y).A }
	mask := image.NewAlpha(thin.Mask.Rect.Union(thin.Mask.Rect.Add(image.Pt(1, 0))))
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			mask.SetAlpha(x, y, color.Alpha{A: max(ink(x, y), min(ink(x-1, y), 0xff-ink(x+1, y)))})
		}
	}
	return Glyph{mask, thin.Advance + 1}
}

// borrow takes a character that a face lacks from Regular, and stands it on this baseline.
func borrow(r rune, baseline int) Glyph {
	g := Regular.Glyph(r)
	moved := *g.Mask
	moved.Rect = moved.Rect.Add(image.Pt(0, baseline-Regular.baseline))
	return Glyph{&moved, g.Advance}
}
