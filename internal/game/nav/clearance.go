package nav

import (
	"math"

	"duskward/internal/game/vec"
)

// measureClearance finds the gap to the nearest wall along each row, then joins the rows.
func (w *Walls) measureClearance() {
	reach := int(math.MaxUint8*w.perCell) + 1
	gaps := make([]int32, len(w.solid)) // in cells
	for y := range w.rows {
		row, solid := gaps[y*w.columns:][:w.columns], w.solid[y*w.columns:]
		last := -reach - 1
		for x := range row {
			if solid[x] {
				last = x
			}
			row[x] = int32(min(max(x-last-1, 0), reach))
		}
		last = w.columns + reach
		for x := w.columns - 1; x >= 0; x-- {
			if solid[x] {
				last = x
			}
			row[x] = min(row[x], int32(max(last-x-1, 0)))
		}
	}
	w.clearance = make([]uint8, len(w.solid))
	for i, gap := range gaps {
		least := gap * gap
		for rows := int32(0); rows*rows < least; rows++ {
			step := int(rows+1) * w.columns
			if i >= step {
				least = min(least, rows*rows+gaps[i-step]*gaps[i-step])
			}
			if i+step < len(gaps) {
				least = min(least, rows*rows+gaps[i+step]*gaps[i+step])
			}
		}
		w.clearance[i] = uint8(min(vec.Sqrt(float32(least))*w.cell, math.MaxUint8))
	}
}
