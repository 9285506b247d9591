package nav

import (
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game/vec"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line, which is parsed later, may say otherwise
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// plan is a grid with its middle at the origin, and slow but plain answers about it.
type plan struct {
	cell  float32
	side  int
	solid []bool
}

func newPlan(cell float32, side int) *plan { return &plan{cell, side, make([]bool, side*side)} }

func (p *plan) corner() vec.V { return point(p.side, p.side).Scale(-p.cell / 2) }

func (p *plan) walls() *Walls { return NewWalls(p.corner(), p.cell, p.side, p.side, p.solid) }

func (p *plan) at(x, y float32) vec.V { return p.corner().Add(vec.V{X: x, Y: y}.Scale(p.cell)) }

func (p *plan) paint(left, top, width, height int, solid bool) {
	for y := top; y < min(top+height, p.side); y++ {
		for x := left; x < min(left+width, p.side); x++ {
			p.solid[y*p.side+x] = solid
		}
	}
}

// gap returns the distance to the nearest wall, if that is within three cells.
func (p *plan) gap(at vec.V) float32 {
	least, in := float32(vec.Far), at.Sub(p.corner()).Scale(1/p.cell)
	for y := max(int(in.Y)-4, 0); y < min(int(in.Y)+4, p.side); y++ {
		for x := max(int(in.X)-4, 0); x < min(int(in.X)+4, p.side); x++ {
			if p.solid[y*p.side+x] {
				least = min(least, in.Sub(in.Clamp(point(x, y), point(x+1, y+1))).Len()*p.cell)
			}
		}
	}
	return least
}

func (p *plan) anywhere(r *rand.Rand) vec.V {
	return vec.V{X: r.Float32() - 0.5, Y: r.Float32() - 0.5}.Scale(float32(p.side)*p.cell + 600)
}

// drawn reads a square plan in which # is solid.
func drawn(cell float32, picture string) *plan {
	rows := strings.Fields(picture)
	p := newPlan(cell, len(rows))
	for i, c := range strings.Join(rows, "") {
		p.solid[i] = c == '#'
	}
	return p
}

// rubble is scattered rocks and lengths of wall.
func rubble(r *rand.Rand, cell float32, side, pieces int) *plan {
	p := newPlan(cell, side)
	for range pieces {
		width, height := 1+r.IntN(3), 1+r.IntN(3)
		switch r.IntN(6) {
		case 0:
			width = 1 + r.IntN(20)
		case 1:
			height = 1 + r.IntN(20)
		}
		p.paint(r.IntN(side), r.IntN(side), width, height, true)
	}
	return p
}

// maze has corridors of one width, one way between any two places, and perhaps a gate.
func maze(r *rand.Rand, cell float32, junctions, width int) *plan {
	pitch := width + 1
	p := newPlan(cell, junctions*pitch+1)
	p.paint(0, 0, p.side, p.side, true)
	var dig func(x, y int)
	dig = func(x, y int) {
		p.paint(x, y, width, width, false)
		for _, i := range r.Perm(4) {
			nextX, nextY := x+[]int{1, -1, 0, 0}[i]*pitch, y+[]int{0, 0, 1, -1}[i]*pitch
			if min(nextX, nextY) > 0 && max(nextX, nextY) < p.side && p.solid[nextY*p.side+nextX] {
				p.paint(min(x, nextX), min(y, nextY), width+max(x-nextX, nextX-x), width+max(y-nextY, nextY-y), false)
				dig(nextX, nextY)
			}
		}
	}
	dig(1, 1)
	p.paint(0, 1, r.IntN(2), width, false)
	return p
}

// scene is a random plan, and a body that has room in it.
type scene struct {
	*plan
	*Walls
	*rand.Rand
	radius float32
}

func drawScene(t *rapid.T) scene { return newScene(rapid.Uint64().Draw(t, "seed")) }

func newScene(seed uint64) scene {
	s := scene{Rand: rand.New(rand.NewPCG(seed, 0))}
	cell := []float32{16, 32}[s.IntN(2)]
	s.radius = 6 + 34*s.Float32()
	if s.IntN(3) == 0 {
		s.radius = float32(8 * (1 + s.IntN(5))) // these fit their gaps exactly
	}
	if s.IntN(2) == 0 {
		s.plan = rubble(s.Rand, cell, 48, 1+s.IntN(90))
	} else {
		s.plan = maze(s.Rand, cell, 3+s.IntN(6), int((2*s.radius-0.01)/cell)+1+s.IntN(2))
	}
	s.Walls = s.walls()
	return s
}

func (s scene) somewhere() vec.V { return s.Free(s.anywhere(s.Rand), s.radius) }
