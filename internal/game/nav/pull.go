package nav

import "duskward/internal/game/vec"

// lookAhead is how many points in a row may be out of sight before the rest are taken to be.
const lookAhead = 4

// pullTight appends to path those of the points that a body cannot cut, as a string that is
// pulled at both ends touches only the corners.
func (w *Walls) pullTight(from vec.V, points []vec.V, radius float32, path []vec.V) []vec.V {
	at := from
	for next := 0; next < len(points); next++ {
		for i := next + 1; i < len(points) && i <= next+lookAhead; i++ {
			if w.Sight(at, points[i], radius) {
				next = i
			}
		}
		at = points[next]
		path = append(path, at)
	}
	// A turn may still lie wide of its corner: draw it in along each of its two lines.
	at = from
	for i := range len(path) - 1 {
		path[i] = w.drawIn(path[i], at, path[i+1], radius)
		path[i] = w.drawIn(path[i], path[i+1], at, radius)
		at = path[i]
	}
	return path
}

// drawIn moves a turn towards one of its neighbours while the other stays in sight.
func (w *Walls) drawIn(turn, towards, other vec.V, radius float32) vec.V {
	for step := towards.Sub(turn).Scale(0.5); step.Len2() > w.cell*w.cell/4; step = step.Scale(0.5) {
		if closer := turn.Add(step); w.Sight(closer, other, radius) {
			turn = closer
		}
	}
	return turn
}
