package scene

import (
	"math"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

type camera struct {
	// last is where it was a tick ago.
	pos, last vec.V
	// aim is where a script has pointed it, for aimLeft more seconds.
	aim     vec.V
	aimLeft float32
	// The shake falls from shake to nothing as shakeLeft runs out. jolt is this tick's offset.
	shake, shakeLeft, shakeSeconds float32
	jolt                           vec.V
	// corner is the top left of the canvas, in whole art pixels of the world.
	corner vec.V
}

func (c *camera) strength() float32 {
	if c.shakeLeft <= 0 {
		return 0
	}
	return c.shake * c.shakeLeft / c.shakeSeconds
}

// startShake lets the stronger of two shakes go on.
func (c *camera) startShake(distance, seconds float32) {
	if distance > c.strength() && seconds > 0 {
		c.shake, c.shakeLeft, c.shakeSeconds = distance, seconds, seconds
	}
}

func (s *Scene) moveCamera() {
	c := &s.camera
	target := s.world.ViewCentre()
	c.last = c.pos
	c.aimLeft -= game.Dt
	if c.aimLeft > 0 {
		target = c.aim
	}
	c.pos = c.pos.Add(target.Sub(c.pos).Scale(game.Dt / max(s.feel.CameraSeconds, game.Dt)))
	c.shakeLeft -= game.Dt
	c.jolt = vec.Polar(s.dice.Between(0, vec.Turn), c.strength()*s.bundle.Content.Settings.Shake)
}

// frameCamera rounds the camera's lag, not its place, so that the player does not shimmer.
func (s *Scene) frameCamera() {
	c, centre := &s.camera, s.placeOf(s.world.Players[0].ID, s.world.ViewCentre())
	pos := c.pos.Add(c.last.Sub(c.pos).Scale(s.pace.behind))
	c.corner = pixels(centre).Add(pixels(pos.Sub(centre).Add(c.jolt))).Sub(s.middle())
}

func round(n float32) float32 { return float32(math.Floor(float64(n) + 0.5)) }

// pixels turns world units into whole art pixels.
func pixels(v vec.V) vec.V {
	return vec.V{X: round(v.X / data.UnitsPerPixel), Y: round(v.Y / data.UnitsPerPixel)}
}

// onCanvas returns the pixel that a place in the world is drawn at.
func (s *Scene) onCanvas(pos vec.V) vec.V { return pixels(pos).Sub(s.camera.corner) }
