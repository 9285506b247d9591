package scene

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// pointer is something to point at while it is off screen.
type pointer struct {
	pos    vec.V
	sprite *data.Sprite
	rank   int
}

// A higher rank is drawn over a lower one. Each has its own limit.
const (
	atNeighbour = iota
	atGoal
	atBoss
)

const mostUrgentPointers = 8

func (s *Scene) drawPointers() {
	pointers := slices.DeleteFunc(s.actors.pointers, func(p pointer) bool { return s.beyondView(s.onCanvas(p.pos)) == 0 })
	slices.SortFunc(pointers, func(a, b pointer) int {
		return cmp.Compare(a.pos.Sub(s.camera.pos).Len2(), b.pos.Sub(s.camera.pos).Len2())
	})
	for rank, most := range [...]int{atNeighbour: s.feel.MaxPointers, atGoal: mostUrgentPointers, atBoss: mostUrgentPointers} {
		taken, apart := make([]vec.V, 0, most), s.picture(s.feel.Pictures.Badge).W
		for _, p := range pointers {
			at := s.pointerPlace(p)
			crowds := func(other vec.V) bool { return other.Within(at, apart) }
			if p.rank == rank && len(taken) < most && !slices.ContainsFunc(taken, crowds) {
				s.drawPointer(p, at)
				taken = append(taken, at)
			}
		}
	}
}

func (s *Scene) pointerPlace(p pointer) vec.V {
	centre, m := s.middle(), s.feel.PointerMargins
	to := s.onCanvas(p.pos).Sub(centre)
	at := centre.Add(to.Scale(1 / max(max(to.X, -to.X)/(viewWidth/2-m[0]), to.Y/(viewHeight/2-m[2]), -to.Y/(viewHeight/2-m[1]))))
	return vec.V{X: round(at.X), Y: round(at.Y)}
}

func (s *Scene) drawPointer(p pointer, at vec.V) {
	to := s.onCanvas(p.pos).Sub(s.middle())
	color := s.feel.PointerColor
	if p.rank == atBoss {
		color = s.feel.Threat
	}
	badge, arrow := s.picture(s.feel.Pictures.Badge), s.picture(s.feel.Pictures.Pointer)
	s.batch.Turned(arrow, at.Add(to.Unit().Scale((badge.W+arrow.W)/2-2)), to.Unit(), arrow.W, arrow.H, color)
	s.batch.Turned(badge, at, vec.V{X: 1}, badge.W, badge.H, color)
	if l := s.look(p.sprite, nil); l != nil {
		// A small sprite shows its head at full size; a large one is shrunk to fit.
		const inside, headed = 0.7, 2
		frame, room := l.frames[0], 2*round(badge.W*inside/2)
		if max(frame.W, frame.H) <= headed*room {
			w, h := min(frame.W, room), min(frame.H, room)
			frame = frame.Part(round((frame.W-w)/2), round((frame.H-h)/4), w, h)
		}
		scale := min(room/max(frame.W, frame.H), 1)
		s.batch.Turned(frame, at, vec.V{X: 1}, frame.W*scale, frame.H*scale, l.tint)
	}
}
