package runtime

import (
	"reflect"
	"testing"

	"duskward/internal/game/vec"
	"duskward/internal/ui"
)

func TestTouchesBetweenTwoFramesAreNotLost(t *testing.T) {
	var all touches
	here, there := vec.V{X: 1}, vec.V{X: 200}
	all.move(0, here) // a tap
	all.end(0, here, false)
	all.move(0, here) // a flick, under the same id
	all.end(0, there, false)
	all.move(0, there) // one that the browser takes away
	all.end(0, there, true)
	all.move(0, here) // one that stays
	for i, want := range [][]ui.Finger{
		{{ID: 1, At: here}, {ID: 2, At: here}, {ID: 3, At: there}, {ID: 4, At: here}},
		{{ID: 2, At: there}, {ID: 3, At: there, Cancelled: true}, {ID: 4, At: here}},
		{{ID: 4, At: here}},
	} {
		if got := all.frame(); !reflect.DeepEqual(got, want) {
			t.Errorf("frame %d has %v, want %v", i, got, want)
		}
	}
}
