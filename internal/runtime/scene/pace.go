package scene

import (
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// pace spreads each tick over the frames that show it. It counts and reads no clock, so the same
// ticks and frames give the same pictures.
type pace struct {
	// ticks counts those since the last frame, and spare is the usual share of frames that come with none.
	ticks, spare float32
	// behind is the share of a tick by which the picture trails the world.
	behind float32
	// moving is set while the world's time passes.
	moving bool
}

// BeginFrame comes before each Draw. It returns the share of a tick by which that frame trails the world,
// which is 0 unless there are more frames than ticks.
func (s *Scene) BeginFrame() float32 {
	const memory, tooFew = 48, 0.08
	p := &s.pace
	p.spare += (max(1-p.ticks, -1) - p.spare) / memory
	p.behind = vec.Clamp(p.behind+p.ticks-(1-p.spare), 0, 1)
	if !p.moving || p.spare < tooFew {
		p.behind = 0
	}
	p.ticks = 0
	return p.behind
}

// place returns where a body is in this frame.
func (s *Scene) place(body *game.Body) vec.V {
	if body.Class == game.ClassBreakable {
		return body.Pos
	}
	return game.Between(body.Last, body.Pos, s.pace.behind)
}

// placeOf is place for any entity, or something that goes with it.
func (s *Scene) placeOf(id game.ID, pos vec.V) vec.V {
	if s.pace.behind == 0 {
		return pos
	}
	return pos.Sub(s.world.Stride(id).Scale(s.pace.behind))
}

// lateness is how many seconds the picture trails the world.
func (s *Scene) lateness() float32 { return s.pace.behind * game.Dt }
