package gfx

import (
	"image"
	"image/color"
	"testing"

	"duskward/internal/data"
)

func TestADyeTakesOnlyTheMainHue(t *testing.T) {
	cloak, fold, lantern, outline := color.RGBA{200, 40, 70, 255}, color.RGBA{100, 20, 40, 255}, color.RGBA{255, 220, 80, 255}, color.RGBA{20, 4, 8, 255}
	img := image.NewRGBA(image.Rect(0, 0, 4, 1))
	for x, c := range []color.RGBA{cloak, fold, lantern, outline} {
		img.SetRGBA(x, 0, c)
	}
	out := dyed(img, data.Color{B: 1, A: 1})
	for x, want := range []color.RGBA{{0, 0, 200, 255}, {0, 0, 100, 255}, lantern, outline} {
		if got := out.RGBAAt(x, 0); got != want {
			t.Errorf("pixel %d is %v, want %v", x, got, want)
		}
	}
}
