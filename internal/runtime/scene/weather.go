package scene

import (
	"math"

	"duskward/internal/data"
	"duskward/internal/game/rng"
	"duskward/internal/runtime/gfx"
)

// drawFlakes draws the weather. Each flake's place follows from its number and the time.
// Banks of fog lie beneath all that stands, and are as dark as the night, so that they neither hide silhouettes nor pass for light.
func (s *Scene) drawFlakes(banks bool) {
	const smallestBank = 64
	weather := s.bundle.Content.Weather.Get(s.world.Weather)
	if weather == nil || banks != (min(weather.Flakes.Size[0], weather.Flakes.Size[1]) >= smallestBank) {
		return
	}
	f, region := &weather.Flakes, s.atlas.White
	color := f.Color
	if f.Picture != "" {
		region = s.picture(f.Picture)
	}
	if banks {
		color = gfx.Times(color, s.ambient)
	}
	s.batch.Begin(s.canvas, gfx.SmoothPaint)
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
			place(y, f.Velocity[1]*pace, s.camera.corner.Y, s.height, f.Size[1], cos/2), f.Size[0], f.Size[1], color)
	}
}
