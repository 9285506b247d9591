package nav

import (
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game/vec"
)

func length(from vec.V, path []vec.V) (sum float32) {
	for _, to := range path {
		sum, from = sum+to.Sub(from).Len(), to
	}
	return sum
}

func TestPathAlwaysArrives(t *testing.T) {
	var finder Finder
	rapid.Check(t, func(t *rapid.T) {
		s := drawScene(t)
		for range 5 {
			at, to := s.somewhere(), s.somewhere()
			path, reached := finder.Path(s.Walls, at, to, s.radius, nil)
			if !reached || path[len(path)-1] != to {
				t.Fatalf("no way from %v to %v: %v", at, to, path)
			}
			for _, next := range path {
				for steps := 2*at.Sub(next).Len()/4 + 10; !at.Within(next, 1); steps-- {
					at = s.Slide(at, at.Add(next.Sub(at).Limit(4)), s.radius)
					if steps < 0 {
						t.Fatalf("stuck at %v on the way to %v in %v", at, next, path)
					}
				}
			}
		}
	})
}

func TestPathIsPulledTight(t *testing.T) {
	from, to := cellar.at(2, 8), cellar.at(8, 5)
	path, reached := new(Finder).Path(cellar.walls(), from, to, 12, nil)
	if !reached || len(path) != 2 || length(from, path) > 1.1*to.Sub(from).Len() {
		t.Errorf("got %v, of length %v", path, length(from, path))
	}
}

func TestPathToASealedPocketEndsBesideIt(t *testing.T) {
	path, reached := new(Finder).Path(cellar.walls(), cellar.at(2, 2), cellar.at(8.5, 7.5), 8, nil)
	if reached || !path[len(path)-1].Within(cellar.at(8.5, 5.75), 1) {
		t.Errorf("got %v, %v", path, reached)
	}
}
