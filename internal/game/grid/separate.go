package grid

import "duskward/internal/game/vec"

// maxPerRow bounds the neighbours that a circle looks at in each of its three rows of cells,
// so that a pile on one spot costs no more than a crowd.
const maxPerRow = 10

// Separate sets push[slot] to the move that takes each circle out of those it overlaps.
// The larger of two gives way less.
func (g *Grid) Separate(push []vec.V, scratch *[]Circle) {
	g.separateSmall(push, 0, len(g.sorted))
	g.separateLarge(push, scratch)
}

func (g *Grid) separateSmall(push []vec.V, from, to int) {
	for _, c := range g.sorted[from:to] {
		column, row := g.line(c.Pos.X), g.line(c.Pos.Y)
		var sum vec.V
		for r := row - 1; r <= row+1; r++ {
			first, second := g.span(r, column-1, 3)
			sum = sum.Add(pushFrom(c, first))
			if second != nil {
				sum = sum.Add(pushFrom(c, second))
			}
		}
		push[c.Slot] = sum
	}
}

func pushFrom(c Circle, others []Circle) (sum vec.V) {
	stride := 1
	if len(others) > maxPerRow { // an even sample, which leans to neither side
		stride = len(others)/maxPerRow + 1
		others = others[int(c.Slot)%stride:]
	}
	for i := 0; i < len(others); i += stride {
		o := &others[i]
		if apart, reach := c.Pos.Sub(o.Pos), c.Radius+o.Radius; apart.Len2() < reach*reach && o.Slot != c.Slot {
			sum = sum.Add(shove(c, *o))
		}
	}
	return sum
}

// shove returns c's share of the move that parts it from o, which it overlaps.
func shove(c, o Circle) vec.V {
	apart, reach := c.Pos.Sub(o.Pos), c.Radius+o.Radius
	distance := apart.Len()
	if distance < 1e-3 { // on one spot: each leaves in a direction of its own
		const goldenAngle = 2.399963
		return vec.Polar(float32(c.Slot%1024)*goldenAngle, o.Radius)
	}
	return apart.Scale((reach - distance) * o.Radius / (reach * distance))
}

func (g *Grid) separateLarge(push []vec.V, scratch *[]Circle) {
	for _, c := range g.large {
		push[c.Slot] = vec.V{}
	}
	for _, c := range g.large {
		*scratch = g.Touching((*scratch)[:0], c.Pos, c.Radius)
		for _, o := range *scratch {
			if o.Slot != c.Slot && o.Radius > g.small {
				push[c.Slot] = push[c.Slot].Add(shove(c, o))
			} else if o.Slot != c.Slot {
				push[o.Slot] = push[o.Slot].Add(shove(o, c))
			}
		}
	}
}
