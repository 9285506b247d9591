package nav

import (
	"math"
	"slices"

	"duskward/internal/game/vec"
)

// Flow leads any number of bodies round the walls to the nearest of a few targets.
// The zero Flow leads everything straight.
type Flow struct {
	// Radius is that of the largest body that follows it: it leads through no narrower gap.
	// 0 stands for half a cell. A change counts from the next Aim.
	Radius float32

	mesh     *mesh
	revision int
	radius   float32
	targets  []target
	// signs runs beside the mesh's rooms.
	signs   []sign
	pending queue
	settled int32
}

type target struct {
	at vec.V
	// view is from its node, so that it holds while the target moves about there.
	view
	// near is the square of the distance from the eye within which a body closes in.
	near float32
	node vec.V
	room int32
}

// sign is the way on from one room, in nodes.
type sign struct {
	// rank is the order in which rooms were settled, from 1. Bodies only go to a lower one, so they arrive.
	rank int32
	// door leads into the room before this one, whose corner is goal. It is none in a target's room.
	door int32
	goal vec.V
	// corner is the first turn on the way from this room's middle, and rest the distance from there on.
	corner     vec.V
	rest, cost float32
}

// Aim sets the targets. It does little unless one has changed cell or the walls have changed.
// It must not run beside Detour.
func (f *Flow) Aim(w *Walls, targets []vec.V) {
	if w == nil || len(targets) == 0 {
		f.mesh = nil
		return
	}
	radius := w.cell / 2
	if f.Radius > 0 {
		radius = f.Radius
	}
	radius = bodyRadius(radius)
	m := w.meshFor(radius)
	stale := m != f.mesh || m.revision != f.revision || radius != f.radius || len(targets) != len(f.targets)
	f.mesh, f.revision, f.radius, f.targets = m, m.revision, radius, resize(f.targets, len(targets))
	moved := stale
	for i, at := range targets {
		t := &f.targets[i]
		t.at = at.Bounded()
		eye := t.place(m)
		if stale || eye != t.eye {
			t.look(w, eye, radius)
			moved = true
		}
		near := t.at.Sub(eye).Len() + float32(w.cell/2)
		t.near = near * near
	}
	if moved {
		f.spread()
	}
}

// place finds the target's node, and returns where that is in the world, or would be if the mesh went on.
func (t *target) place(m *mesh) vec.V {
	p := m.toNodes(t.at)
	in := m.inside(p)
	t.node, t.room = m.approach(in, minRadius, targetReach)
	if t.room == none {
		t.node, t.room = m.nearestNode(in, none)
	}
	beyond := p.Sub(in)
	return m.toWorld(t.node.Add(point(int(beyond.X), int(beyond.Y))))
}

// targetReach is how many cells from a target in a narrow place the bodies may gather.
const targetReach = 6

// spread begins to settle the rooms outwards from the targets.
func (f *Flow) spread() {
	m := f.mesh
	f.signs, f.pending, f.settled = resize(f.signs, len(m.rooms)), f.pending[:0], 0
	for i := range f.signs {
		f.signs[i] = sign{cost: math.MaxFloat32}
	}
	for i := range f.targets {
		t := &f.targets[i]
		f.signs[t.room] = sign{door: none, goal: t.node, corner: t.node}
		f.pending.push(0, t.room)
	}
}

// settle goes on until a room is settled, or all that can be reached are. Most bodies are near their target,
// so most rooms are never asked for. The order is the same however often it pauses.
func (f *Flow) settle(room int32) {
	for m := f.mesh; len(f.pending) > 0 && (room == none || f.signs[room].rank == 0); {
		i := f.pending.pop()
		if from := &f.signs[i]; from.rank == 0 {
			f.settled++
			from.rank = f.settled
			for d := m.rooms[i].firstDoor; d < m.rooms[i].endDoor; d++ {
				if f.signs[m.doors[d].neighbour].rank == 0 {
					f.offer(from, d)
				}
			}
		}
	}
}

// Finish does all the work that Detour would do as it is needed.
func (f *Flow) Finish() {
	if f.mesh != nil {
		f.settle(none)
	}
}

// offer sends a door's neighbour through it, if that is its shortest way so far.
func (f *Flow) offer(from *sign, index int32) {
	d := &f.mesh.doors[index]
	middle, corner, rest := d.turn(f.mesh.rooms[d.neighbour].middle()), d.turn(from.corner), from.rest
	if row := d.crossing(middle, corner); row < d.lowEdge || row > d.highEdge || !d.leadsTo(corner) {
		turn := vec.V{X: d.outer, Y: vec.Clamp(row, d.low, d.high)}
		corner, rest = turn, rest+turn.Sub(corner).Len()
	}
	if to, cost := &f.signs[d.neighbour], rest+middle.Sub(corner).Len(); cost < to.cost {
		*to = sign{door: index, goal: from.corner, corner: d.turn(corner), rest: rest, cost: cost}
		f.pending.push(cost, d.neighbour)
	}
}

func resize[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }
