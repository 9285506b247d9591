package nav

import (
	"duskward/internal/game/vec"
)

const (
	// maxPushes is enough for a corner. A body that needs more is in a gap too narrow for it.
	maxPushes = 4
	// maxStrides bounds the work of one absurdly long step, which then ends early.
	maxStrides = 1 << 14
)

// Slide returns where a circle ends that moves from one place towards another, gliding along
// the walls that it meets. One that starts in a wall comes out at the nearest free place.
func (w *Walls) Slide(from, to vec.V, radius float32) vec.V {
	if w == nil {
		return to
	}
	// This is room, without the cost of finding the nearest cell for a place off the grid.
	x, y := uint(int((to.X-w.corner.X)*w.perCell)), uint(int((to.Y-w.corner.Y)*w.perCell))
	spare := float32(2 * MaxRadius) // the margin is at least this wide
	if x < uint(w.columns) && y < uint(w.rows) {
		spare = float32(w.clearance[y*uint(w.columns)+x])
	}
	spare -= radius
	if spare > 0 && to.Sub(from).Len2() < spare*spare {
		return to
	}
	return w.slide(from.Bounded(), to.Bounded(), bodyRadius(radius))
}

// slide goes in strides too short to carry the middle of the body into a wall.
func (w *Walls) slide(at, to vec.V, radius float32) vec.V {
	way := to.Sub(at)
	left := way.Len()
	direction := way.Unit()
	if left > radius/2 && w.Blocked(at, radius) {
		return w.escape(at, radius)
	}
	for range maxStrides {
		stride := min(left, max(radius/2, w.room(at)-radius))
		left -= stride
		// Counting back from the end keeps rounding from adding up.
		want := to.Sub(direction.Scale(left))
		next, fits := w.pushOut(want, radius)
		switch {
		case !fits && w.Blocked(at, radius):
			return w.escape(at, radius)
		case !fits:
			return at
		case left <= 0 || next == at:
			return next
		}
		at, to = next, to.Add(next.Sub(want))
	}
	return at
}

// pushOut moves a circle that overlaps walls until it only touches them, if that is a short way.
func (w *Walls) pushOut(from vec.V, radius float32) (vec.V, bool) {
	at := from
	for range maxPushes {
		away, found := w.nearest(at, radius-skin)
		if !found {
			return at, at.Within(from, radius)
		}
		depth := away.Len()
		if depth == 0 {
			break
		}
		at = at.Add(away.Scale(radius/depth - 1))
	}
	return from, false
}

func (w *Walls) escape(at vec.V, radius float32) vec.V {
	if out, fits := w.pushOut(at, radius); fits {
		return out
	}
	return w.Free(at, radius)
}
