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

func ring() canvas { return mask(26, 12, between(0.8, 1)) }

// badge is dark within a white rim, so that a tint colours the rim alone.
func badge() canvas {
	c := mask(22, 22, between(0, 1))
	c.stamp(silhouette(mask(20, 20, between(0, 1)), palette['1']), 1, 1)
	return c.padded().outlined(palette['0'])
}

func pointer() canvas {
	return paint(5, 10, func(x, y int) color.NRGBA {
		return withAlpha(color.NRGBA{255, 255, 255, 255}, between(0, 5-float64(x))(math.Abs(float64(y)-4.5)))
	}).padded().outlined(palette['0'])
}

func rays() canvas {
	const size, count = 320, 12
	return paint(size, size, func(x, y int) color.NRGBA {
		dx, dy := float64(2*x+1)/size-1, float64(2*y+1)/size-1
		beam := smooth(math.Cos(count*math.Atan2(dy, dx))*2 + 0.5)
		return withAlpha(color.NRGBA{255, 255, 255, 255}, smooth(1-math.Hypot(dx, dy))*(0.25+0.75*beam))
	})
}

// band is a dark strip that fades out at both ends, to stand behind words. Were its width
// a multiple of its height, the game would cut it into frames.
func band() canvas {
	return paint(320, 7, func(x, y int) color.NRGBA {
		colour := palette['0']
		if y == 0 || y == 6 {
			colour = palette['Y']
		}
		return withAlpha(colour, 0.85*smooth(float64(min(x, 319-x))/100))
	})
}
