package nav

import "duskward/internal/game/vec"

// Sight reports whether a circle can go straight from one place to another and meet no wall.
func (w *Walls) Sight(from, to vec.V, radius float32) bool {
	if w == nil {
		return true
	}
	from, to, radius = from.Bounded(), to.Bounded(), bodyRadius(radius)
	length, direction := to.Sub(from).Len(), to.Sub(from).Unit()
	for done := float32(0); done <= length; {
		at := from.Add(direction.Scale(done))
		if spare := w.room(at) - radius; spare >= w.cell/2 {
			done += spare
			continue
		}
		done += 2 * w.cell
		if w.grazes(at, from.Add(direction.Scale(min(done, length))), radius-skin) {
			return false
		}
	}
	return true
}

// Cast returns how far a point gets along a straight line, and whether a wall stops it.
func (w *Walls) Cast(from, to vec.V) (end vec.V, stopped bool) {
	if w.Sight(from, to, minRadius) {
		return to, false
	}
	from, to = from.Bounded(), to.Bounded()
	for !from.Within(to, minRadius/2.0) {
		if middle := from.Add(to).Scale(0.5); w.Sight(from, middle, minRadius) {
			from = middle
		} else {
			to = middle
		}
	}
	return from, true
}

// grazes reports whether a wall is less than reach from a short line.
func (w *Walls) grazes(a, b vec.V, reach float32) bool {
	left, top := w.cellOf(vec.V{X: min(a.X, b.X) - reach, Y: min(a.Y, b.Y) - reach})
	right, bottom := w.cellOf(vec.V{X: max(a.X, b.X) + reach, Y: max(a.Y, b.Y) + reach})
	a, b = a.Sub(w.corner), b.Sub(w.corner)
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			if w.solid[y*w.columns+x] && NearBox(a, b, point(x, y).Scale(w.cell), point(x+1, y+1).Scale(w.cell), reach) {
				return true
			}
		}
	}
	return false
}

// NearBox reports whether the line from a to b comes less than reach from a box.
func NearBox(a, b, low, high vec.V, reach float32) bool {
	limit := reach * reach
	if a.Sub(a.Clamp(low, high)).Len2() < limit || b.Sub(b.Clamp(low, high)).Len2() < limit {
		return true
	}
	across, onOneSide := b.Sub(a).Perp(), 0
	for _, corner := range [...]vec.V{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}} {
		if vec.ToSegment(corner, a, b) < limit {
			return true
		}
		if corner.Sub(a).Dot(across) > 0 {
			onOneSide++
		}
	}
	overlaps := max(a.X, b.X) > low.X && min(a.X, b.X) < high.X && max(a.Y, b.Y) > low.Y && min(a.Y, b.Y) < high.Y
	return overlaps && onOneSide%4 != 0
}
