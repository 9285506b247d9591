package game

import (
	"duskward/internal/data"
	"duskward/internal/game/grid"
	"duskward/internal/game/vec"
)

// shatter notes the breakables that one of the players' shots touches. It runs inside a query.
func (w *World) shatter(shot *Shot, at vec.V, radius float32) {
	if shot.Hostile || w.Count(ClassBreakable) == 0 {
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
	w.scratch.circles = t.breakables.Touching(w.scratch.circles[:0], at, radius)
	for _, c := range w.scratch.circles {
		w.scratch.broken = append(w.scratch.broken, Casualty{ID: t.breakableIDs[c.Slot], Killer: shot.Owner})
	}
}

func (w *World) breakShattered() {
	for _, c := range w.scratch.broken {
		w.smash(c)
	}
	w.scratch.broken = w.scratch.broken[:0]
}

// smash breaks a breakable, unless another shot just has.
func (w *World) smash(c Casualty) {
	e, exists := w.Entity(c.ID)
	if !exists || e.Class != ClassBreakable {
		return
	}
	def := w.defs.breakables.get(e.Type)
	w.emit(Event{Kind: Broke, Subject: c.ID, Source: c.Killer, Name: e.Type, Pos: e.Pos})
	w.playEffect(def.BreakEffect, e.Pos)
	w.spoils = w.spoils[:0]
	w.dropLoot(c, &def.LootTable, e.Pos)
	w.Do(def.OnBreak, Deed{Subject: c.ID, Source: c.Killer, Pos: e.Pos})
	w.Remove(c.ID)
}
