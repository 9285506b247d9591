package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// longestStride is the most that counts as moving in one tick. What goes farther has jumped.
const longestStride = 96

// Between returns where to draw something that has come from last to pos, in a picture that is a share of a tick behind.
func Between(last, pos vec.V, behind float32) vec.V {
	if behind == 0 || !last.Within(pos, longestStride) {
		return pos
	}
	return pos.Add(last.Sub(pos).Scale(behind))
}

// Stride returns how far an entity has moved in the last tick: nothing if it has jumped, is gone, or is a breakable.
func (w *World) Stride(id ID) vec.V {
	var last, pos vec.V
	if entity, ok := w.store.byID.get(id); ok {
		if body := bodies.of(&w.store, entity); body.Class != ClassBreakable {
			last, pos = body.Last, body.Pos
		}
	} else if p := w.Player(id); p != nil {
		last, pos = p.Last, p.Pos
	}
	return pos.Sub(Between(last, pos, 1))
}

// rememberPlaces keeps Last for the classes that have no step of their own in which all of them move.
func (w *World) rememberPlaces() {
	w.EachNPC(func(body *Body, _ *NPCState, _ *data.NPC) { body.Last = body.Pos })
	w.EachPickup(func(body *Body, _ *Pickup, _ *data.Item) { body.Last = body.Pos })
}
