package nav

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game/vec"
)

const tolerance = 2 * skin

var cellar = drawn(32, `
	##########
	#........#
	#........#
	#....#...#
	#........#
	#........#
	#....#####
	#....#...#
	#....#...#
	##########`)

func TestBlockedAndSightAgreeWithGeometry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawScene(t)
		for range 10 {
			from := s.anywhere(s.Rand)
			if gap := s.gap(from); abs(gap-s.radius) > tolerance && s.Blocked(from, s.radius) != (gap < s.radius) {
				t.Fatalf("Blocked is wrong at %v, %v from a wall", from, gap)
			}
			way, least := vec.Polar(s.Float32()*vec.Turn, s.Float32()*200), float32(vec.Far)
			for i := range 101 {
				least = min(least, s.gap(from.Add(way.Scale(float32(i)/100))))
			}
			if abs(least-s.radius) > 1 && s.Sight(from, from.Add(way), s.radius) != (least > s.radius) {
				t.Fatalf("Sight is wrong from %v along %v, %v from a wall", from, way, least)
			}
		}
	})
}

func TestSlideNeverEndsInAWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawScene(t)
		at := s.anywhere(s.Rand)
		for range 100 {
			to := at.Add(vec.Polar(s.Float32()*vec.Turn, []float32{0, 3, 20, 500}[s.IntN(4)]*s.Float32()))
			next := s.Slide(at, to, s.radius)
			if gap := s.gap(next); gap < s.radius-tolerance {
				t.Fatalf("from %v towards %v, it ends %v from a wall", at, to, gap)
			}
			if s.Sight(at, to, s.radius+tolerance) && !next.Within(to, 0.01) {
				t.Fatalf("from %v with a free way to %v, it ends at %v", at, to, next)
			}
			at = next
		}
	})
}

func TestSlideNeverTunnels(t *testing.T) {
	w := cellar.walls()
	rapid.Check(t, func(t *rapid.T) {
		radius := rapid.Float32Range(0, 31).Draw(t, "radius")
		at := cellar.at(7.5, 8)
		for range 20 {
			step := vec.Polar(rapid.Float32Range(0, 7).Draw(t, "angle"), rapid.SampledFrom([]float32{5, 40, 1e3, 1e9}).Draw(t, "length"))
			at = w.Slide(at, at.Add(step), radius)
			if at != at.Clamp(cellar.at(6, 7), cellar.at(9, 9)) {
				t.Fatalf("it left its cell, for %v", at)
			}
		}
	})
}

func TestSlideGlides(t *testing.T) {
	w := cellar.walls()
	if got, want := w.Slide(cellar.at(2, 2), cellar.at(6, -2), 16), cellar.at(6, 1.5); !got.Within(want, 0.1) {
		t.Errorf("along a wall it got to %v, want %v", got, want)
	}
	at := cellar.at(3, 2.9)
	for range 80 {
		at = w.Slide(at, at.Add(vec.V{X: 2}), 12)
	}
	if at.X < cellar.at(7, 0).X {
		t.Errorf("it is caught on a corner, at %v", at)
	}
}

func TestFree(t *testing.T) {
	w := cellar.walls()
	for name, c := range map[string]struct{ at, want vec.V }{
		"open ground":      {cellar.at(2.2, 2.1), cellar.at(2.2, 2.1)},
		"touching a wall":  {cellar.at(1.1, 2.1), cellar.at(1.25, 2.1)},
		"in a wall":        {cellar.at(0.5, 2.5), cellar.at(1.25, 2.5)},
		"a sealed pocket":  {cellar.at(8.5, 7.5), cellar.at(8.5, 5.75)},
		"outside the wall": {cellar.at(-300, 2.5), cellar.at(1.25, 2.5)},
	} {
		if got := w.Free(c.at, 8); !got.Within(c.want, 0.5) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		s := drawScene(t)
		if at := s.somewhere(); s.gap(at) < s.radius-tolerance || s.Free(at, s.radius) != at {
			t.Fatalf("%v is not free", at)
		}
	})
}

func TestOddArguments(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	full := drawn(16, "## ##")
	for _, w := range []*Walls{nil, cellar.walls(), full.walls(), NewWalls(vec.V{}, 0, 0, 0, nil)} {
		places := []vec.V{{}, {X: nan, Y: nan}, {X: inf, Y: -inf}, {X: -1e30, Y: 3}, {X: 9e5, Y: 9e5}}
		for _, radius := range []float32{nan, -1, 0, 12, 1e9} {
			flow, finder := Flow{Radius: radius}, Finder{}
			for _, a := range places {
				flow.Aim(w, []vec.V{a})
				w.Blocked(a, radius)
				w.Free(a, radius)
				for _, b := range places {
					w.Slide(a, b, radius)
					finder.Path(w, a, b, radius, nil)
					if direction, _ := flow.Detour(b); !(direction.Len() < 1.01) {
						t.Errorf("from %v to %v the direction is %v", b, a, direction)
					}
				}
			}
		}
	}
}
