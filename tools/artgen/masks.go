package main

import (
	"image/color"
	"math"
)

// mask is white with an alpha that depends on the distance from the centre, which
// is 1 at the middle of each side. The engine tints it.
func mask(w, h int, alpha func(distance float64) float64) canvas {
	return paint(w, h, func(x, y int) color.NRGBA {
		distance := math.Hypot(float64(2*x+1)/float64(w)-1, float64(2*y+1)/float64(h)-1)
		return withAlpha(color.NRGBA{255, 255, 255, 255}, alpha(distance))
	})
}

func between(from, to float64) func(float64) float64 {
	return func(distance float64) float64 {
		if distance < from || distance > to {
			return 0
		}
		return 1
	}
}

func glow() canvas   { return mask(64, 64, func(d float64) float64 { return smooth(1 - d) }) }
func shadow() canvas { return mask(16, 8, between(0, 1)) }
func vignette() canvas {
	return mask(160, 90, func(d float64) float64 { return smooth((d - 0.5) / 0.9) })
}
