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
		f.bold = &Face{LineHeight: f.LineHeight, baseline: f.baseline, shape: func(r rune) Glyph { return thicken(f.Glyph(r)) }}
	}
	return f.bold
}

// thicken leaves gaps of one dot open, and first widens those between three stems, or m and w would be blots.
func thicken(thin *Glyph) Glyph {
	box, gaps := thin.Mask.Rect, map[int]bool{}
	solid := func(x, y int) bool { return thin.Mask.AlphaAt(x, y).A == 0xff }
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if solid(x, y) && !solid(x+1, y) && solid(x+2, y) && !solid(x+3, y) && solid(x+4, y) {
				gaps[x+1], gaps[x+3] = true, true
			}
		}
	}
	var columns []int
	for x := box.Min.X - 1; x < box.Max.X+2; x++ {
		if columns = append(columns, x); gaps[x] {
			columns = append(columns, x)
		}
	}
	mask := image.NewAlpha(image.Rect(box.Min.X, box.Min.Y, box.Max.X+len(gaps)+1, box.Max.Y))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		ink := func(i int) uint8 { return thin.Mask.AlphaAt(columns[i], y).A }
		for i := 1; i < len(columns)-1; i++ {
			mask.SetAlpha(box.Min.X+i-1, y, color.Alpha{A: max(ink(i), min(ink(i-1), 0xff-ink(i+1)))})
		}
	}
	return Glyph{mask, thin.Advance + len(gaps) + 1}
}

// borrow takes a character that a face lacks from Regular, and stands it on this baseline.
func borrow(r rune, baseline int) Glyph {
	g := Regular.Glyph(r)
	moved := *g.Mask
	moved.Rect = moved.Rect.Add(image.Pt(0, baseline-Regular.baseline))
	return Glyph{&moved, g.Advance}
}
