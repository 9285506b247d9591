package main

import (
	"image/color"
	"math"
)

const titleWidth, titleHeight = 640, 360

// ridge gives the top of a hill in each column.
type ridge func(x int) int

func hills(level, height, width float64, seed int) ridge {
	return func(x int) int { return int(level - height*roughNoise(float64(x)/width, 0, 64, seed)) }
}

// knolls is the foreground: high at both sides and low behind the menu.
func knolls(x int) int {
	return int(347 - 52*hump(float64(x), 85, 120) - 36*hump(float64(x), 610, 110) - 4*noise(float64(x)/20, 0, 64, 3))
}

func title(lib *library) canvas {
	c := paint(titleWidth, titleHeight, sky)
	for _, at := range [][2]int{{44, 38}, {128, 74}, {452, 24}, {612, 22}, {96, 16}, {478, 142}} {
		c.stamp(lib.part("title_star"), at[0], at[1])
	}
	for _, at := range [][2]int{{520, 92}, {496, 76}, {478, 98}} {
		c.stamp(silhouette(lib.part("title_bat"), palette['0']), at[0], at[1])
	}
	plant := func(ground ridge, colour color.NRGBA, part string, columns ...int) {
		art := silhouette(lib.part(part), colour)
		for _, x := range columns {
			c.stamp(art, x-art.w()/2, ground(x)-art.h()+3)
			art = art.flipped()
		}
	}

	fillHill(c, hills(292, 56, 120, 90), mix(palette['u'], palette['2'], 0.35), mix(palette['u'], palette['r'], 0.4))

	middle := hills(305, 38, 170, 97)
	plant(middle, palette['2'], "title_chapel", 506)
	c.stamp(lib.part("title_window"), 497, middle(506)-22)
	plant(middle, palette['2'], "title_fir", 14, 24, 37, 186, 197, 446, 458, 468, 548, 559, 622, 633)
	fillHill(c, middle, palette['2'], mix(palette['2'], palette['u'], 0.55))

	near := hills(332, 32, 150, 104)
	plant(near, palette['1'], "title_cross", 204, 238, 424, 470, 532)
	plant(near, palette['1'], "title_stone", 188, 221, 258, 396, 442, 455, 492, 514)
	fillHill(c, near, palette['1'], palette['2'])

	ink := palette['0']
	branch(c, 34, 312, -1.55, 62, 8, 23)
	branch(c, 606, 318, -1.7, 50, 7, 5)
	plant(knolls, ink, "cross", 62, 548)
	plant(knolls, ink, "gravestone_round", 160, 520, 574)
	plant(knolls, ink, "fence", 190, 470, 492)
	fillHill(c, func(x int) int { return knolls(x) - int(5*math.Pow(hash(x, 0, 8), 4)) }, ink, ink)

	const wardenX = 96
	warden := lib.part("title_warden").padded().outlined(ink)
	top := knolls(wardenX+10) - warden.h() + 3
	lanternLight(c, wardenX+26, top+17)
	c.stamp(warden, wardenX, top)
	return c
}

func silhouette(art canvas, colour color.NRGBA) canvas {
	return paint(art.w(), art.h(), func(x, y int) color.NRGBA {
		return withAlpha(colour, float64(art.NRGBAAt(x, y).A))
	})
}

// fillHill fades a hill from its own colour into the mist at its foot.
func fillHill(c canvas, top ridge, colour, mist color.NRGBA) {
	for x := range c.w() {
		for y := top(x); y < c.h(); y++ {
			depth := float64(y-top(x)-8)/26 + noise(float64(x)/60, float64(y)/5, 64, 2)*0.4 - 0.2
			c.SetNRGBA(x, y, mix(colour, mist, math.Floor(depth*3+dither(x, y))/3))
		}
	}
}

// branch grows a bare, crooked tree in silhouette.
func branch(c canvas, x, y, angle, length, radius float64, seed int) {
	for step := range int(length) {
		angle += (noise(float64(step)/6, 0, 64, seed) - 0.5) * 0.13
		x, y = x+math.Cos(angle), y+math.Sin(angle)
		r := radius * (1 - 0.3*float64(step)/length)
		for dy := -int(r); dy <= int(r); dy++ {
			for dx := -int(r); dx <= int(r); dx++ {
				if math.Hypot(float64(dx), float64(dy)) <= r {
					c.SetNRGBA(int(x)+dx, int(y)+dy, palette['0'])
				}
			}
		}
	}
	if radius < 0.7 {
		return
	}
	angle = lerp(angle, -math.Pi/2, 0.3)
	for i, side := range []float64{-1, 1} {
		luck := hash(seed, i, 6)
		branch(c, x, y, angle+side*(0.85-0.6*luck), length*(0.6+0.22*luck), radius*(0.52+0.17*luck), seed*2+i)
	}
}

// lanternLight warms the air around the lantern, and more strongly the grass below it.
func lanternLight(c canvas, cx, cy int) {
	for y := cy - 70; y < cy+70; y++ {
		for x := cx - 90; x < cx+90; x++ {
			dx, dy := float64(x-cx), float64(y-cy)
			under := c.NRGBAAt(x, y)
			if depth := y - knolls(x) + int(4*hash(x, y/3, 4)); depth >= 0 {
				pool := clamp(1 - math.Hypot((dx+6)/78, float64(depth)/24))
				under = mix(under, mix(palette['p'], palette['Y'], 0.25), math.Floor(pool*5+0.5)/6)
			}
			air := math.Pow(clamp(1-math.Hypot(dx, dy)/52), 2.2)
			c.SetNRGBA(x, y, mix(under, palette['Y'], math.Floor(air*8+dither(x, y))/11))
		}
	}
}
