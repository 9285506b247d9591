package nav

import (
	"slices"

	"duskward/internal/game/vec"
)

// box is a rectangle of cells or nodes, both corners included.
type box struct{ left, top, right, bottom int }

func (b box) low() vec.V  { return point(b.left, b.top) }
func (b box) high() vec.V { return point(b.right, b.bottom) }

func point(x, y int) vec.V { return vec.V{X: float32(x), Y: float32(y)} }

// cover cuts the marked cells of a grid into boxes, none of which crosses a multiple of side.
func cover(marked []bool, columns, side int) (boxes []box) {
	left := slices.Clone(marked)
	row := func(b box, y int) []bool { return left[y*columns+b.left : y*columns+b.right+1] }
	for i := range left {
		if !left[i] {
			continue
		}
		x, y := i%columns, i/columns
		b := box{x, y, x, y}
		for b.right+1 < columns && (b.right+1)%side != 0 && left[y*columns+b.right+1] {
			b.right++
		}
		clear(row(b, y))
		for (b.bottom+1)*columns < len(left) && (b.bottom+1)%side != 0 && !slices.Contains(row(b, b.bottom+1), false) {
			b.bottom++
			clear(row(b, b.bottom))
		}
		boxes = append(boxes, b)
	}
	return boxes
}
