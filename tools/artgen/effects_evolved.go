package main

import "math"

// Palette letters from rim to core, as in effects.go.
const (
	stormRamp = "uvVd"
	starRamp  = "jkKW"
	graveRamp = "pgci"
)

// thunderhead is a thick bolt, with a thinner one that winds round it.
func thunderhead(x, y, t float64) float64 {
	return max(1.15*bolt(x, y/1.5, t), 0.6*bolt(-x, -y/2+1.2*math.Sin(x*math.Pi/16), t+1))
}

// tarPit is rings that sink towards the middle, and bubbles that swell and burst.
func tarPit(x, y, t float64) float64 {
	r := math.Hypot(x, y)
	inside := 22 + 9*around(x, y, 11, 31) - r
	if inside < 0 {
		return 0
	}
	rings := math.Pow(0.5+0.5*math.Sin(r*0.75+2*math.Pi*t+3*around(x, y, 5, 32)), 6)
	heat := max(0.12+0.22*rings, 0.7*hump(inside, 1, 2)*around(x, y, 19, 33))
	for i, at := range []point{{-11, -9}, {7, -14}, {13, 6}, {-6, 12}} {
		_, age := math.Modf(t + hash(i, 0, 34))
		heat = max(heat, (0.5+0.5*age)*hump(math.Hypot(x-at.x, y-at.y), 0.5+3*age, 1.1))
	}
	return heat
}

// daybreak is a ray that widens as it goes, with bands of light running out along it.
func daybreak(x, y, t float64) float64 {
	along := (x + 64) / 128
	width := (2 + 7.5*along) * []float64{0.7, 1, 0.85, 0.45}[int(math.Round(t*4))] * math.Sqrt(clamp((64-x)/10))
	return (1 - math.Abs(y)/(width+0.01)) * (1.35 - 0.5*along + 0.25*math.Sin(x*0.4-t*9))
}

// firmament is a thread with stars strung on it.
func firmament(x, y, t float64) float64 {
	off := math.Abs(math.Mod(x+64, 16) - 8)
	star := 1.5 * (1 - (math.Sqrt(off*2)+math.Sqrt(math.Abs(y)))/3.6)
	return max(1.2-math.Abs(y)/1.8, star) * []float64{1, 1.2, 0.9, 0.5}[int(math.Round(t*4))]
}

// maelstrom is four arms of fire that wind into a dark eye.
func maelstrom(x, y, t float64) float64 {
	r := math.Hypot(x, y)
	arms := 0.5 + 0.5*math.Sin(4*math.Atan2(y, x)+1.7*math.Sqrt(r)*2+2*math.Pi*t)
	streaks := 0.7 + 0.5*noise(x/5, y/5, 64, 35)
	return (0.11 + 0.8*math.Pow(arms, 4)*streaks*(1.1-r/90)) * smooth((63-r)/8) * smooth((r-4)/6)
}

// sunPatch is a small sun whose rays turn.
func sunPatch(x, y, t float64) float64 {
	r := math.Hypot(x, y)
	rays := clamp(math.Sin(8*math.Atan2(y, x)+2*math.Pi*t)*2 - 1)
	return max(0.9*hump(r, 7, 1.6), 0.6*rays*hump(r, 16, 6))
}

// gravePit is the outline of a coffin, and mist that is drawn towards it.
func gravePit(x, y, t float64) float64 {
	half := min(11+(y+8)*0.45, 11-(y+8)*0.2)
	edge := max(math.Abs(x)-half, math.Abs(y)-19)
	cross := max(math.Abs(x)-1, math.Abs(y+3)-9) < 0 || max(math.Abs(x)-5, math.Abs(y+6)-1) < 0
	if cross {
		return 0.6
	}
	return max(hump(edge, 0, 1.6), 0.35*hump(math.Hypot(x, y), 30-8*t, 1.6)*around(x, y, 14, 36)*1.5)
}
