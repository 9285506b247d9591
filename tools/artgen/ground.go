package main

import (
	"image/color"
	"math"
)

const groundSize = 768

// moor tiles seamlessly: all of its noise repeats, and all of its drawing wraps.
func moor(lib *library) canvas {
	ground := paint(groundSize, groundSize, turf)
	scatter(ground, lib)
	layCobbles(ground)
	return ground
}

// groundNoise has the given count of bumps across the tile.
func groundNoise(x, y, bumps, seed int) float64 {
	scale := float64(bumps) / groundSize
	return roughNoise(float64(x)*scale, float64(y)*scale, bumps, seed)
}

func turf(x, y int) color.NRGBA {
	// Shifting each column by a few pixels frays the patches' edges into blades of grass.
	blade := int(hash(x, y/4, 1) * 3.5)
	if pathDistance(x, y+blade) < 8+27*groundNoise(x, y, 48, 40) {
		earth := mix(palette['o'], palette['x'], 0.4)
		return mix(earth, palette['2'], 0.12+0.14*math.Floor(groundNoise(x, y, 96, 44)*2))
	}
	lush := 0.62*groundNoise(x, y+blade, 8, 10) + 0.38*groundNoise(x, 2*(y+blade), 16, 20)
	band := math.Floor(clamp((lush-0.34)/0.32) * 3.99)
	damp, dry := mix(palette['n'], palette['o'], 0.75), mix(palette['p'], palette['z'], 0.05)
	return mix(damp, dry, band/3)
}

// pathDistance is roughly how far a pixel is from the middle of the nearer path.
// Both paths are sums of sines that are zero at the tile's centre and edges.
func pathDistance(x, y int) float64 {
	fx, fy := float64(wrap(x, groundSize)-groundSize/2), float64(wrap(y, groundSize)-groundSize/2)
	u, v := fx*2*math.Pi/groundSize, fy*2*math.Pi/groundSize
	across := fy + 22*math.Sin(u) - 9*math.Sin(3*u)
	down := fx + 20*math.Sin(v) + 11*math.Sin(2*v)
	return min(math.Abs(across), math.Abs(down)*0.9, math.Hypot(fx, fy*1.2)-24)
}

func scatter(ground canvas, lib *library) {
	kinds := []struct {
		part     string
		count    int
		strength float64 // how much of the part's own colour shows over the turf
		clumping float64 // the noise level below which none grow
	}{
		{"ground_blades", 2600, 0.6, 0.35}, {"ground_tuft", 1100, 0.7, 0.48}, {"ground_reeds", 320, 0.75, 0.58},
		{"ground_pebble", 110, 0.5, 0}, {"ground_stones", 40, 0.55, 0}, {"ground_twig", 22, 0.5, 0},
		{"ground_daisy", 330, 0.55, 0.63}, {"ground_heather", 620, 0.5, 0.62},
	}
	for k, kind := range kinds {
		art := lib.part(kind.part)
		for i := range kind.count {
			x, y := int(hash(i, k, 30)*groundSize), int(hash(i, k, 31)*groundSize)
			if pathDistance(x, y) > 24 && groundNoise(x, y, 10, 50+5*k) >= kind.clumping {
				art = art.flipped()
				blendWrapped(ground, art, x, y, kind.strength)
			}
		}
	}
}

func blendWrapped(ground, art canvas, left, top int, strength float64) {
	for y := range art.h() {
		for x := range art.w() {
			if art.solid(x, y) {
				gx, gy := wrap(left+x, groundSize), wrap(top+y, groundSize)
				ground.SetNRGBA(gx, gy, mix(ground.NRGBAAt(gx, gy), art.NRGBAAt(x, y), strength))
			}
		}
	}
}
