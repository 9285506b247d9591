package scene

import (
	"image/color"
	"math"
	"strconv"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
	"duskward/internal/mods/script"
	"duskward/internal/runtime/gfx"
)

// lightScale is how many pixels one of the light map covers. Light is soft, and needs no more.
const lightScale = 2

// light is a pool of light on the canvas.
type light struct {
	at     vec.V
	radius float32
	color  data.Color
}

func (s *Scene) addLight(def *data.Light, pos vec.V, id game.ID) {
	if def.Radius == 0 || len(s.lights) >= s.feel.MaxLights {
		return
	}
	at, radius := s.onCanvas(s.placeOf(id, pos)), def.Radius/data.UnitsPerPixel
	if !s.visible(at, radius) {
		return
	}
	if def.Flicker > 0 {
		phase := s.seconds*7 + float64(id)
		if id == 0 {
			phase += float64(pos.X)
		}
		radius *= 1 + def.Flicker*float32(math.Sin(phase)*math.Sin(phase*1.7))
	}
	s.lights = append(s.lights, light{at, radius, def.Color})
}

// ambientLight blends between the hours that have a colour.
func (s *Scene) ambientLight() data.Color {
	content, clock := s.bundle.Content, s.world.Clock
	nearest := func(from, step int) (data.Color, int) {
		for hours := range 24 {
			if c := content.Daynight.Ambient.Get(strconv.Itoa((from + hours*step + 48) % 24)); c != nil {
				return *c, hours
			}
		}
		return white, 0
	}
	before, since := nearest(clock.Hour, -1)
	after, until := nearest(clock.Hour+1, 1)
	ambient := gfx.Mix(before, after, (float32(since)+float32(clock.Fraction))/float32(since+until+1))
	if weather := content.Weather.Get(s.world.Weather); weather != nil {
		ambient = gfx.Times(ambient, weather.Tint)
	}
	ambient = gfx.Times(ambient, s.world.Stage().Tint)
	ambient.A = 1
	return ambient
}

// strength is how much of the light reaches a pixel.
func (l *light) strength(at vec.V) float32 {
	near := 1 - at.Sub(l.at).Len2()/(l.radius*l.radius)
	if near <= 0 {
		return 0
	}
	return near * near * l.color.A
}

// groundLight is about what the light map holds at a pixel.
func (s *Scene) groundLight(at vec.V) data.Color {
	const mostPairs = 1 << 20 // of a light and a piece of scenery, in one frame
	c, power := s.ambient, s.lampPower()
	for i := range min(len(s.lights), mostPairs/max(s.actors.scenery, 1)) {
		l := &s.lights[i]
		k := l.strength(at) * power
		c.R, c.G, c.B = c.R+l.color.R*k, c.G+l.color.G*k, c.B+l.color.B*k
	}
	const brightest = 1.25
	return data.Color{R: min(c.R, brightest), G: min(c.G, brightest), B: min(c.B, brightest), A: 1}
}

// lampPower lets lights count for less, the brighter the night is.
func (s *Scene) lampPower() float32 { return min(1.25-(s.ambient.R+s.ambient.G+s.ambient.B)/3, 1) }

// actorLight is the light on something alive: never dark, and full near the players' lanterns,
// which are the first lights.
func (s *Scene) actorLight(at vec.V, lanterns int) data.Color {
	var lit float32
	for i := range lanterns {
		if strength := s.lights[i].strength(at); strength > lit {
			lit = strength
		}
	}
	return gfx.Mix(s.dimmest, white, lit)
}

func (s *Scene) drawLight() {
	half := func(n float32) uint8 { return uint8(n * 127.5) }
	s.lightMap.Fill(color.RGBA{half(s.ambient.R), half(s.ambient.G), half(s.ambient.B), 0xff})
	s.batch.Begin(s.lightMap, gfx.SmoothAdd)
	for _, l := range s.lights {
		r := l.radius / lightScale
		s.batch.Quad(s.looks.glow, l.at.X/lightScale-r, l.at.Y/lightScale-r, 2*r, 2*r, gfx.Faded(l.color, s.lampPower()*0.75))
	}
	s.drawScripts(script.LightLayer, s.lightMap, gfx.SmoothAdd, lightScale)
	// Half a pixel is left off each edge, where filtering would mix in the black beyond the texture.
	all := gfx.Whole(s.lightMap)
	s.batch.Begin(s.canvas, gfx.Light)
	s.batch.Quad(all.Part(0.5, 0.5, all.W-1, all.H-1), 0, 0, s.width, s.height, white)
}

// drawFlakes draws the weather. Each flake's place follows from its number and the time.
func (s *Scene) drawFlakes() {
	weather := s.bundle.Content.Weather.Get(s.world.Weather)
	if weather == nil {
		return
	}
	f, region := &weather.Flakes, s.atlas.White
	if f.Picture != "" {
		region = s.picture(f.Picture)
	}
	place := func(start, velocity, camera, canvas, size float32, sway float64) float32 {
		span := float64(canvas + size)
		at := float64(start)*span + (float64(velocity)*(s.seconds-float64(s.lateness()))+sway*float64(f.Sway))/data.UnitsPerPixel - float64(camera)
		return round(float32(at-span*math.Floor(at/span)) - size)
	}
	var dice rng.Source
	for range f.Count {
		x, y, pace := dice.Between(0, 1), dice.Between(0, 1), dice.Between(0.7, 1.3)
		sin, cos := math.Sincos(s.seconds*float64(pace) + float64(x)*100)
		s.batch.Quad(region,
			place(x, f.Velocity[0]*pace, s.camera.corner.X, s.width, f.Size[0], sin),
			place(y, f.Velocity[1]*pace, s.camera.corner.Y, s.height, f.Size[1], cos/2), f.Size[0], f.Size[1], f.Color)
	}
}
