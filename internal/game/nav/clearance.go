package nav

import (
	"image"

	"duskward/internal/game/vec"
)

// maxClearance is the most that is measured, in world units. It bounds how far a change reaches.
const maxClearance = 2 * MaxRadius

// clearanceReach is the gap, in cells, at which a wall no longer counts.
func (w *Walls) clearanceReach() int { return int(maxClearance*w.perCell) + 1 }

// measureClearance finds the gap to the nearest wall along each row in and near an area, then joins the rows.
func (w *Walls) measureClearance(area image.Rectangle) {
	reach, width := w.clearanceReach(), area.Dx()
	around := area.Inset(-reach).Intersect(w.bounds())
	w.gaps = resize(w.gaps, width*around.Dy())
	for y := around.Min.Y; y < around.Max.Y; y++ {
		row, solid := w.gaps[(y-around.Min.Y)*width:][:width], w.solid[y*w.columns:]
		last := around.Min.X - reach - 1
		for x := around.Min.X; x < area.Max.X; x++ {
			if solid[x] {
				last = x
			}
			if x >= area.Min.X {
				row[x-area.Min.X] = int32(min(max(x-last-1, 0), reach))
			}
		}
		last = around.Max.X + reach
		for x := around.Max.X - 1; x >= area.Min.X; x-- {
			if solid[x] {
				last = x
			}
			if x < area.Max.X {
				row[x-area.Min.X] = min(row[x-area.Min.X], int32(max(last-x-1, 0)))
			}
		}
	}
	gaps := w.gaps
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := range width {
			i := (y-around.Min.Y)*width + x
			least := gaps[i] * gaps[i]
			for rows := int32(0); rows*rows < least; rows++ {
				step := int(rows+1) * width
				if i >= step {
					least = min(least, rows*rows+gaps[i-step]*gaps[i-step])
				}
				if i+step < len(gaps) {
					least = min(least, rows*rows+gaps[i+step]*gaps[i+step])
				}
			}
			w.clearance[y*w.columns+area.Min.X+x] = uint8(min(vec.Sqrt(float32(least))*w.cell, maxClearance))
		}
	}
}
