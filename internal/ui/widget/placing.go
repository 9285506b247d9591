package widget

import "math"

// farthest bounds a place or a size from a value, as the data bounds those that it gives.
const farthest = 10_000

// followValues moves and sizes a box by the values that its widget names. One that is no number changes nothing.
func (b *Box) followValues() {
	for axis, name := range [...]string{b.Across, b.Down} {
		if n, ok := b.distance(name); ok {
			b.Offset[axis] += n
		}
	}
	for axis, name := range [...]string{b.Width, b.Height} {
		const nothing = 0.001 // 0 would fit what it holds
		if n, ok := b.distance(name); ok {
			b.Size[axis] = max(n, nothing)
		}
	}
}

func (b *Box) distance(name string) (float32, bool) {
	if name == "" {
		return 0, false
	}
	switch b.Scope.Get(name).(type) {
	case float64, float32, int:
		n := b.Scope.Number(name)
		return float32(min(max(n, -farthest), farthest)), !math.IsNaN(n)
	}
	return 0, false
}
