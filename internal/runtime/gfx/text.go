package gfx

import (
	"image"
	"image/draw"

	"duskward/internal/asset/font"
	"duskward/internal/data"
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
	g = glyph{a.addGlyph(fill), a.addGlyph(outline), box.Min}
	a.glyphs[shape] = g
	if a.overflowed && len(a.glyphs)%glyphsBetweenSweeps == 0 {
		a.sweep()
	}
	return g
}

// glyphsBetweenSweeps is more than a screen shows at once.
const glyphsBetweenSweeps = 4096

// addGlyph gives a glyph a texture of its own if the page is full.
func (a *Atlas) addGlyph(img *image.RGBA) Region {
	if region := a.add(img); region.texture != nil {
		return region
	}
	return a.Alone(img)
}

// sweep makes the next Use start a full page afresh, as it does for a new bundle, which drops the glyphs that are no longer shown.
func (a *Atlas) sweep() {
	if a.bundle != nil {
		a.bundle = new(*a.bundle)
	}
}

// Text draws a line with its top left at x, y, and size units for each dot of the font.
func (b *Batch) Text(a *Atlas, face *font.Face, text string, x, y, size float32, color, outline data.Color) {
	line := face.Layout(text)
	for pass, c := range [...]data.Color{outline, color} {
		if c.A <= 0 {
			continue
		}
		for _, placed := range line {
			g, pixel := a.glyph(placed.Glyph), placed.Scale*size
			region := [...]Region{g.outline, g.fill}[pass]
			left, top := x+placed.X*size+float32(g.corner.X)*pixel, y+placed.Y*size+float32(g.corner.Y)*pixel
			b.Quad(region, left, top, region.W*pixel, region.H*pixel, c)
		}
	}
}
