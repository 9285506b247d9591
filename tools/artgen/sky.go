package main

import (
	"image/color"
	"math"
)

const moonX, moonY, moonRadius = 548, 88, 31

// skyBand picks from bands that run from night (0) to the last of the sunset (1).
func skyBand(level float64, x, y int) color.NRGBA {
	const stops, bandsPerStop = "012urfFY", 3
	last := float64((len(stops) - 1) * bandsPerStop)
	at := clamp(level) * last
	band := int(at)
	if (at-float64(band)-0.5)*1.8+0.5 > dither(x, y) {
		band++
	}
	stop := min(band/bandsPerStop, len(stops)-2)
	return mix(palette[stops[stop]], palette[stops[stop+1]], float64(band-stop*bandsPerStop)/bandsPerStop)
}

func sky(x, y int) color.NRGBA {
	fx, fy := float64(x), float64(y)
	sunset := hump(fx, 70, 190)
	level := 0.08 + 0.4*fy/270 + (0.1+0.46*sunset)*math.Pow(fy/262, 3.2)
	fromMoon := math.Hypot(fx-moonX, fy-moonY)
	level += 0.15 * hump(fromMoon, 20, 40)
	switch {
	case cloudy(fx, fy) && !cloudy(fx, fy+2):
		return skyBand(level+0.1, x, y)
	case cloudy(fx, fy):
		return skyBand(math.Floor(level*21-1.2)/21, x, y)
	case fromMoon < moonRadius:
		return moon(x, y)
	case hash(x, y, 70) < 0.005*(1-fy/210):
		return mix(skyBand(level, x, y), palette['d'], 0.15+0.8*math.Pow(hash(x, y, 71), 3))
	}
	return skyBand(level, x, y)
}

// cloudy keeps to the sides, because the menu goes in the middle.
func cloudy(x, y float64) bool {
	side := smooth((math.Abs(x-320) - 60) / 160)
	height := smooth((y - 60) / 60)
	return roughNoise(x/110, y/11, 64, 72)*(0.5+0.5*side*height) > 0.57
}

func moon(x, y int) color.NRGBA {
	fx, fy := float64(x-moonX), float64(y-moonY)
	shade := 0.0
	if cratered(fx, fy) {
		shade = 0.24
	}
	if math.Hypot(fx+7, fy+5)+3*dither(x, y) > moonRadius+2 {
		shade += 0.4
	}
	return mix(palette['W'], palette['b'], shade)
}

func cratered(x, y float64) bool {
	for _, crater := range [][3]float64{{9, -13, 8}, {-9, -17, 3.5}, {16, 4, 4.5}, {-2, 15, 6}, {-14, -4, 5}, {3, 0, 2}, {-17, 17, 2.5}} {
		if math.Hypot(x-crater[0], y-crater[1]) < crater[2] {
			return true
		}
	}
	return false
}
