package runtime

import (
	"slices"

	"duskward/internal/game/vec"
	"duskward/internal/ui"
)

// touches turns a browser's touch events into the fingers of each frame. However short a touch is, one frame has it
// where it landed, and one where it lifted.
type touches struct {
	all   []*touch
	count int
}

type touch struct {
	// now is what is known of it, and given what the last frame got, or else the next will.
	now, given ui.Finger
	// system is the browser's id for it, which a later touch may have too.
	system      int
	seen, ended bool
}

// move notes that a touch has begun or moved.
func (t *touches) move(system int, to vec.V) *touch {
	i := slices.IndexFunc(t.all, func(known *touch) bool { return known.system == system && !known.ended })
	if i < 0 {
		t.count++
		finger := ui.Finger{ID: t.count, At: to}
		i, t.all = len(t.all), append(t.all, &touch{now: finger, given: finger, system: system})
	}
	t.all[i].now.At = to
	return t.all[i]
}

func (t *touches) end(system int, at vec.V, cancelled bool) {
	ended := t.move(system, at)
	ended.ended, ended.now.Cancelled = true, cancelled
}

// frame returns the fingers for the next frame.
func (t *touches) frame() (fingers []ui.Finger) {
	t.all = slices.DeleteFunc(t.all, func(known *touch) bool { return known.ended && known.seen && known.given == known.now })
	for _, known := range t.all {
		if known.seen {
			known.given = known.now
		}
		known.seen, fingers = true, append(fingers, known.given)
	}
	return fingers
}
