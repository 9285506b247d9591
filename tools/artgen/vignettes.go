package main

import (
	"image/color"
	"math"
)

const vignetteWidth, vignetteHeight = 128, 72

// scene is a stage's picture in the making.
type scene struct {
	canvas
	sprites map[string]canvas
}

// newScene starts with a sky that brightens through stops toward the horizon, its stars and its moon.
func newScene(sprites map[string]canvas, stops string, moonAt point) scene {
	return scene{paint(vignetteWidth, vignetteHeight, func(x, y int) color.NRGBA {
		level := clamp(float64(y)/48) * float64(len(stops)-1)
		stop := min(int(level), len(stops)-2)
		air := blend(stops[stop], stops[stop+1], math.Floor((level-float64(stop))*3+dither(x, y))/3)
		switch d := moonAt.distance(point{float64(x), float64(y)}); {
		case d < 7.5:
			return blend('W', 'c', 0.5*math.Floor(noise(float64(x)/3, float64(y)/3, 64, 191)*1.5))
		case d < 10.5:
			return mix(air, palette['W'], 0.12)
		case y < 26 && hash(x, y, 190) < 0.008:
			return mix(air, palette['d'], 0.6)
		}
		return air
	}), sprites}
}

// land fills everything below a ridge.
func (s scene) land(top ridge, at func(x, y int) color.NRGBA) {
	for x := range s.w() {
		for y := top(x); y < s.h(); y++ {
			s.SetNRGBA(x, y, at(x, y))
		}
	}
}

func (s scene) floor(top ridge, ground string, left int) {
	s.land(top, func(x, y int) color.NRGBA {
		return mix(s.sprites[ground].NRGBAAt(left+x, 200+2*y), palette['1'], 0.4-float64(y-48)/70)
	})
}

func (s scene) stand(name string, feet ...int) {
	art := s.sprites[name]
	for i := 0; i < len(feet); i += 2 {
		s.stamp(art, feet[i]-art.w()/2, feet[i+1]-art.h())
	}
}

func plain(c color.NRGBA) func(x, y int) color.NRGBA { return func(_, _ int) color.NRGBA { return c } }

func moorVignette(lib *library, sprites map[string]canvas) canvas {
	s := newScene(sprites, "12urfF", point{86, 14})
	s.stamp(silhouette(lib.part("title_chapel"), palette['2']), 44, 48-lib.part("title_chapel").h())
	s.land(hills(52, 14, 40, 192), plain(palette['2']))
	s.floor(hills(56, 8, 50, 193), "ground/moor", 330)
	s.stand("props/dead_tree", 18, 64)
	s.stand("props/pine", 118, 62)
	s.stand("props/cross", 98, 66)
	s.stand("props/gravestone_1", 38, 69)
	s.stand("props/lamp", 80, 68)
	return s.canvas
}

func abbeyVignette(sprites map[string]canvas) canvas {
	s := newScene(sprites, "01mnop", point{64, 32})
	s.land(func(x int) int { // a ruined arcade
		bay := math.Abs(float64(x%16) - 7.5)
		return int(46 - 30*smooth(math.Abs(float64(x)-64)/50) + bay + 3*hash(x/3, 0, 194))
	}, func(x, y int) color.NRGBA {
		if bay := math.Abs(float64(x%16) - 7.5); bay < 3 && float64(y) > 30+2*bay && y < 45 && (x < 32 || x > 95) {
			return blend('f', 'F', float64(y-30)/15)
		}
		return palette['1']
	})
	s.floor(func(int) int { return 50 }, "ground/abbey", 0)
	s.land(func(int) int { return 61 }, func(x, y int) color.NRGBA {
		if y == 61 {
			return palette['b']
		}
		glint := noise(float64(x)/5, float64(y), 64, 195) * (0.7 + 0.6*hump(float64(x), 64, 14))
		return blend('m', 'K', 0.45*math.Floor(glint*1.55))
	})
	s.stand("props/broken_arch", 64, 58)
	s.stand("props/pillar", 8, 60, 120, 60)
	s.stand("props/candles", 31, 60, 98, 59)
	s.stand("props/reeds", 20, 75, 110, 76)
	return s.canvas
}

func passVignette(sprites map[string]canvas) canvas {
	s := newScene(sprites, "12jk", point{64, 12})
	for _, peak := range [][2]int{{84, 17}, {44, 13}, {112, 4}, {14, 6}} {
		top := func(x int) int {
			return peak[1] + int(1.15*math.Abs(float64(x-peak[0]))+4*noise(float64(x)/4, 0, 64, 196))
		}
		s.land(top, func(x, y int) color.NRGBA {
			tones := "a3"
			if float64(y-peak[1]) < 10+14*noise(float64(x)/2.5, 0, 64, 197) {
				tones = "db"
			}
			if float64(x-peak[0]) > 8*noise(float64(y)/4, 0, 64, 198)-4 {
				return palette[tones[1]]
			}
			return palette[tones[0]]
		})
	}
	s.land(hills(57, 10, 40, 199), plain(palette['c']))
	s.land(hills(66, 12, 30, 200), plain(blend('b', 'c', 0.5)))
	s.stand("props/snow_pine", 10, 76, 120, 80)
	s.stand("props/tent", 78, 68)
	s.stand("props/ice_crystal", 38, 70)
	return s.canvas
}
