package nav

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game/vec"
)

// chase walks as an enemy does until it touches a target, and returns how far that was.
func chase(f *Flow, w *Walls, at vec.V, targets []vec.V, radius, speed float32) (end vec.V, walked float32, arrived bool) {
	for ; walked < 40_000; walked += speed {
		nearest := slices.MinFunc(targets, func(a, b vec.V) int { return int(a.Sub(at).Len2() - b.Sub(at).Len2()) })
		if at.Within(nearest, radius+speed) {
			return at, walked, true
		}
		direction, needed := f.Detour(at)
		if !needed {
			direction = nearest.Sub(at).Unit()
		}
		at = w.Slide(at, at.Add(direction.Scale(speed)), radius)
	}
	return at, walked, false
}

func wantArrivals(t rapid.TB, s scene) {
	flow, targets := Flow{Radius: s.radius}, make([]vec.V, 1+s.IntN(3))
	for i := range targets {
		targets[i] = s.somewhere()
	}
	flow.Aim(s.Walls, targets)
	for range 10 {
		// A flow also serves bodies that are smaller than it allows for.
		from, radius := s.somewhere(), max(6, s.radius*[]float32{1, 1, 0.6}[s.IntN(3)])
		if end, _, arrived := chase(&flow, s.Walls, from, targets, radius, 1+5*s.Float32()); !arrived {
			t.Fatalf("a body of radius %v from %v is stuck at %v on the way to %v", radius, from, end, targets)
		}
	}
}

func TestFlowAlwaysArrives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { wantArrivals(t, drawScene(t)) })
}

func TestFlowIsNearlyAsShortAsAPath(t *testing.T) {
	var byFlow, byPath float32
	rapid.Check(t, func(t *rapid.T) {
		s := drawScene(t)
		flow, from, targets := Flow{Radius: s.radius}, s.somewhere(), []vec.V{s.somewhere()}
		flow.Aim(s.Walls, targets)
		_, walked, _ := chase(&flow, s.Walls, from, targets, s.radius, 2)
		path, _ := new(Finder).Path(s.Walls, from, targets[0], s.radius, nil)
		byFlow, byPath = byFlow+walked+s.radius, byPath+length(from, path)
	})
	t.Logf("flow ÷ path = %.3f", byFlow/byPath)
	if byFlow > 1.1*byPath || byPath > 1.1*byFlow {
		t.Fail()
	}
}

func TestDetourIsNeededOnlyBehindWalls(t *testing.T) {
	var flow Flow
	if _, needed := flow.Detour(vec.V{}); needed {
		t.Error("the zero flow has a detour")
	}
	flow.Aim(cellar.walls(), []vec.V{cellar.at(8, 3.5)})
	if _, needed := flow.Detour(cellar.at(6.8, 1.7)); needed {
		t.Error("a detour in plain sight")
	}
	if direction, needed := flow.Detour(cellar.at(4.4, 3.5)); !needed || abs(direction.Y) < 0.5 {
		t.Errorf("behind the pillar the direction is %v", direction)
	}
	if _, needed := flow.Detour(cellar.at(7.5, 8)); needed {
		t.Error("a detour out of a sealed pocket")
	}
}

func TestResultsDoNotDependOnEarlierCalls(t *testing.T) {
	var used Flow
	var worn Finder
	rapid.Check(t, func(t *rapid.T) {
		s := drawScene(t)
		used.Radius = s.radius
		targets := []vec.V{s.anywhere(s.Rand), s.anywhere(s.Rand)}[:1+s.IntN(2)]
		for range 10 {
			targets[0] = targets[0].Add(vec.Polar(s.Float32()*vec.Turn, 9))
			used.Aim(s.Walls, targets)
		}
		fresh, twin := Flow{Radius: s.radius}, s.walls()
		fresh.Aim(twin, targets)
		for range 20 {
			at := s.anywhere(s.Rand)
			got, _ := used.Detour(at)
			want, _ := fresh.Detour(at)
			gotPath, _ := worn.Path(s.Walls, at, targets[0], s.radius, nil)
			wantPath, _ := new(Finder).Path(twin, at, targets[0], s.radius, nil)
			if got != want || !slices.Equal(gotPath, wantPath) {
				t.Fatalf("at %v: got %v and %v, want %v and %v", at, got, gotPath, want, wantPath)
			}
		}
	})
}

// These scenes have bodies that scrape a wall, or step over a room's corner, where two ways meet.
func TestFlowArrivesInHardScenes(t *testing.T) {
	for _, seed := range []uint64{791, 1201, 1820, 1913, 5076, 11502, 17002} {
		wantArrivals(t, newScene(seed))
	}
}
