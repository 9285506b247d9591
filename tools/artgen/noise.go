package main

import "math"

func clamp(v float64) float64      { return min(max(v, 0), 1) }
func lerp(a, b, t float64) float64 { return a + (b-a)*t }
func wrap(v, period int) int       { return (v%period + period) % period }

func smooth(t float64) float64 {
	t = clamp(t)
	return t * t * (3 - 2*t)
}

// hash is a repeatable random number in [0, 1) for a point and a seed.
func hash(x, y, seed int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(seed)*0xc2b2ae3d + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}

// noise is smooth in [0, 1), with one bump a unit, and repeats every period units.
func noise(x, y float64, period, seed int) float64 {
	left, top := math.Floor(x), math.Floor(y)
	corner := func(dx, dy int) float64 {
		return hash(wrap(int(left)+dx, period), wrap(int(top)+dy, period), seed)
	}
	tx := smooth(x - left)
	return lerp(lerp(corner(0, 0), corner(1, 0), tx), lerp(corner(0, 1), corner(1, 1), tx), smooth(y-top))
}

// roughNoise adds three finer octaves to noise. Each is offset so that their lattices never line up.
func roughNoise(x, y float64, period, seed int) float64 {
	sum := 0.0
	for i, weight := range []float64{0.48, 0.27, 0.16, 0.09} {
		scale, offset := float64(int(1)<<i), 0.37*float64(i)
		sum += weight * noise(x*scale+offset, y*scale+offset, period<<i, seed+i)
	}
	return sum
}

// dither is the 4x4 ordered threshold for a pixel, in (0, 1).
func dither(x, y int) float64 {
	order := [16]float64{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5}
	return (order[wrap(y, 4)*4+wrap(x, 4)] + 0.5) / 16
}

// hump is a bell curve that is 1 at centre.
func hump(x, centre, width float64) float64 {
	d := (x - centre) / width
	return math.Exp(-d * d)
}
