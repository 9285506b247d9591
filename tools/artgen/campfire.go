package main

import (
	"image/color"
	"math"
)

// The camp is drawn at twice the size of other art, so that the people in it have faces. The fire stands at campX, campY.
const campWidth, campHeight, campX, campY = 320, 180, 110, 102

// camp is the picture behind the campfire. The flames and the guests are drawn over it.
func camp(lib *library, sprites map[string]canvas) canvas {
	c := paint(campWidth, campHeight, campSky)
	for _, at := range [][2]int{{92, 20}, {148, 8}, {232, 30}, {290, 12}} {
		c.stamp(lib.part("title_star"), at[0], at[1])
	}
	fillHill(c, hills(72, 26, 60, 40), mix(palette['u'], palette['2'], 0.5), palette['u'])
	near := hills(80, 16, 80, 47)
	fir := silhouette(lib.part("title_fir"), palette['1'])
	for i, x := range []int{2, 11, 52, 60, 160, 168, 178, 205, 214, 250, 262, 270, 301, 312} {
		c.stamp(fir, x-fir.w()/2, near(x)-fir.h()+2+3*(i%3))
	}
	fillHill(c, near, palette['1'], palette['2'])

	ground := paint(campWidth, campHeight, campGround)
	stand := func(art canvas, x, feet int) {
		castShadow(ground, x, feet, art.w())
		ground.stamp(art, x-art.w()/2, feet-art.h())
	}
	outlined := func(part string) canvas { return lib.part(part).padded().outlined(palette['0']) }
	stand(sprites["props/standing_stone"], 100, 84)
	stand(sprites["props/standing_stone"].flipped().resized(16, 26), 122, 82)
	stand(sprites["props/pine"], 196, 92)
	stand(sprites["props/pine"].flipped(), 228, 104)
	stand(sprites["props/pine"], 296, 110)
	stand(sprites["props/rock"], 26, 116)
	stand(sprites["props/mushrooms"], 196, 118)
	stand(sprites["props/gravestone_1"], 256, 122)
	stand(outlined("camp_pot"), campX+20, campY+2)
	ground.stamp(outlined("camp_wood"), campX-15, campY-5)
	ground.stamp(outlined("camp_ring"), campX-17, campY-2)
	stand(outlined("camp_warden"), campX-32, campY+19)
	c.stamp(paint(campWidth, campHeight, func(x, y int) color.NRGBA {
		return firelit(ground.NRGBAAt(x, y), math.Floor(campLight(x, y)*7+0.25+dither(x, y)/2)/7)
	}), 0, 0)
	c.stamp(outlined("warden_lantern"), campX-19, campY+11)
	branch(c, 8, 118, -1.45, 46, 5, 23)
	return c
}

func campSky(x, y int) color.NRGBA {
	const moonX, moonY, radius = 182, 24, 11
	fx, fy := float64(x), float64(y)
	fromMoon := math.Hypot(fx-moonX, fy-moonY)
	level := 0.08 + 0.33*fy/70 + 0.13*hump(fromMoon, 8, 18)
	switch {
	case fromMoon < radius:
		const scale = float64(moonRadius) / radius
		shade := 0.0
		if cratered((fx-moonX)*scale, (fy-moonY)*scale) || math.Hypot(fx-moonX+3, fy-moonY+2) > radius+1 {
			shade = 0.3
		}
		return mix(palette['W'], palette['b'], shade)
	case y > 26 && roughNoise(fx/60, fy/5, 64, 72) > 0.6:
		return skyBand(level-0.07, x, y)
	case hash(x, y, 70) < 0.012*(1-fy/60):
		return mix(skyBand(level, x, y), palette['d'], 0.2+0.8*math.Pow(hash(x, y, 71), 2))
	}
	return skyBand(level, x, y)
}

// campGround is grass, trodden bare round the fire, as it would look by day.
func campGround(x, y int) color.NRGBA {
	fx, fy := float64(x), float64(y)
	if fy < 80+4*noise(fx/30, 0, 64, 5)-4*math.Pow(hash(x, 0, 8), 3) {
		return color.NRGBA{}
	}
	if bare := math.Hypot((fx-campX)/52, (fy-campY-1)/15) + 0.5*noise(fx/5, fy/2, 64, 6); bare < 1.2 {
		return mix(mix(palette['x'], palette['o'], 0.2), palette['w'], math.Floor(noise(fx/4, fy/1.5, 64, 7)*1.6)*0.45)
	}
	blade := hash(x, (y+x%3)/3, 9)
	switch {
	case blade > 0.93:
		return mix(palette['p'], palette['i'], 0.25)
	case blade < 0.1 || roughNoise(fx/14, fy/4, 64, 10) < 0.42:
		return palette['o']
	}
	return palette['p']
}

// castShadow darkens the ground behind something that stands on it, away from the fire.
func castShadow(ground canvas, x, feet, width int) {
	away := math.Atan2(float64(feet-campY)*2.5, float64(x-campX))
	for step := range 22 {
		middle, row := x+int(float64(step)*math.Cos(away)), feet-2+int(float64(step)*math.Sin(away)/2.5)
		for column := middle - width/3; column <= middle+width/3; column++ {
			if ground.solid(column, row) {
				ground.SetNRGBA(column, row, palette['m'])
			}
		}
	}
}

// campLight is how much of the fire's light reaches a place, from 0 to 1.
func campLight(x, y int) float64 {
	down := float64(y - campY)
	if down > 0 {
		down *= 1.5
	}
	return math.Pow(clamp(1.1-math.Hypot(float64(x-campX), down*1.7)/118), 1.5)
}

// firelit gives a colour as it looks between moonlight, at 0, and the fire's, at 1.
func firelit(c color.NRGBA, light float64) color.NRGBA {
	channel := func(own uint8, moon, fire, glow float64) uint8 {
		return uint8(min(float64(own)*lerp(moon, fire, light)+glow, 255))
	}
	return color.NRGBA{channel(c.R, 0.17, 1.35, 8+34*light), channel(c.G, 0.19, 0.98, 7+8*light), channel(c.B, 0.34, 0.6, 18-10*light), c.A}
}

// byTheFire lights each frame of a guest's sheet from the right, with a flicker, and then turns it round if it is to face left.
func byTheFire(sheet canvas, facesLeft bool) canvas {
	const width = 28
	frames := make([]canvas, sheet.w()/width)
	for i := range frames {
		frames[i] = paint(width, sheet.h(), func(x, y int) color.NRGBA {
			own := sheet.NRGBAAt(i*width+x, y)
			if own == palette['0'] {
				return own
			}
			light := 0.3 + 0.6*float64(x/3*3)/width + 0.05*float64(i%2)
			lit := mix(firelit(own, light), own, 0.35)
			if !sheet.solid(i*width+x+2, y) {
				return mix(lit, withAlpha(palette['Y'], float64(own.A)), 0.3)
			}
			return lit
		})
		if facesLeft {
			frames[i] = frames[i].flipped()
		}
	}
	return strip(frames)
}

// flames is the heat of the campfire, in a frame 40 high.
func flames(x, y, t float64) float64 {
	const period = 4
	up := (19 - y) / 38
	if up < 0 {
		return 0
	}
	x += 5 * up * (noise(0.5, y/10+t*period, period, 31) - 0.5)
	tongues := noise(x/3.2+20, y/8+t*period, period, 30)
	return (0.98 - math.Pow(math.Abs(x)/(11.5-5*up), 2) - 0.97*up + (tongues-0.55)*(0.55+0.9*up)) * clamp(up*9+0.3)
}

// addCampfire lights the guests among the pictures, and adds the camp and its flames.
func addCampfire(lib *library, pictures []picture) []picture {
	facesLeft := map[string]bool{"brannoch": false, "ives": false, "pim": true, "corvane": true, "leere": true}
	for i, p := range pictures {
		for guest, left := range facesLeft {
			if p.path == spriteDir+"campfire/"+guest+".png" {
				pictures[i] = picture{p.path, byTheFire(p.image, left), true}
			}
		}
	}
	return append(pictures,
		picture{spriteDir + "campfire/camp.png", camp(lib, byName(pictures)), true},
		picture{spriteDir + "campfire/flames.png", animateBox(32, 40, 16, flameRamp, flames), true})
}
