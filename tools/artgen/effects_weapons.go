package main

import "math"

const (
	voidRamp  = "uvVW"
	whiteRamp = "bcdW" // for what is tinted in play
)

// weaponEffects are the computed pictures of evolutions, fusions, forks, the prism and salt.
func weaponEffects(add func(name string, image canvas)) {
	add("effects/eclipse", animate(64, 5, voidRamp, eclipse))
	add("effects/snowflake", animate(96, 6, frostRamp, snowflake))
	add("effects/starstorm", animate(48, 6, voidRamp, starburst))
	add("effects/high_mass", animate(96, 6, "3yzY", crossRing))
	add("effects/prism_ray", animateBox(64, 12, 4, whiteRamp, prismRay))
	add("effects/leaded_ray", animateBox(96, 12, 4, whiteRamp, leadedRay))
	add("effects/burning_spot", animate(48, 4, flameRamp, burningSpot))
	add("effects/salt_line", animateBox(32, 16, 6, whiteRamp, saltLine))
	add("effects/salt_spires", animateBox(32, 20, 6, whiteRamp, saltSpires))
	add("effects/salt_ring", animate(96, 6, whiteRamp, saltRing))
	add("effects/comet", animateBox(64, 28, 4, "jkYW", comet))
	add("effects/full_moon", animate(96, 6, flameRamp, fullMoon))
	add("effects/moon_wave", animate(48, 1, flameRamp, moonWave))
	add("effects/eclipse_wave", animate(48, 1, voidRamp, moonWave))
	add("effects/cold_cone", animate(128, 6, frostRamp, coldCone))
	add("effects/moon_pool", animate(64, 4, frostRamp, lyingLight(moonMark)))
	add("effects/fallen_star", animate(64, 4, flameRamp, lyingLight(starMark)))
	add("effects/false_light", animate(64, 4, "pghi", lyingLight(flameMark)))
}

// eclipse is a crescent's sweep with a corona, and a dark band inside it.
func eclipse(x, y, t float64) float64 {
	r := math.Hypot(x, y)
	corona := 0.55 + 0.6*around(x, y, 60, 21)
	return max(crescent(x*1.03, y*1.03, t)*corona*(1-hump(r, 23, 2)), 0.5*crescent(x*1.5, y*1.5, t))
}

// snowflake opens six feathered arms inside a thin ring.
func snowflake(x, y, t float64) float64 {
	radius := []float64{15, 27, 36, 41, 44, 45}[int(math.Round(t*6))]
	r := math.Hypot(x, y)
	off := math.Abs(math.Mod(math.Atan2(y, x)+2*math.Pi, math.Pi/3) - math.Pi/6)
	along, aside := r*math.Cos(off), r*math.Sin(off)
	heat := hump(aside, 0, 1.3)
	for _, at := range []float64{0.5, 0.72} {
		heat = max(heat, hump(along-at*radius, aside*0.8, 1.3)*clamp(radius*0.17-aside))
	}
	heat *= clamp(radius-r) * smooth((r-radius*(0.15+0.6*t))/5)
	return max(heat, 0.7*hump(r, radius, 1.1)) * (1.15 - t*t)
}

// starEdge is how far the edge of a five-pointed star of radius 1 lies in a direction.
func starEdge(x, y float64) float64 {
	const fifth = 2 * math.Pi / 5
	off := math.Abs(math.Mod(math.Atan2(x, -y)+2*math.Pi+fifth/2, fifth) - fifth/2)
	return 1 / (math.Cos(off) + 2.4*math.Sin(off))
}

// starburst is a five-pointed star that swells and hollows out.
func starburst(x, y, t float64) float64 {
	depth := []float64{11, 18, 22, 23, 23, 23}[int(math.Round(t*6))]*starEdge(x, y) - math.Hypot(x, y)
	if depth < 0 {
		return 0
	}
	return min(0.45+depth/4, 1.25-t-depth*t*t/1.6)
}

// crossRing is a ring of smoke in which eight crosses go round.
func crossRing(x, y, t float64) float64 {
	r := math.Hypot(x, y)
	aside := math.Abs(math.Mod(math.Atan2(y, x)+(8-t)*math.Pi/4, math.Pi/4)-math.Pi/8) * r
	if (aside < 0.7 && r > 31 && r < 39) || (aside < 2.6 && math.Abs(r-36.3) < 0.7) {
		return 0.8
	}
	return aura(x*0.96, y*0.96, t) * 0.8
}

func prismRay(x, y, t float64) float64 {
	width := []float64{3, 4.5, 3.2, 1.6}[int(math.Round(t*4))] * clamp((33-math.Abs(x))/3)
	return (1.3 - 0.5*t) * (1 - math.Abs(y)/width)
}

// leadedRay is a row of diamond panes.
func leadedRay(x, y, t float64) float64 {
	pane := math.Abs(math.Mod(x+48, 8)-4) / 4
	return (1.35 - 0.8*t) * (1 - math.Abs(y)/(5.8-4.6*pane))
}

// burningSpot is a hot point, with rings that close in on it.
func burningSpot(x, y, t float64) float64 {
	r := math.Hypot(x, y)
	return max(1.4*(1-r/7), 0.6*hump(math.Mod(r+9*t, 9), 4.5, 1)*clamp(23-r))
}

// saltLine is grains that thin out as the line ages.
func saltLine(x, y, t float64) float64 {
	grain := hash(int(x+16), int(y+8), 31)
	if grain > hump(y, 0, 4.5)*(0.62-0.6*t*t) {
		return 0
	}
	return 0.3 + 0.7*hash(int(x+16), int(y+8), 32)
}

// saltSpires is a line of salt from which crystals have grown.
func saltSpires(x, y, t float64) float64 {
	aside := math.Abs(math.Mod(x+16, 16) - 8)
	if depth := (1-0.7*t*t)*8 - math.Abs(y) - 2.4*aside; depth > 0 {
		return 0.45 + depth/10
	}
	return saltLine(x, y, t) * 0.7
}

// saltRing is a circle of grains with a five-pointed star drawn in it.
func saltRing(x, y, t float64) float64 {
	r := math.Hypot(x, y)
	line := max(hump(r, 44, 2), hump(r, 43*starEdge(x, y), 1.6))
	if hash(int(x+48), int(y+48), 33) > line*(1.5-1.3*t)+0.012*clamp(44-r) {
		return 0
	}
	return 1 - 0.6*t
}

func comet(x, y, t float64) float64 {
	back := max(19-x, 0) / 50
	streak := noise(x/9+t*4, y/1.3, 4, 34)
	tail := (0.75 - 0.7*back) * (0.4 + streak) * smooth(9-8*back-math.Abs(y)) * clamp(19-x)
	return max(1.7*(1-math.Hypot(x-19, y)/11), min(tail, 0.48))
}

// fullMoon is a bright rim round a dim, cratered face.
func fullMoon(x, y, t float64) float64 {
	radius := []float64{30, 41, 45, 45, 45, 45}[int(math.Round(t*6))]
	r := math.Hypot(x, y)
	if r > radius+1 {
		return 0
	}
	heat := hump(r, radius-1, 2.5) * 1.2
	for _, c := range [][3]float64{{-0.4, -0.35, 0.2}, {0.4, -0.2, 0.13}, {0.15, 0.5, 0.24}, {-0.55, 0.3, 0.1}, {0.15, -0.65, 0.08}} {
		heat = max(heat, 0.6*hump(math.Hypot(x-c[0]*radius, y-c[1]*radius), c[2]*radius, 1.2))
	}
	return heat * (1.1 - t*t)
}

func moonWave(x, y, _ float64) float64 {
	return min((22-math.Hypot(x, y))/1.5, (math.Hypot(x+10, y)-24)/6)
}

// coldCone is three wave fronts that travel to the right.
func coldCone(x, y, t float64) float64 {
	r, front := math.Hypot(x, y), []float64{24, 38, 50, 57, 60, 61}[int(math.Round(t*6))]
	waves := max(hump(r, front, 1.2+1.8*around(x, y, 70, 35)), 0.7*hump(r, front*0.75, 1.4), 0.5*hump(r, front*0.5, 1.2))
	return waves * smooth((math.Pi/4-math.Abs(math.Atan2(y, x)))*8) * (1.2 - t*t)
}

// lyingLight is a mark in a ring of twinkling dots.
func lyingLight(mark heatField) heatField {
	return func(x, y, t float64) float64 {
		dots := hump(math.Hypot(x, y), 29.5, 1) * clamp(math.Sin(16*math.Atan2(y, x)+2*math.Pi*t)) * 0.6
		return max(dots, mark(x, y, t)*(0.9+0.1*math.Sin(2*math.Pi*t)))
	}
}

func moonMark(x, y, _ float64) float64 {
	return min((10-math.Hypot(x, y))/2, (math.Hypot(x-5, y+3)-8)/3, 0.8)
}

func starMark(x, y, _ float64) float64 { return (13*starEdge(x, y) - math.Hypot(x, y)) / 3.5 }

func flameMark(x, y, t float64) float64 { return ember(y+2, x, t) }
