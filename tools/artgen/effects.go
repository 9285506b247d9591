package main

import (
	"image/color"
	"math"
)

// Palette letters from the cool rim of an effect to its core.
const (
	flameRamp = "fFYW"
	frostRamp = "jkKd"
	smokeRamp = "3abc"
	tarRamp   = "wfFYW"
	goldRamp  = "yYYW"
)

// heatField gives an effect's heat (0 none, 1 core) at a pixel offset from the
// frame's centre. t is the frame's number divided by the count of frames.
type heatField func(x, y, t float64) float64

// animate renders heat as hard bands of a ramp inside a soft halo, for additive blending.
func animate(size, count int, ramp string, heat heatField) canvas {
	return animateBox(size, size, count, ramp, heat)
}

func animateBox(w, h, count int, ramp string, heat heatField) canvas {
	frames := make([]canvas, count)
	for i := range frames {
		core := paint(w, h, func(x, y int) color.NRGBA {
			level := heat(float64(2*x+1-w)/2, float64(2*y+1-h)/2, float64(i)/float64(count))
			if level < 0.1 {
				return color.NRGBA{}
			}
			band := min(int(level*float64(len(ramp))), len(ramp)-1)
			return withAlpha(palette[ramp[band]], 0.7+0.15*float64(band))
		})
		frames[i] = glowing(core, palette[ramp[1]])
	}
	return strip(frames)
}

func glowing(core canvas, tint color.NRGBA) canvas {
	c := halo(core, tint)
	c.stamp(core, 0, 0)
	return c
}

// halo is a blur of core's shape. It fades at the frame's edge, which would otherwise show as a box.
func halo(core canvas, tint color.NRGBA) canvas {
	const reach = 3
	return paint(core.w(), core.h(), func(x, y int) color.NRGBA {
		sum := 0.0
		for dy := -reach; dy <= reach; dy++ {
			for dx := -reach; dx <= reach; dx++ {
				if core.solid(x+dx, y+dy) {
					sum += clamp(1 - math.Hypot(float64(dx), float64(dy))/(reach+1))
				}
			}
		}
		edge := min(x, y, core.w()-1-x, core.h()-1-y)
		return withAlpha(tint, min(sum/22, 0.4)*clamp(float64(edge)/reach))
	})
}

// around is noise along a circle, with the given count of bumps.
func around(x, y float64, bumps, seed int) float64 {
	return noise(math.Atan2(y, x)/(2*math.Pi)*float64(bumps), 0, bumps, seed)
}

func ember(x, y, t float64) float64 {
	head := 1.25 * (1 - math.Hypot(x-1.5, y)/6.2)
	if x > 1.5 {
		return head
	}
	back := (1.5 - x) / 13.5
	y += 1.5 * back * math.Sin(x*0.6+t*2*math.Pi)
	tongues := noise(x/3+t*4, y/1.4, 4, 3) - 0.5
	tail := 1.05*(1-back*0.7) - math.Abs(y)/5.4 + tongues*back*1.1
	return max(head, tail)
}

func shard(x, y, _ float64) float64 {
	width := min((10-x)/2.6, (x+10.5)/4.6)
	if math.Abs(y) > width {
		return 0
	}
	facet := 0.95
	if y > 0 {
		facet = 0.7
	}
	return facet - math.Abs(y)*0.16 + x*0.035
}

func wisp(x, y, t float64) float64 {
	heat := 1.5 * (1 - math.Hypot(x, y)/(5.8+0.5*math.Sin(t*2*math.Pi)))
	for arm := range 3 {
		for step := range 6 {
			back := float64(step) / 6
			sin, cos := math.Sincos((t+float64(arm))*2*math.Pi/3 - back*1.2)
			r := 7 - 2*back
			heat = max(heat, (1-0.7*back)*(1-math.Hypot(x-r*cos, y-r*sin)/1.7))
		}
	}
	return heat
}

func spark(x, y, t float64) float64 {
	x, y = math.Abs(x), math.Abs(y)
	r := math.Hypot(x, y)
	heat := 1.6 * (1 - r/(3.6-4.4*t))
	onRay := x == y || (min(x, y) < 1 && t < 0.5)
	if onRay && math.Abs(r-2.5-5*t) < 2.2-2*t {
		heat = max(heat, 1.1-t)
	}
	return heat
}

// crescent sweeps from top to bottom, then thins away.
func crescent(x, y, t float64) float64 {
	frame := int(math.Round(t * 5))
	from := []float64{-1.5, -1.5, -1.4, -0.9, 0}[frame]
	to := []float64{0.1, 1.1, 1.5, 1.55, 1.6}[frame]
	along := (math.Atan2(y, x) - from) / (to - from)
	depth := 30 - math.Hypot(x, y)
	if along <= 0 || along >= 1 || depth < 0 {
		return 0
	}
	width := []float64{8, 14, 13, 8, 3.5}[frame] * math.Sin(math.Pi*math.Pow(along, 1.3))
	streak := 0.75 + 0.5*noise(depth/1.3, along*2, 64, 5)
	return (1 - depth/(width*streak+0.01)) * []float64{1.2, 1.35, 1.15, 0.8, 0.55}[frame]
}

func nova(x, y, t float64) float64 {
	const spikes = 20
	frame := int(math.Round(t * 6))
	radius := []float64{13, 24, 33, 38, 41, 43}[frame]
	out := math.Hypot(x, y) - radius
	turn := (math.Atan2(y, x)/(2*math.Pi) + 1) * spikes
	point := clamp(1 - 3.2*math.Abs(turn-math.Floor(turn)-0.5))
	reach := 1.5 + point*min(8-3*float64(int(turn)%2), 46-radius)
	heat := 1 - out/reach
	if out < 0 {
		heat = 1 + out/((9-8*t)*(0.4+around(x, y, 48, 7)))
		if out > -18 && hash(int(x+48), int(y+48), frame) < 0.014 {
			heat = 0.9
		}
	}
	return heat * (1.2 - t*t*around(x, y, 30, 2)*1.3 - 0.35*t)
}

// starfall is a four-pointed flash, then a fireball that burns out from its middle.
func starfall(x, y, t float64) float64 {
	frame := int(math.Round(t * 6))
	r := math.Hypot(x, y)
	radius := []float64{8, 16, 20, 22, 23, 23}[frame] * (0.76 + 0.26*around(x, y, 17, 4))
	hollow := []float64{-20, -20, -4, 7, 13, 16.5}[frame]
	billow := noise(x/3.5, y/3.5+t*2, 64, 9)
	heat := min((radius-r)/9, (r-hollow)/5, 1.1-r/70) * (1.15 - 0.3*t) * (1.15 - 0.7*billow)
	heat += 0.06
	if frame < 2 {
		heat = max(heat, 2*(1-(math.Sqrt(math.Abs(x))+math.Sqrt(math.Abs(y)))/5.7))
	}
	return heat
}
