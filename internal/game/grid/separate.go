package grid

import (
	"duskward/internal/game/parallel"
	"duskward/internal/game/vec"
)

const (
	// maxPerRow bounds the neighbours that a circle looks at in each of its three rows of cells,
	// so that a pile on one spot costs no more than a crowd.
	maxPerRow = 10
	// touching is the distance below which two circles are on one spot.
	touching = 1e-3
)

// separation is what Separate keeps from call to call, so that it allocates nothing.
type separation struct {
	push  []vec.V
	found []Circle
	loop  parallel.Loop
}

// Separate returns, by slot, the move that takes each circle out of those it overlaps. The larger
// of two gives way less. The result is valid until the next call.
//
// It uses every core. Each circle's move follows from the grid alone, so their number changes nothing.
func (g *Grid) Separate() []vec.V {
	s := &g.separation
	s.push = resize(s.push, len(g.sorted)+len(g.large))
	s.loop.Run(len(g.sorted), parallel.Threads(len(g.sorted)), (*separateSmall)(g))
	g.separateLarge()
	return s.push
}

// separateSmall is the job of parting the circles in the cells.
type separateSmall Grid

func (job *separateSmall) Do(from, to int) {
	g := (*Grid)(job)
	circles := g.sorted[from:to]
	push, sorted, start, mask, shift := g.separation.push, g.sorted, g.start, g.mask, g.shift&31
	var near neighbours
	for i := range circles {
		c := &circles[i]
		left, row := (g.line(c.Pos.X)-1)&mask, g.line(c.Pos.Y)
		count := 0
		for r := row - 1; r <= row+1; r++ {
			if left+2 > mask { // the three cells wrap round
				first, second := g.span(r, left, 3)
				count = near.gather(near.gather(count, c, first), c, second)
			} else {
				cell := (r&mask)<<shift + left
				count = near.gather(count, c, sorted[start[cell]:start[cell+3]])
			}
		}
		push[c.Slot] = pushFrom(c, near[:count])
	}
}

// neighbours has room for three rows that each wrap round, and one more circle. It is a power of two.
type neighbours [64]Circle

// gather adds those of others that overlap c to the first count, and returns the new count. This is the
// innermost loop of the game, and a processor cannot guess who overlaps, so it counts and does not branch.
func (n *neighbours) gather(count int, c *Circle, others []Circle) int {
	first, stride := 0, 1
	if len(others) > maxPerRow { // an even sample, which leans to neither side
		stride = len(others)/maxPerRow + 1
		first = int(c.Slot) % stride
	}
	for i := first; i < len(others); i += stride {
		o := &others[i]
		dx, dy, reach := c.Pos.X-o.Pos.X, c.Pos.Y-o.Pos.Y, c.Radius+o.Radius
		n[count&(len(n)-1)] = *o
		count += oneIf(float32(dx*dx)+float32(dy*dy) < reach*reach) & oneIf(o != c)
	}
	return count
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// pushFrom returns what the circles that overlap c push it by.
func pushFrom(c *Circle, others []Circle) (sum vec.V) {
	for i := range others {
		o := &others[i]
		dx, dy, reach := c.Pos.X-o.Pos.X, c.Pos.Y-o.Pos.Y, c.Radius+o.Radius
		square := float32(dx*dx) + float32(dy*dy)
		if square < touching*touching {
			sum = sum.Add(shove(c, o))
			continue
		}
		distance := vec.Sqrt(square) // shove, written out
		share := (reach - distance) * o.Radius / (reach * distance)
		sum.X, sum.Y = sum.X+float32(dx*share), sum.Y+float32(dy*share)
	}
	return sum
}

// shove returns c's share of the move that parts it from o, which it overlaps.
func shove(c, o *Circle) vec.V {
	apart, reach := c.Pos.Sub(o.Pos), c.Radius+o.Radius
	distance := apart.Len()
	if distance < touching { // each leaves in a direction of its own
		return scatter[int(c.Slot)%len(scatter)].Scale(o.Radius)
	}
	return apart.Scale((reach - distance) * o.Radius / (reach * distance))
}

// scatter holds directions of which no two neighbours are alike.
var scatter = func() (directions [256]vec.V) {
	const goldenAngle = 2.399963
	for i := range directions {
		directions[i] = vec.Polar(float32(i)*goldenAngle, 1)
	}
	return directions
}()

func (g *Grid) separateLarge() {
	s := &g.separation
	for _, c := range g.large {
		s.push[c.Slot] = vec.V{}
	}
	// Thousands of giants that each cover the whole horde would multiply; the later ones then overlap.
	const examinedPerCircle, leastExamined = 32, 100_000
	limit := g.Examined + max(examinedPerCircle*len(s.push), leastExamined)
	for i := 0; i < len(g.large) && g.Examined < limit; i++ {
		c := &g.large[i]
		s.found = g.Touching(s.found[:0], c.Pos, c.Radius)
		for j := range s.found {
			if o := &s.found[j]; o.Slot != c.Slot && o.Radius > g.small {
				s.push[c.Slot] = s.push[c.Slot].Add(shove(c, o))
			} else if o.Slot != c.Slot {
				s.push[o.Slot] = s.push[o.Slot].Add(shove(o, c))
			}
		}
	}
}
