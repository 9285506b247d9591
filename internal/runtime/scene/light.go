package scene

import (
	"image/color"
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods/script"
	"duskward/internal/runtime/gfx"
)

// Light is drawn in two layers. The gloom is the ambient light and the glimmers, which are soft. The pools are
// the ground that the rules count as lit: colour is that of the light, and opacity its strength.

// gloomScale is how many pixels one of the gloom covers while it is gathered.
const gloomScale = 2

// glimmer is a soft light on the canvas.
type glimmer struct {
	at     vec.V
	radius float32
	color  data.Color
}

// pool is one of the world's lights on the canvas.
type pool struct {
	*game.Light
	at            vec.V
	angle, radius float32
	// middle is its strength there. Flicker changes that, and never the edge.
	middle float32
}

// waver returns how far a light is from its usual size or strength, as a share.
func (s *Scene) waver(def *data.Light, pos vec.V, id game.ID) float32 {
	if def.Flicker == 0 {
		return 0
	}
	phase := s.seconds*7 + float64(id)
	if id == 0 {
		phase += float64(pos.X)
	}
	return def.Flicker * float32(math.Sin(phase)*math.Sin(phase*1.7))
}

func (s *Scene) gatherPools() {
	s.pools, s.glimmers = s.pools[:0], s.glimmers[:0]
	lights, rules := s.world.Lights(), &s.feel.Lighting
	for i := range lights {
		l := &lights[i]
		p := pool{Light: l, at: s.onCanvas(s.placeOf(l.ID, l.Pos)), angle: l.Heading.Angle(), radius: l.Radius / data.UnitsPerPixel}
		if !s.visible(p.at, p.radius) {
			continue
		}
		p.middle = rules.Edge + (rules.Middle-rules.Edge)*l.Color.A*(1+s.waver(&l.Light, l.Pos, l.ID))
		if i := slices.IndexFunc(s.effects.blazes, func(b blaze) bool { return b.ID == l.ID }); i >= 0 {
			c := s.coneOf(&s.effects.blazes[i])
			p.angle, p.middle = c.angle, s.dyingDown(&c, p.middle)
		}
		s.pools = append(s.pools, p)
		if l.Arc >= vec.Turn {
			s.addGlimmer(&data.Light{Radius: l.Radius * rules.Spill, Color: l.Color}, l.Pos, l.ID)
		}
	}
}

// addGlimmerOf adds the light of an entity, unless that makes a pool.
func (s *Scene) addGlimmerOf(body *game.Body, def *data.Light) {
	if def.Radius > 0 || body.Has != 0 {
		s.addWeakLight(s.world.LightOf(body.ID, def), body.Pos, body.ID)
	}
}

func (s *Scene) addWeakLight(light data.Light, pos vec.V, id game.ID) {
	if !s.world.Shines(&light) {
		s.addGlimmer(&light, pos, id)
	}
}

func (s *Scene) addGlimmer(def *data.Light, pos vec.V, id game.ID) {
	if def.Radius == 0 || len(s.glimmers) >= s.feel.MaxLights {
		return
	}
	at, radius := s.onCanvas(s.placeOf(id, pos)), def.Radius/data.UnitsPerPixel
	if s.visible(at, radius) {
		s.glimmers = append(s.glimmers, glimmer{at, radius * (1 + s.waver(def, pos, id)), gfx.Faded(def.Color, s.feel.Lighting.Glimmer)})
	}
}

// ambientLight blends between the hours that have a colour. A won night brightens to that of the next hour.
func (s *Scene) ambientLight() data.Color {
	content, clock := s.bundle.Content, s.world.Clock
	ambient := gfx.Mix(data.BetweenHours(&content.Daynight.Ambient, white, clock.Hour, max(float32(clock.Fraction), s.signals.won)))
	if weather := content.Weather.Get(s.world.Weather); weather != nil {
		ambient = gfx.Times(ambient, weather.Tint)
	}
	ambient = gfx.Times(ambient, s.world.Stage().Tint)
	lifted := func(n float32) float32 { return float32(math.Pow(float64(n), 1/float64(content.Settings.Brightness))) }
	return data.Color{R: lifted(ambient.R), G: lifted(ambient.G), B: lifted(ambient.B), A: 1}
}

// sceneryLight is the light on something that stands at a pixel: about that of the ground there.
func (s *Scene) sceneryLight(at vec.V) data.Color {
	const mostPairs = 1 << 20 // of a light and a piece of scenery, in one frame
	c, most := s.ambient, mostPairs/max(s.actors.scenery, 1)
	for _, g := range s.glimmers[:min(len(s.glimmers), most)] {
		if near := 1 - at.Sub(g.at).Len2()/(g.radius*g.radius); near > 0 {
			k := near * near * g.color.A
			c.R, c.G, c.B = min(c.R+g.color.R*k, 1), min(c.G+g.color.G*k, 1), min(c.B+g.color.B*k, 1)
		}
	}
	pos := at.Add(s.camera.corner).Scale(data.UnitsPerPixel)
	for i := range min(len(s.pools), most) {
		if p := &s.pools[i]; p.Covers(pos) {
			k := 0.6 + p.middle + (s.feel.Lighting.Edge-p.middle)*at.Sub(p.at).Len()/p.radius
			lit := gfx.Mix(white, p.Color, s.feel.Lighting.Tint)
			c.R, c.G, c.B = max(c.R, lit.R*k), max(c.G, lit.G*k), max(c.B, lit.B*k)
		}
	}
	return c
}

// poolColor is how a light of some strength is written into the pools.
func (s *Scene) poolColor(c data.Color, strength float32) data.Color {
	c.A = vec.Clamp(strength, 0.02, 1)
	return c
}

// fan draws a circle, or a part of one round an angle, in one colour at its centre and another at its edge.
func (s *Scene) fan(centre vec.V, angle, arc, radius float32, near, far data.Color) {
	// With this many sides, none lies a quarter of a pixel inside the circle.
	sides := int(arc*vec.Sqrt(radius/2)) + 1
	from, step := vec.Polar(angle-arc/2, radius), vec.Polar(arc/float32(sides), 1)
	for side := range sides {
		to := from.Scale(step.X).Add(from.Perp().Scale(step.Y))
		if side == sides-1 && arc >= vec.Turn { // rounding must leave no seam
			to = vec.Polar(angle-arc/2, radius)
		}
		s.batch.Blend(&s.atlas.White, [4]vec.V{centre, centre, centre.Add(from), centre.Add(to)}, [4]data.Color{near, near, far, far})
		from = to
	}
}

func (s *Scene) drawLight() {
	s.batch.Begin(s.litGround, gfx.Brightest)
	s.litGround.Clear()
	for _, p := range s.pools {
		s.fan(p.at, p.angle, p.Arc, p.radius, s.poolColor(p.Color, p.middle), s.poolColor(p.Color, s.feel.Lighting.Edge))
	}
	s.lightBlazes()

	half := func(n float32) uint8 { return uint8(n * 127.5) }
	s.smallGloom.Fill(color.RGBA{half(s.ambient.R), half(s.ambient.G), half(s.ambient.B), 0xff})
	s.batch.Begin(s.smallGloom, gfx.SmoothAdd)
	for _, g := range s.glimmers {
		r := g.radius / gloomScale
		s.batch.Quad(s.looks.glow, g.at.X/gloomScale-r, g.at.Y/gloomScale-r, 2*r, 2*r, gfx.Faded(g.color, s.glimmerPower()))
	}
	s.drawScripts(script.LightLayer, s.smallGloom, gfx.SmoothAdd, gloomScale, s.feel.Lighting.Glimmer)
	// Half a pixel is left off each edge, where filtering would mix in the black beyond the texture.
	all := gfx.Whole(s.smallGloom)
	s.batch.Begin(s.gloom, gfx.SmoothCopy)
	s.batch.Quad(all.Part(0.5, 0.5, all.W-1, all.H-1), 0, 0, s.width, s.height, white)

	if !s.shade("light", &s.canvas, &s.spare) {
		s.batch.Cover(s.gloom, s.litGround, gfx.Screen, white)
		s.batch.Cover(s.canvas, s.gloom, gfx.Light, white)
	}
}

// glimmerPower lets glimmers count for less, the brighter the night is.
func (s *Scene) glimmerPower() float32 {
	return min(1.25-(s.ambient.R+s.ambient.G+s.ambient.B)/3, 1) * 0.75
}
