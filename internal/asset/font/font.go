// Package font measures, wraps and shapes text: in the game's two pixel fonts, or in a font from a file.
// Sizes are in dots of the font. All of it is safe for concurrent use.
package font

import (
	"image"
	"image/color"
	"sync"
	"sync/atomic"
)

// mu guards the caches and the shapers. Exported functions take it, and the others expect it to be held.
var mu sync.Mutex

// lastID numbers faces and files, so that a cache does not keep one alive that a reload has replaced.
var lastID atomic.Uint64

// Glyph is a shape. The bounds of its mask count from the pen: at the top of the line in a pixel font,
// and on the baseline in a file.
type Glyph struct {
	Mask    *image.Alpha
	Advance int

	bold *Glyph
}

// Face is a font at one size and weight, with those that it takes missing characters from.
type Face struct {
	LineHeight int

	id uint64
	// baseline is how far below the top of a line the letters stand.
	baseline int
	// file is nil in a pixel font. size is the height at which files are drawn, in dots.
	file *File
	size int
	// pixels has what file lacks, and fallbacks what both lack. Those are drawn with detail pixels to a dot.
	pixels    *pixelFont
	fallbacks *Set
	detail    int

	isBold bool
	bold   *Face
}

func newFace(f Face) *Face {
	f.id, f.bold = lastID.Add(1), nil
	return &f
}

// Glyph returns the shape of a character that stands alone.
func (f *Face) Glyph(r rune) *Glyph {
	if line := f.Layout(string(r)); len(line) > 0 {
		return line[0].Glyph
	}
	return &Glyph{Mask: &image.Alpha{}}
}

// Bold returns the face with every stroke a dot wider.
func (f *Face) Bold() *Face {
	mu.Lock()
	defer mu.Unlock()
	if f.bold == nil {
		bold := newFace(*f)
		bold.isBold = true
		f.bold = bold
	}
	return f.bold
}

// weighted returns a glyph in the weight of the face.
func (f *Face) weighted(g *Glyph) *Glyph {
	if !f.isBold {
		return g
	}
	if g.bold == nil {
		g.bold = thicken(g)
	}
	return g.bold
}

// thicken leaves gaps of one dot open, and first widens those between three stems, or m and w would be blots.
func thicken(thin *Glyph) *Glyph {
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
		columns = append(columns, x)
		if gaps[x] {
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
	return &Glyph{Mask: mask, Advance: thin.Advance + len(gaps) + 1}
}
