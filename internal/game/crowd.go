package game

import "duskward/internal/game/vec"

// Crowd looks at the enemies round a place. It returns the direction in which an arc of this width holds the
// most of them, and how many that is.
func (w *World) Crowd(at vec.V, radius, arc float32) (count int, angle float32) {
	var counts [sectors]int
	var sums [sectors]vec.V
	x := &w.index
	if x.stale || len(x.fresh) > maxFresh {
		w.budget.charge(w.Count(ClassEnemy))
		w.reindex()
	}
	x.found = x.grid.Touching(x.found[:0], at, radius)
	w.budget.charge(1 + len(x.found))
	for _, c := range x.found {
		way := c.Pos.Sub(at).Unit()
		sector := sectorOf(way)
		counts[sector], sums[sector] = counts[sector]+1, sums[sector].Add(way)
	}
	width := min(max(int(float32(arc/vec.Turn*sectors)+0.5), 1), sectors)
	var middle vec.V
	for first := range sectors {
		total, sum := 0, vec.V{}
		for i := first; i < first+width; i++ {
			total, sum = total+counts[i%sectors], sum.Add(sums[i%sectors])
		}
		if total > count {
			count, middle = total, sum
		}
	}
	return count, middle.Angle()
}

const sectors = 32

// sectorOf numbers directions round the circle, about evenly, with no arc tangent.
func sectorOf(way vec.V) int {
	span := max(way.X, -way.X) + max(way.Y, -way.Y)
	if span == 0 {
		return 0
	}
	quarters := 1 - way.X/span
	if way.Y < 0 {
		quarters = 4 - quarters
	}
	return int(quarters*(sectors/4)) % sectors
}
