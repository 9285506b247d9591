package widget

import (
	"math"
	"testing"
)

func TestAPlaceAndASizeComeFromValues(t *testing.T) {
	s := newStage(t, `pin = { repeat = "m:pins", offset = [10, 10], size = [6, 6], `+
		`across = "x", down = "y", width = "m:width", height = "tall" }`,
		Values{"m:width": 40.0, "m:pins": []Values{
			{"x": 100.0, "y": -4.0, "tall": 20}, {"tall": 0.0}, {"x": 1e300, "y": math.NaN(), "tall": -5.0}, {"x": "far", "tall": true},
		}})
	wanted := []Rect{{110, 6, 40, 20}, {10, 10, 40, 0}, {10010, 10, 40, 0}, {10, 10, 40, 6}}
	pins := s.page().root.children
	if len(pins) != len(wanted) {
		t.Fatalf("there are %d pins", len(pins))
	}
	for i, pin := range pins {
		got := pin.Rect
		got.H = snap(got.H)
		if got != wanted[i] {
			t.Errorf("pin %d is at %v, want %v", i, got, wanted[i])
		}
	}
}
