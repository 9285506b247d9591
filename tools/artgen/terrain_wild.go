package main

import (
	"image/color"
	"math"
)

// water adds a ripple or a lily pad to some variants.
func water(s spot, deep color.NRGBA) color.NRGBA {
	dx, dy := s.fromMark()
	switch {
	case s.variant == 1 && math.Hypot(dx/4.2, dy/2.8) < 1 && (dx < 1 || dy != 0):
		return blend('o', 'p', 0.7-dy*0.3)
	case s.variant > 7 && (dy == 0 && math.Abs(dx) < 4 || dy == 2 && math.Abs(dx-3) < 2):
		return mix(deep, palette['k'], 0.22)
	}
	return deep
}

func pond(s spot) color.NRGBA {
	switch d := s.depth(0, 0); {
	case d < -0.22:
		return nothing
	case d < 0:
		return withAlpha(blend('w', 'n', 0.45), 0.8)
	case s.depth(0, -4) < 0:
		return blend('w', '1', 0.6)
	case d < 0.07 || s.depth(0, -5) < 0:
		return blend('j', 'b', 0.4)
	case d < 0.36:
		return blend('m', 'j', 0.55)
	}
	return water(s, blend('m', 'j', 0.32))
}

func ice(s spot) color.NRGBA {
	dx, dy := s.fromMark()
	sheet := mix(blend('j', 'b', 0.7), palette['K'], 0.12)
	switch d := s.depth(0, 0); {
	case d < -0.14:
		return nothing
	case d < 0:
		return withAlpha(palette['c'], 0.5)
	case s.depth(0, -3) < 0:
		return blend('j', '3', 0.4)
	case s.variant > 8 && (dx+dy == 0 && dx*dx < 16 || dx+dy == 3 && dx*dx < 5):
		return mix(sheet, palette['K'], 0.35)
	case s.variant == 1 && math.Abs(dy-math.Abs(dx)*0.5) < 0.5 && dx*dx < 26:
		return mix(sheet, palette['2'], 0.3)
	case d < 0.33:
		return mix(sheet, palette['K'], 0.14)
	}
	return sheet
}

// earth darkens whatever ground is under it.
func earth(s spot) color.NRGBA {
	dx, dy := s.fromMark()
	switch d := s.depth(0, 0) + 0.3*(s.speck(150)-0.5); {
	case d < -0.1:
		return nothing
	case s.variant > 9 && math.Hypot(dx, dy*1.5) < 1.7:
		return withAlpha(palette['b'], 0.6)
	case d < 0.15:
		return withAlpha(blend('x', '3', 0.35), 0.3)
	}
	return withAlpha(blend('x', '3', 0.35), 0.55)
}

func lawn(s spot) color.NRGBA {
	dx, dy := s.fromMark()
	switch d := s.depth(0, int(3*hash(s.x%tileRepeat, 0, 151))); {
	case d < 0:
		return nothing
	case d < 0.12:
		return blend('n', 'o', 0.5)
	case s.variant == 1 && math.Abs(dx)+math.Abs(dy) == 1:
		return blend('o', 'd', 0.5)
	case s.variant > 5 && dy <= 0 && dy > -3 && (dx == 0 || math.Abs(dx) == 1-dy):
		return palette['p']
	}
	return blend('o', 'p', 0.15)
}

// thicket is overlapping clumps of leaves, with a few berries.
func thicket(s spot) color.NRGBA {
	if s.depth(0, 0) < -0.49 {
		return nothing
	}
	shade := contactShadow(func(dx, dy int) bool { return s.depth(dx, dy) > -0.1 })
	for row := s.y>>3 - 1; row <= s.y>>3+1; row++ {
		for column := s.x>>3 - 1; column <= s.x>>3+1; column++ {
			dx := s.x - column*8 - 1 - int(6*hash(column&3, row&3, 152))
			dy := s.y - row*8 - 1 - int(6*hash(column&3, row&3, 153))
			r := math.Hypot(float64(dx), float64(dy))
			if r > 6.8 || s.depth(-dx, -dy) < 0.05 {
				continue
			}
			light := 2.1 - float64(dx+2*dy)/7 + 1.2*(s.noise(16, 154)-0.5)
			if s.depth(-dx, 7-dy) < 0.05 {
				light--
			}
			shade = palette["mnopg"[int(min(max(light, 0), 4))]]
			if r > 5.8 {
				shade = blend('m', '0', 0.5)
			} else if s.speck(155) < 0.008 {
				shade = palette['v']
			}
		}
	}
	return shade
}

// cliff is a plateau with a lip of snow, over a face of split rock.
func cliff(s spot) color.NRGBA {
	const height = 18
	rock := func(dx, dy int) bool { return s.depth(dx, dy) > 0 }
	if !rock(0, 0) {
		return contactShadow(rock)
	}
	top := min(s.depth(0, 0)-0.24, s.depth(0, height)-0.24)
	dx, dy := s.fromMark()
	switch {
	case s.depth(0, 0) < 0.05:
		return palette['1']
	case top < 0:
		split := tileNoise(4*s.x, s.y, 2, 156)
		return palette["1223a"[int(4.99*clamp(split*0.9+0.3*min(s.depth(0, 6), 0.4)))]]
	case top < 0.09:
		return blend('c', 'd', 0.6)
	case top < 0.2:
		return blend('c', 'd', 0.1)
	case s.variant == 1 && math.Hypot(dx/4, dy/2.4) < 1:
		return blend('a', 'b', 0.6-dy*0.25)
	case s.variant > 5 && dy == math.Floor(dx*dx/12) && dx*dx < 26:
		return blend('c', 'd', 0.2)
	}
	return blend('b', 'c', 0.7)
}
