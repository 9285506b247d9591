package gfx

import (
	"image"
	"image/color"
	"math"

	"duskward/internal/data"
)

// Dyed is Picture with its main hue, such as that of a cloak, in another colour. Light and shade stay.
func (a *Atlas) Dyed(img *image.RGBA, dye data.Color) Region {
	key := dyedKey{img, dye}
	if a.dyed[key] == nil {
		a.dyed[key] = dyed(img, dye)
	}
	return a.Picture(a.dyed[key])
}

type dyedKey struct {
	img *image.RGBA
	dye data.Color
}

const hues = 24

// hueOf returns which of the hues a colour has, or false if it is too near black or grey to have one.
func hueOf(c color.RGBA) (int, bool) {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	if most := max(r, g, b); most < 48 || most-min(r, g, b) < most/4 {
		return 0, false
	}
	return int((math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)/(2*math.Pi)+1)*hues) % hues, true
}

func dyed(img *image.RGBA, dye data.Color) *image.RGBA {
	each := func(visit func(x, y, hue int)) {
		for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
			for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
				if hue, has := hueOf(img.RGBAAt(x, y)); has {
					visit(x, y, hue)
				}
			}
		}
	}
	var counts [hues]int
	main := 0
	each(func(_, _, hue int) {
		if counts[hue]++; counts[hue] > counts[main] {
			main = hue
		}
	})
	out := &image.RGBA{Pix: append([]uint8{}, img.Pix...), Stride: img.Stride, Rect: img.Rect}
	each(func(x, y, hue int) {
		const spread = 2
		if c := img.RGBAAt(x, y); (hue-main+hues+spread)%hues <= 2*spread {
			// Squaring deepens the dye, which is pale to be read as text.
			shade := func(n float32) uint8 { return uint8(float32(max(c.R, c.G, c.B)) * n * n) }
			out.SetRGBA(x, y, color.RGBA{R: shade(dye.R), G: shade(dye.G), B: shade(dye.B), A: c.A})
		}
	})
	return out
}
