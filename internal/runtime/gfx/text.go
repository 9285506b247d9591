package gfx

import (
	"image"
	"image/draw"

	"duskward/internal/data"
	"duskward/internal/ui/font"
)

// glyph is a character in white, and its outline. corner is their top left, from the pen.
type glyph struct {
	fill, outline Region
	corner        image.Point
}

func (a *Atlas) glyph(shape *font.Glyph) glyph {
	g, known := a.glyphs[shape]
	if known || shape.Mask.Rect.Empty() {
		return g
	}
	box := shape.Mask.Rect.Inset(-1)
	fill, outline := image.NewRGBA(box), image.NewRGBA(box)
	draw.DrawMask(fill, box, image.White, image.Point{}, shape.Mask, box.Min, draw.Over)
	for _, shift := range [...]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
		draw.Draw(outline, box.Add(shift), fill, box.Min, draw.Over)
	}
	g = glyph{a.add(fill), a.add(outline), box.Min}
	a.glyphs[shape] = g
	return g
}

// Text draws a line with its top left at x, y, and size units for each dot of the font.
func (b *Batch) Text(a *Atlas, face *font.Face, text string, x, y, size float32, color, outline data.Color) {
	for pass, c := range [...]data.Color{outline, color} {
		if c.A <= 0 {
			continue
		}
		pen := x
		for _, r := range text {
			shape := face.Glyph(r)
			g := a.glyph(shape)
			region := [...]Region{g.outline, g.fill}[pass]
			b.Quad(region, pen+float32(g.corner.X)*size, y+float32(g.corner.Y)*size, region.W*size, region.H*size, c)
			pen += float32(shape.Advance) * size
		}
	}
}
