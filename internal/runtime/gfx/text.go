package gfx

import (
	"image"
	"image/draw"

	"golang.org/x/image/math/fixed"

	"duskward/internal/data"
	"duskward/internal/ui/font"
)

// glyph is a character in white, and its outline.
type glyph struct{ fill, outline Region }

// glyphMargin is the room round a character for its outline and overhang.
const glyphMargin = 2

func (a *Atlas) glyph(r rune) glyph {
	g, known := a.glyphs[r]
	if known {
		return g
	}
	box := image.Rect(0, 0, font.Advance(r)+2*glyphMargin, font.LineHeight+2*glyphMargin)
	fill, outline := image.NewRGBA(box), image.NewRGBA(box)
	if at, mask, from, _, ok := font.Face.Glyph(fixed.P(glyphMargin, glyphMargin+font.Baseline), r); ok {
		draw.DrawMask(fill, at, image.White, image.Point{}, mask, from, draw.Over)
		for _, shift := range [...]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
			draw.Draw(outline, box.Add(shift), fill, image.Point{}, draw.Over)
		}
	}
	g = glyph{a.add(fill), a.add(outline)}
	a.glyphs[r] = g
	return g
}

// Text draws a line with its top left at x, y, and size units for each dot of the font.
func (b *Batch) Text(a *Atlas, text string, x, y, size float32, color, outline data.Color) {
	for pass, c := range [...]data.Color{outline, color} {
		at := x
		for _, r := range text {
			if r != ' ' && c.A > 0 {
				g := a.glyph(r)
				region := [...]Region{g.outline, g.fill}[pass]
				b.Quad(region, at-glyphMargin*size, y-glyphMargin*size, region.W*size, region.H*size, c)
			}
			at += float32(font.Advance(r)) * size
		}
	}
}
