package scene

import (
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
	"duskward/internal/runtime/gfx"
)

// blaze is the light of an attack that has rays, such as the lantern's beam.
type blaze struct {
	game.Light
	weapon string
	rays   *data.Rays
	// turned is the angle that it has swung by in the last tick.
	turned float32
	// age and left are in seconds. left goes below 0 while it glows on.
	age, left float32
}

// cinder is an enemy that is burning away.
type cinder struct {
	life
	pos, drift vec.V
	look       *look
	guise      *gfx.Region
}

const maxBlazes = 16

// followBlazes takes the blazes from the world's shots, and keeps those that have just ended.
func (s *Scene) followBlazes(seconds float32) {
	e := &s.effects
	for i := range e.blazes {
		b := &e.blazes[i]
		b.age, b.left, b.turned = b.age+seconds, min(b.left, 0)-seconds, 0
	}
	s.world.EachShot(func(body *game.Body, shot *game.Shot, def *data.Weapon) {
		if def.Rays == nil || s.world.Outcome != game.Running {
			return
		}
		now := blaze{
			Light: s.world.ShotLight(body, shot, def), weapon: def.ID, rays: def.Rays,
			age: float32(shot.Age) * game.Dt, left: float32(max(shot.Life-shot.Age, 1)) * game.Dt,
		}
		if i := slices.IndexFunc(e.blazes, func(b blaze) bool { return b.ID == body.ID }); i >= 0 {
			before := e.blazes[i].Heading
			now.turned = vec.V{X: before.Dot(now.Heading), Y: before.Perp().Dot(now.Heading)}.Angle()
			e.blazes[i] = now
		} else if len(e.blazes) < maxBlazes && now.Radius > 0 {
			e.blazes = append(e.blazes, now)
		}
	})
	e.blazes = slices.DeleteFunc(e.blazes, func(b blaze) bool { return b.left <= -b.rays.CloseSeconds })
}

// blazeAt returns a blaze that is on, and covers a place.
func (s *Scene) blazeAt(pos vec.V) *blaze {
	for i := range s.effects.blazes {
		if b := &s.effects.blazes[i]; b.left >= -game.Dt && b.Covers(pos) {
			return b
		}
	}
	return nil
}

// scorches reports whether a hit is one of a blaze's thousands, which show no numbers or sparks.
func (s *Scene) scorches(hit *game.Event) bool {
	return slices.ContainsFunc(s.effects.blazes, func(b blaze) bool { return b.weapon == hit.Name }) &&
		!slices.Contains(s.world.Bosses(), hit.Subject)
}

// burn reports whether an enemy has died in a blaze, and then lets it burn away.
func (s *Scene) burn(victim *look, at vec.V) bool {
	b, e := s.blazeAt(at), &s.effects
	if b == nil || b.rays.BurnSeconds == 0 || victim == nil {
		return false
	}
	if len(e.cinders) < s.feel.MaxParticles {
		drift := at.Sub(b.Pos).Unit().Scale(s.dice.Between(20, 70)).Add(vec.V{Y: s.dice.Between(-50, -10)})
		e.cinders = append(e.cinders, cinder{life{span: b.rays.BurnSeconds * s.dice.Between(0.4, 1)}, at, drift, victim, s.flared(victim, b.rays)})
	}
	return true
}

// drawCinders shows each as the enemy, eaten away from its feet up.
func (s *Scene) drawCinders() {
	for i := range s.effects.cinders {
		c := &s.effects.cinders[i]
		l, gone := c.look, 2*c.share()
		at := s.onCanvas(c.pos.Add(c.drift.Scale(gone * gone / 4)))
		if gone < 1 && s.presence(at) > 0 {
			frame := l.inGuise(&l.frames[0], c.guise)
			frame.H = round(frame.H * (1 - gone))
			heat := 1.1 - gone
			s.batch.Quad(frame, at.X-round(l.anchor.X*l.scale), at.Y-round(l.anchor.Y*l.scale), frame.W*l.scale, frame.H*l.scale,
				data.Color{R: heat + 0.3, G: heat * heat, B: heat * heat * heat, A: 1})
		}
	}
}

// drawEmbers shows the spark that is left of each cinder, which cools as it flies.
func (s *Scene) drawEmbers() {
	for i := range s.effects.cinders {
		c := &s.effects.cinders[i]
		share := max(c.age-s.lateness(), 0) / c.span
		at, size := s.onCanvas(c.pos.Add(c.drift.Scale(share*share))), 2-round(share)
		s.fill(at.X, at.Y, size, size, gfx.Faded(gfx.Mix(s.feel.Embers[0], s.feel.Embers[1], share), min(4*(1-share), 1)))
	}
}

// cone is a blaze in this frame, on the canvas.
type cone struct {
	*blaze
	at           vec.V
	angle, reach float32
	seconds      float32
	// opened goes from 0 to 1 as its front travels. heat is 1 while it is at full strength.
	opened, heat float32
}

func (s *Scene) coneOf(b *blaze) cone {
	c := cone{
		blaze: b, at: s.onCanvas(s.placeOf(b.ID, b.Pos)), angle: b.Heading.Angle() - b.turned*s.pace.behind,
		reach: b.Radius / data.UnitsPerPixel, seconds: max(b.age-s.lateness(), 0),
	}
	c.opened = min(c.seconds/b.rays.OpenSeconds, 1)
	c.heat = vec.Clamp((b.left+s.lateness())/b.rays.CloseSeconds/2+0.5, 0, 1)
	return c
}

// wedge draws a shaft from the tip of a cone. Its middle and width are shares of the cone's arc, and its length of the reach.
func (s *Scene) wedge(c *cone, middle, width, length float32, near, far data.Color) {
	low, high := max(middle-width/2, -0.5), min(middle+width/2, 0.5)
	s.fan(c.at, c.angle+c.Arc*(low+high)/2, c.Arc*(high-low), c.reach*length, near, far)
}

// eachShaft gives the place of each ray, which follows from its number and the time.
func (c *cone) eachShaft(draw func(middle, width float32)) {
	dice := rng.New(uint64(c.ID), "")
	for i := range c.rays.Count {
		swing := float32(math.Sin(float64(c.seconds*dice.Between(2, 6) + dice.Between(0, vec.Turn))))
		middle := ((float32(i)+0.5+swing*0.6)/float32(c.rays.Count) - 0.5) * 0.94
		draw(middle, dice.Between(0.2, 0.55)/float32(c.rays.Count))
	}
}

// dyingDown returns what is left of a strength of lit ground. At the end of a blaze, that is as much as at any light's edge.
func (s *Scene) dyingDown(c *cone, strength float32) float32 {
	edge := s.feel.Lighting.Edge
	return edge + (strength-edge)*max(2*c.heat-1, 0)
}

// lightBlazes adds their cores and rays to the lit ground, within what is lit already.
func (s *Scene) lightBlazes() {
	for i := range s.effects.blazes {
		c := s.coneOf(&s.effects.blazes[i])
		if c.left <= 0 || !s.world.Shines(&c.Light.Light) {
			continue
		}
		level := func(n float32) data.Color {
			return s.poolColor(c.Color, s.dyingDown(&c, n))
		}
		s.wedge(&c, 0, 1, 1, level(0.8), level(0.42))
		s.wedge(&c, 0, 0.22, c.opened, level(1), level(0.72))
		c.eachShaft(func(middle, width float32) { s.wedge(&c, middle, width, c.opened, level(1), level(0.6)) })
	}
}

// drawBlazes draws the light that hangs in the air. It thins out soon, so that enemies can be seen through it.
func (s *Scene) drawBlazes() {
	settings := &s.bundle.Content.Settings
	for i := range s.effects.blazes {
		c := s.coneOf(&s.effects.blazes[i])
		strength := c.heat * c.heat * settings.EffectOpacity
		core, tint := gfx.Faded(c.rays.Core, strength), gfx.Faded(c.Color, strength)
		none := gfx.Faded(tint, 0)
		if snap := 1 - c.seconds/(2*c.rays.OpenSeconds); snap > 0 && settings.Flashes {
			s.wedge(&c, 0, 1, c.opened, gfx.Faded(core, snap), gfx.Faded(tint, snap*0.35))
			s.drawFront(&c, gfx.Faded(core, min(2*snap, 1)))
		}
		c.eachShaft(func(middle, width float32) { s.wedge(&c, middle, width, c.opened, gfx.Faded(tint, 0.4), none) })
		if c.left <= 0 {
			s.wedge(&c, 0, 1, 1, gfx.Faded(c.Color, c.heat), none)
		}
		s.wedge(&c, 0, 1, 0.3*c.opened, gfx.Faded(tint, 0.5), none)
		s.wedge(&c, 0, 0.3*c.heat, 0.6*c.opened, gfx.Faded(core, 0.7), none)
		s.wedge(&c, 0, 0.08*c.heat, 0.9*c.opened, core, none)
		size := 56 * c.heat
		s.batch.Quad(s.looks.glow, c.at.X-size/2, c.at.Y-size/2, size, size, core)
		s.drawMotes(&c, core)
	}
}

// drawFront draws the line that runs out along a cone as it opens.
func (s *Scene) drawFront(c *cone, color data.Color) {
	const sides, depth = 24, 0.12
	none, reach := gfx.Faded(color, 0), c.reach*c.opened
	for i := float32(0); i < sides; i++ {
		from, to := vec.Polar(c.angle+c.Arc*(i/sides-0.5), reach), vec.Polar(c.angle+c.Arc*((i+1)/sides-0.5), reach)
		s.batch.Blend(&s.atlas.White, [4]vec.V{c.at.Add(from), c.at.Add(to), c.at.Add(from.Scale(1 - depth)), c.at.Add(to.Scale(1 - depth))},
			[4]data.Color{color, color, none, none})
	}
}

func (s *Scene) drawMotes(c *cone, color data.Color) {
	dice := rng.New(uint64(c.ID), "motes")
	for range c.rays.Motes {
		way, pace := vec.Polar(c.angle+c.Arc*dice.Between(-0.48, 0.48), 1), dice.Between(0.3, 1.4)
		out := vec.Sqrt(wrap(dice.Between(0, 1)+c.seconds*pace, 1))
		at := c.at.Add(way.Scale(out * c.reach * c.opened))
		s.batch.Turned(s.atlas.White, at, way, 1+4*pace*pace, 1, gfx.Faded(color, min(5*(1-out), 1)))
	}
}
