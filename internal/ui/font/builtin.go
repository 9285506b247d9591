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
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// The built-in faces. Regular covers Latin, Cyrillic and CJK; Small takes from it what it lacks.
var (
	Regular = &Face{LineHeight: LineHeight, baseline: regularBaseline, shape: regular}
	Small   = &Face{LineHeight: 10, baseline: smallBaseline, shape: small}
)

// LineHeight is that of Regular.
const LineHeight = 14

const regularBaseline, smallBaseline = 11, 8

func rasterise(face font.Face, r rune, baseline int) Glyph {
	at, source, from, advance, ok := face.Glyph(fixed.P(0, baseline), r)
	if !ok {
		return Glyph{Mask: &image.Alpha{}}
	}
	mask := image.NewAlpha(at)
	draw.Draw(mask, at, source, from, draw.Src)
	return Glyph{mask, advance.Round()}
}

// regular closes up the narrow letters of a typewriter font. Digits keep one width, so that
// a counter does not jitter.
func regular(r rune) Glyph {
	const space, firstSymbol = 4, 0x2000
	g := rasterise(bitmapfont.Face, r, regularBaseline)
	if unicode.IsDigit(r) || r >= firstSymbol {
		return g
	}
	var ink image.Rectangle
	for y := g.Mask.Rect.Min.Y; y < g.Mask.Rect.Max.Y; y++ {
		for x := g.Mask.Rect.Min.X; x < g.Mask.Rect.Max.X; x++ {
			if g.Mask.AlphaAt(x, y).A > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if ink.Empty() {
		return Glyph{&image.Alpha{}, space}
	}
	mask := g.Mask.SubImage(ink).(*image.Alpha)
	mask.Rect = mask.Rect.Sub(image.Pt(ink.Min.X, 0))
	return Glyph{mask, ink.Dx() + 1}
}

// smallSource has a line for each character: itself, its first row, and its rows.
//
//go:embed small.txt
var smallSource string

var smallGlyphs = sync.OnceValue(func() map[rune]Glyph {
	glyphs := map[rune]Glyph{' ': {&image.Alpha{}, 3}}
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
		glyphs[[]rune(words[0])[0]] = Glyph{mask, len(rows[0]) + 1}
	}
	return glyphs
})

func small(r rune) Glyph {
	if g, found := smallGlyphs()[r]; found {
		return g
	}
	return borrow(r, smallBaseline)
}
