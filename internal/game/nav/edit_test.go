package nav

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game/vec"
)

func (p *plan) toEdit(original *Walls) *Walls {
	return NewEditable(original, p.corner(), p.cell, p.side, p.side)
}

// edit paints both the plan and its walls.
func (p *plan) edit(w *Walls, area image.Rectangle, solid bool) {
	area = area.Intersect(image.Rect(0, 0, p.side, p.side))
	p.paint(area.Min.X, area.Min.Y, area.Dx(), area.Dy(), solid)
	w.Paint(area, func(i int) bool { return p.solid[i] })
}

func TestWallsEditedStepByStepEqualThoseMadeAtOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawScene(t)
		edited := s.toEdit(s.Walls)
		for range 1 + s.IntN(12) {
			x, y := s.IntN(s.side), s.IntN(s.side)
			s.edit(edited, image.Rect(x, y, x+1+s.IntN(20), y+1+s.IntN(20)), s.IntN(2) == 0)
			if s.IntN(2) == 0 {
				edited.Update()
				edited.meshOf(1 + s.IntN(3))
			}
		}
		edited.Update()
		whole := s.toEdit(s.Walls)
		whole.Paint(image.Rect(0, 0, s.side, s.side), func(i int) bool { return s.plan.solid[i] })
		whole.Update()
		if fresh := s.walls(); fresh != nil && !slices.Equal(edited.clearance, fresh.clearance) {
			t.Fatal("the clearance differs")
		}
		for span := 1; span <= 3; span++ {
			if a, b := edited.meshOf(span), whole.meshOf(span); !slices.Equal(a.rooms, b.rooms) || !slices.Equal(a.doors, b.doors) {
				t.Fatalf("the meshes for bodies %d cells wide differ", span)
			}
		}
	})
}

func TestOnlyTheOriginalWallsMakeSealedPockets(t *testing.T) {
	p := newPlan(16, 40)
	ring := func(w *Walls, x int) {
		p.edit(w, image.Rect(x, 2, x+9, 11), true)
		p.edit(w, image.Rect(x+1, 3, x+8, 10), false)
	}
	ring(p.toEdit(nil), 2)
	w := p.toEdit(p.walls())
	ring(w, 20)
	w.Update()
	if pocket := p.at(6, 6); w.Free(pocket, 14) == pocket {
		t.Error("something may spawn in the map's pocket")
	}
	if pen := p.at(24, 6); w.Free(pen, 14) != pen {
		t.Error("nothing may spawn in the pen that an edit has made")
	}
}

func TestCastStopsAtTheFirstWall(t *testing.T) {
	p := newPlan(16, 40)
	p.paint(25, 0, 1, 40, true)
	p.paint(30, 0, 1, 40, true)
	if end, stopped := p.walls().Cast(vec.V{}, vec.V{X: 9000}); !stopped || end.X < 78 || end.X > 80 {
		t.Errorf("it gets to %v, stopped: %v; want just short of 80", end, stopped)
	}
}
