package game

import (
	"duskward/internal/data"
	"duskward/internal/game/grid"
	"duskward/internal/game/vec"
)

// touchBreakables notes the breakables that one of the players' shots touches. It runs inside a query.
func (w *World) touchBreakables(shot *Shot, at vec.V, radius float32) {
	if shot.Hostile || w.Count(ClassBreakable) == 0 || !w.budget.canWork() {
		return
	}
	t := &w.terrain
	if t.breakablesStale {
		circles, widest := w.scratch.circles[:0], float32(0)
		t.breakableIDs, t.breakablesStale = t.breakableIDs[:0], false
		w.EachBreakable(func(body *Body, _ *data.Breakable) {
			circles = append(circles, grid.Circle{Pos: body.Pos, Radius: body.Radius, Slot: int32(len(circles))})
			t.breakableIDs, widest = append(t.breakableIDs, body.ID), max(widest, body.Radius)
		})
		t.breakables.Build(circles, widest)
		w.scratch.circles = circles
	}
	// A beam reaches along its length, and a projectile back along this tick's flight.
	length := shot.Length
	if shot.Motion == Flying {
		length = -shot.Speed * Dt
	}
	half := shot.Heading.Scale(length / 2)
	w.scratch.circles = t.breakables.Touching(w.scratch.circles[:0], at.Add(half), radius+half.Len())
	w.budget.charge(len(w.scratch.circles))
	for _, c := range w.scratch.circles {
		reach := radius + c.Radius
		if vec.ToSegment(c.Pos, at, at.Add(half.Scale(2))) <= reach*reach && inArc(shot, c.Pos.Sub(at), c.Radius) {
			w.scratch.broken = append(w.scratch.broken, Death{ID: t.breakableIDs[c.Slot], Killer: shot.Owner})
		}
	}
}

func (w *World) breakTouched() {
	for _, c := range w.scratch.broken {
		w.breakNow(c)
	}
	w.scratch.broken = w.scratch.broken[:0]
}

// breakNow breaks a breakable, unless another shot just has.
func (w *World) breakNow(c Death) {
	e, exists := w.Entity(c.ID)
	if !exists || e.Class != ClassBreakable {
		return
	}
	def := w.defs.breakables.get(e.Type)
	w.emit(Event{Kind: Broke, Subject: c.ID, Source: c.Killer, Name: e.Type, Pos: e.Pos})
	w.playEffect(def.BreakEffect, e.Pos)
	w.drops = w.drops[:0]
	w.dropLoot(c, &def.LootTable, e.Pos)
	w.Do(def.OnBreak, ActionContext{Subject: c.ID, Source: c.Killer, Pos: e.Pos})
	w.Remove(c.ID)
}
