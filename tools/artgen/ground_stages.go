package main

import (
	"image/color"
	"math"
)

// slabAt finds the flagstone that a pixel is on, and how far that pixel is from its joints.
func slabAt(x, y int) (luck, margin float64, upper bool) {
	const w, h = 24, 16
	nearest, second := math.Inf(1), math.Inf(1)
	for row := y/h - 1; row <= y/h+1; row++ {
		for column := x/w - 1; column <= x/w+1; column++ {
			i, j := wrap(column, groundSize/w), wrap(row, groundSize/h)
			dx := (float64(x-column*w) - w*hash(i, j, 160)) / 1.4
			dy := float64(y-row*h) - h*(0.1+0.8*hash(i, j, 161))
			d := math.Sqrt(math.Sqrt(dx*dx*dx*dx + dy*dy*dy*dy))
			second = min(second, max(d, nearest))
			if d < nearest {
				nearest, luck, upper = d, hash(i, j, 162), dx+2*dy < 0
			}
		}
	}
	return luck, second - nearest, upper
}

// abbey is wet flagstones, with moss that spreads from the joints.
func abbey() canvas {
	return paint(groundSize, groundSize, func(x, y int) color.NRGBA {
		luck, margin, upper := slabAt(x, y)
		stone := mix(blend('3', 'a', 0.3+0.5*luck), palette['o'], 0.34)
		moss := groundNoise(x, y, 9, 163) + 0.05*hash(x, y/2, 164)
		switch {
		case margin < (moss-0.53)*45:
			return mix(stone, blend('o', 'p', math.Floor(moss*14-8)/4), 0.75)
		case margin < 1.1:
			stone = mix(stone, palette['m'], 0.34)
		case margin < 2.4 && upper:
			stone = mix(stone, palette['b'], 0.13)
		case hash(x/2, y, 165) < 0.025:
			stone = mix(stone, palette['2'], 0.2)
		}
		if wet := groundNoise(x, 2*y, 7, 168); wet > 0.64 {
			if wet < 0.648 || hash(x/6, y, 169) < 0.015 {
				return mix(stone, palette['k'], 0.14)
			}
			return mix(stone, blend('m', 'j', 0.4), 0.42)
		}
		return stone
	})
}

// pass is drifted snow in shadow, crossed by lines of footprints.
func pass(lib *library) canvas {
	ground := paint(groundSize, groundSize, func(x, y int) color.NRGBA {
		drift := func(y int) float64 {
			level := 0.65*groundNoise(x, y, 6, 170) + 0.35*groundNoise(x+y, 3*y, 8, 175)
			return math.Floor(clamp((level-0.33+0.012*hash(x, y, 179))/0.34) * 3.99)
		}
		band := drift(y)
		snow := mix(blend('a', 'b', 0.4+0.16*band), palette['j'], 0.07)
		if band > drift(y-1) || hash(x, y, 180) < 0.003 {
			return mix(snow, palette['c'], 0.18)
		}
		return snow
	})
	footprint := lib.part("ground_footprint")
	for track := range 26 {
		x, y, heading := hash(track, 0, 181)*groundSize, hash(track, 1, 181)*groundSize, math.Pi*(0.3+0.4*hash(track, 2, 181))
		for step := range 30 {
			heading += 0.4 * (hash(track, step, 182) - 0.5)
			x, y = x+7*math.Cos(heading), y+7*math.Sin(heading)
			blendWrapped(ground, footprint, int(x)+step%2*5, int(y), 0.3*math.Sin(math.Pi*float64(step)/30))
		}
	}
	for i := range 260 {
		part := []string{"ground_pebble", "ground_straw", "ground_straw", "ground_stones"}[i%4]
		blendWrapped(ground, lib.part(part), int(hash(i, 0, 183)*groundSize), int(hash(i, 1, 183)*groundSize), 0.35)
	}
	return ground
}
