package main

import "math"

// bolt starts and ends on its middle row, so that segments join.
func bolt(x, y, t float64) float64 {
	const kinks = 6
	along := (x + 16) / 32 * kinks
	offset := func(kink int) float64 {
		if kink%kinks == 0 {
			return 0
		}
		side := float64((kink+int(math.Round(t*3)))%2*2 - 1)
		return side * (0.6 + 3*hash(kink, int(math.Round(t*3)), 11))
	}
	kink, rest := math.Modf(along)
	path := lerp(offset(int(kink)), offset(int(kink)+1), rest)
	return max(1.3-math.Abs(y-path)/1.5, 0.45-math.Abs(y+0.7*path)/2)
}

// aura is a ring of smoke that curls round. It stays cool, because it is always on.
func aura(x, y, t float64) float64 {
	turn := math.Atan2(y, x) / (2 * math.Pi)
	r := math.Hypot(x, y)
	curl := 0.5 + 0.5*math.Sin(2*math.Pi*(9*turn-t)+r*0.42)
	wisps := noise(turn*24, r/4, 24, 12)
	return hump(r, 41, 2.4+3*curl) * (0.08 + 0.3*curl + 0.3*wisps) * smooth((47.5-r)/3)
}

// pool is dull tar with a smouldering edge, and tongues of flame that rise from it.
func pool(x, y, t float64) float64 {
	heat := 0.0
	if inside := 25 + 6.5*around(x, y, 13, 13) - math.Hypot(x, y); inside > 0 {
		veins := hump(noise(x/7, y/4.5, 64, 17), 0.5+0.06*math.Sin(2*math.Pi*t), 0.05)
		heat = 0.12 + max(0.16*veins, 0.42*hump(inside, 0.5, 2)*around(x, y, 23, 18))
	}
	for i, foot := range []point{{-9, -11}, {8, -13}, {20, 1}, {-20, 4}, {1, 7}, {-5, 9}, {-11, 22}, {11, 22}, {16, 18}} {
		phase := 2 * math.Pi * (t + hash(i, 0, 14))
		size := 0.7 + 0.5*hash(i, 1, 14)
		dx, up := (x-foot.x)/size, (foot.y-y)/size
		reach := 3.5
		if up > 0 {
			reach = 15 + 3*math.Sin(phase)
			dx += math.Sin(up*0.5-phase) * up / 6
		}
		heat = max(heat, 1.05*(1-math.Hypot(dx/max(6.5-max(up, 0)*0.3, 1), up/reach)))
	}
	return heat
}

// beam flashes wide, then narrows to a thread.
func beam(x, y, t float64) float64 {
	frame := int(math.Round(t * 4))
	width := []float64{4, 8, 6, 2.6}[frame] * math.Sqrt(clamp((33-math.Abs(x))/4))
	streak := 0.8 + 0.3*noise(x/14-t*5, y/1.2, 64, 15)
	return (1 - math.Abs(y)/width) * streak * []float64{1.3, 1.5, 1.2, 0.8}[frame]
}

// shock is a smooth ring with two echoes behind it.
func shock(x, y, t float64) float64 {
	radius := []float64{14, 25, 34, 40, 43, 45}[int(math.Round(t*6))]
	r := math.Hypot(x, y)
	front := hump(r, radius-1, 3-1.8*t)
	echoes := max(0.55*hump(r, radius*0.8, 1.2), 0.35*hump(r, radius*0.62, 1)) * (0.5 + around(x, y, 14, 16)*0.7)
	return max(front, echoes) * (1.25 - t*t)
}
