package nav

import (
	"math"

	"duskward/internal/game/vec"
)

const (
	// A view has four faces, each a quarter turn wide and cut into this many slices.
	faceSlices = 256
	// fringe is how many slices on either side must be open too for a line to count as clear.
	fringe = 4
)

// view knows from where a body can go straight to one place. Depths count along a face's axis.
type view struct {
	eye vec.V
	// open is how deep each slice is free of walls, and clear how deep its fringe is as well.
	open, clear [4 * faceSlices]float32
}

// slice returns which slice holds an offset from the eye, and at what depth. Slices run clockwise.
func slice(d vec.V) (index int, depth float32) {
	face, depth, side := 0, d.X, d.Y
	if abs(d.Y) > abs(d.X) {
		face, depth, side = 1, d.Y, -d.X
	}
	index = int((side/depth + 1) * (faceSlices / 2))
	face += 2 * int(math.Float32bits(depth)>>31)
	return face*faceSlices + min(max(index, 0), faceSlices-1), abs(depth)
}

// look casts the shadow of every wall, grown by the body's radius.
func (v *view) look(w *Walls, eye vec.V, radius float32) {
	v.eye = eye
	for i := range v.open {
		v.open[i] = math.MaxFloat32
	}
	grow := vec.V{X: radius - skin, Y: radius - skin}
	lowCorner, highCorner := w.corner.Sub(eye).Sub(grow), w.corner.Sub(eye).Add(grow)
	for i := range w.chunks {
		for _, b := range w.chunks[i].boxes {
			low, high := b.low().Scale(w.cell).Add(lowCorner), point(b.right+1, b.bottom+1).Scale(w.cell).Add(highCorner)
			v.shade(0, low.X, high.X, low.Y, high.Y)
			v.shade(1, low.Y, high.Y, -high.X, -low.X)
			v.shade(2, -high.X, -low.X, -high.Y, -low.Y)
			v.shade(3, -high.Y, -low.Y, low.X, high.X)
		}
	}
	for i := range v.clear {
		least := v.open[i]
		for j := i - fringe; j <= i+fringe; j++ {
			if depth := v.open[j&(len(v.open)-1)]; depth < least {
				least = depth
			}
		}
		v.clear[i] = least
	}
}

// shade shortens every slice of a face that touches a box.
func (v *view) shade(face int, near, far, left, right float32) {
	if far > 0 && left < far && right > -far {
		shadeSlices(v.open[face*faceSlices:][:faceSlices], max(near, skin/2), far, left, right)
	}
}

func shadeSlices(open []float32, near, far, left, right float32) {
	const half = faceSlices / 2
	first := int((vec.Clamp(min(left/near, left/far), -1, 1) + 1) * half)
	last := min(int((vec.Clamp(max(right/near, right/far), -1, 1)+1)*half), faceSlices-1)
	for i := first; i <= last; i++ {
		if open[i] <= near {
			continue
		}
		depth := near
		switch { // a box to one side may be met on its flank
		case left > 0 && i >= half:
			depth = max(near, left*half/float32(i+1-half))
		case right < 0 && i < half:
			depth = max(near, right*half/float32(i-half))
		}
		open[i] = min(open[i], depth)
	}
}
