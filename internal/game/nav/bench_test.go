package nav

import (
	"math/rand/v2"
	"testing"

	"duskward/internal/game/vec"
)

// stage is 128×128 tiles with 300 obstacles, and places in it that pass a test.
func stage(cell float32, keep func(*Walls, vec.V) bool) (*Walls, *[1024]vec.V) {
	r := rand.New(rand.NewPCG(1, 2))
	tiles := rubble(r, 32, 128, 300)
	p := newPlan(cell, int(128*32/cell))
	for i := range p.solid {
		p.solid[i] = tiles.solid[i/p.side*128/p.side*128+i%p.side*128/p.side]
	}
	w, places := p.walls(), new([1024]vec.V)
	for i := 0; i < len(places); {
		places[i] = w.Free(p.anywhere(r), 12)
		if keep == nil || keep(w, places[i]) {
			i++
		}
	}
	return w, places
}

func onStage(b *testing.B, keep func(*Walls, vec.V) bool, run func(b *testing.B, w *Walls, places *[1024]vec.V)) {
	for name, cell := range map[string]float32{"cell16": 16, "cell32": 32} {
		w, places := stage(cell, keep)
		b.Run(name, func(b *testing.B) { run(b, w, places) })
	}
}

var sink vec.V

func benchmarkSlide(b *testing.B, w *Walls, places *[1024]vec.V) {
	for i := range b.N {
		at := places[i&1023]
		sink = w.Slide(at, at.Add(vec.V{X: 1.5, Y: 1}), 12)
	}
}

func BenchmarkSlideInTheOpen(b *testing.B) {
	onStage(b, func(w *Walls, at vec.V) bool { return !w.Blocked(at, 64) }, benchmarkSlide)
}

func BenchmarkSlideAlongWalls(b *testing.B) {
	onStage(b, func(w *Walls, at vec.V) bool { return w.Blocked(at, 13) }, benchmarkSlide)
}

func benchmarkDetour(b *testing.B, w *Walls, places *[1024]vec.V) {
	var flow Flow
	flow.Aim(w, []vec.V{w.Free(vec.V{}, 40)})
	b.ResetTimer()
	for i := range b.N {
		sink, _ = flow.Detour(places[i&1023])
	}
}

func BenchmarkDetourInSight(b *testing.B) {
	onStage(b, func(w *Walls, at vec.V) bool { return w.Sight(at, w.Free(vec.V{}, 40), 32) }, benchmarkDetour)
}

func BenchmarkDetourBehindWalls(b *testing.B) {
	onStage(b, func(w *Walls, at vec.V) bool { return !w.Sight(at, w.Free(vec.V{}, 40), 8) }, benchmarkDetour)
}

func BenchmarkAim(b *testing.B) {
	onStage(b, nil, func(b *testing.B, w *Walls, places *[1024]vec.V) {
		var flow Flow
		for i := range b.N {
			flow.Aim(w, places[i&1023:][:1])
		}
	})
}

func BenchmarkPath(b *testing.B) {
	onStage(b, nil, func(b *testing.B, w *Walls, places *[1024]vec.V) {
		var finder Finder
		var path []vec.V
		for i := range b.N {
			path, _ = finder.Path(w, places[i&1023], places[(i+1)&1023], 12, path)
		}
	})
}

func BenchmarkSight(b *testing.B) {
	onStage(b, nil, func(b *testing.B, w *Walls, places *[1024]vec.V) {
		for i := range b.N {
			w.Sight(places[i&1023], places[i&1023].Add(vec.V{X: 400, Y: 300}), 12)
		}
	})
}

func BenchmarkFree(b *testing.B) {
	besideAWall := func(w *Walls, at vec.V) bool { return w.Blocked(at.Add(vec.V{X: 30}), 12) }
	onStage(b, besideAWall, func(b *testing.B, w *Walls, places *[1024]vec.V) {
		for i := range b.N {
			sink = w.Free(places[i&1023].Add(vec.V{X: 30}), 12)
		}
	})
}

func BenchmarkNewWallsOfTheLargestSize(b *testing.B) {
	p := rubble(rand.New(rand.NewPCG(1, 2)), 16, 1024, 2000)
	for b.Loop() {
		p.walls().meshFor(bodyRadius(8))
	}
}

func TestSteadyStateAllocatesNothing(t *testing.T) {
	w, places := stage(32, nil)
	var flow Flow
	var finder Finder
	var path []vec.V
	if allocations := testing.AllocsPerRun(1, func() {
		for i, at := range places[:50] {
			flow.Aim(w, places[i+1:][:2])
			flow.Detour(at)
			w.Free(w.Slide(at, places[i+1], 12).Add(vec.V{X: 30}), 12)
			path, _ = finder.Path(w, at, places[i+1], 12, path)
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
