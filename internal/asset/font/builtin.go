package font

import (
	_ "embed"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"sync"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

// The built-in faces. Regular covers Latin, Greek, Cyrillic, Hebrew, Arabic and CJK; Small takes from it what it lacks.
var (
	Regular = newFace(Face{LineHeight: LineHeight, baseline: regularBaseline, size: 12, pixels: regularPixels})
	Small   = newFace(Face{LineHeight: 10, baseline: smallBaseline, size: 10, pixels: smallPixels})
)

// LineHeight is that of Regular.
const LineHeight = 14

const regularBaseline, smallBaseline = 11, 8

// pixelFont is a built-in font.
type pixelFont struct {
	baseline int
	// draw returns nil for a character that the font lacks.
	draw   func(rune) *Glyph
	glyphs map[rune]*Glyph
}

var (
	regularPixels = &pixelFont{baseline: regularBaseline, draw: regular, glyphs: map[rune]*Glyph{}}
	smallPixels   = &pixelFont{baseline: smallBaseline, draw: small, glyphs: map[rune]*Glyph{}}
)

// glyph returns a character, which is always the same one, or nil.
func (p *pixelFont) glyph(r rune) *Glyph {
	const last = 0xffff
	g, known := p.glyphs[r]
	if !known && r <= last {
		g = p.draw(r)
		p.glyphs[r] = g
	}
	return g
}

// regular closes up the narrow letters of a typewriter font. Digits keep one width, so that
// a counter does not jitter, and Arabic letters keep theirs, so that they join.
func regular(r rune) *Glyph {
	const space, firstSymbol = 4, 0x2000
	at, source, from, advance, _ := bitmapfont.Face.Glyph(fixed.P(0, regularBaseline), r)
	mask := image.NewAlpha(at)
	draw.Draw(mask, at, source, from, draw.Src)
	var ink image.Rectangle
	for y := at.Min.Y; y < at.Max.Y; y++ {
		for x := at.Min.X; x < at.Max.X; x++ {
			if mask.AlphaAt(x, y).A > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	switch {
	case ink.Empty() && !unicode.IsSpace(r):
		return nil
	case unicode.IsDigit(r) || r >= firstSymbol || r == 'ـ':
		return &Glyph{Mask: mask, Advance: advance.Round()}
	case ink.Empty():
		return &Glyph{Mask: &image.Alpha{}, Advance: space}
	}
	mask = mask.SubImage(ink).(*image.Alpha)
	mask.Rect = mask.Rect.Sub(image.Pt(ink.Min.X, 0))
	return &Glyph{Mask: mask, Advance: ink.Dx() + 1}
}

// smallSource has a line for each character: itself, its first row, and its rows.
//
//go:embed small.txt
var smallSource string

var smallGlyphs = sync.OnceValue(func() map[rune]*Glyph {
	glyphs := map[rune]*Glyph{' ': {Mask: &image.Alpha{}, Advance: 3}}
	for line := range strings.Lines(smallSource) {
		words := strings.Fields(line)
		top, rows := int(words[1][0]-'0'), words[2:]
		mask := image.NewAlpha(image.Rect(0, top, len(rows[0]), top+len(rows)))
		for y, row := range rows {
			for x, dot := range row {
				if dot == '#' {
					mask.SetAlpha(x, top+y, color.Alpha{A: 0xff})
				}
			}
		}
		glyphs[[]rune(words[0])[0]] = &Glyph{Mask: mask, Advance: len(rows[0]) + 1}
	}
	return glyphs
})

func small(r rune) *Glyph {
	if g, found := smallGlyphs()[r]; found {
		return g
	}
	g := regularPixels.glyph(r)
	if g == nil {
		return nil
	}
	moved := *g.Mask
	moved.Rect = moved.Rect.Add(image.Pt(0, smallBaseline-regularBaseline))
	return &Glyph{Mask: &moved, Advance: g.Advance}
}

// missing stands for a character that no font has.
const missing = '□'
