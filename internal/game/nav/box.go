package nav

import (
	"image"
	"slices"

	"duskward/internal/game/vec"
)

// box is a rectangle of cells or nodes, both corners included.
type box struct{ left, top, right, bottom int }

func (b box) low() vec.V  { return point(b.left, b.top) }
func (b box) high() vec.V { return point(b.right, b.bottom) }

func point(x, y int) vec.V { return vec.V{X: float32(x), Y: float32(y)} }

// cover appends boxes that cover the marked cells of an area, which run left to right and then down.
// It clears the marks.
func cover(boxes []box, marked []bool, area image.Rectangle) []box {
	columns := area.Dx()
	row := func(b box, y int) []bool { return marked[y*columns+b.left : y*columns+b.right+1] }
	for i := range marked {
		if !marked[i] {
			continue
		}
		x, y := i%columns, i/columns
		b := box{x, y, x, y}
		for b.right+1 < columns && marked[y*columns+b.right+1] {
			b.right++
		}
		clear(row(b, y))
		for b.bottom+1 < area.Dy() && !slices.Contains(row(b, b.bottom+1), false) {
			b.bottom++
			clear(row(b, b.bottom))
		}
		boxes = append(boxes, box{area.Min.X + b.left, area.Min.Y + b.top, area.Min.X + b.right, area.Min.Y + b.bottom})
	}
	return boxes
}
