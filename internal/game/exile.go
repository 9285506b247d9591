package game

import "duskward/internal/game/vec"

// Exile is where everything stood when the run lost its terrain, as when the mod with its stage or map
// was switched off. The run goes on in another, and all is put back when its own is.
type Exile struct {
	Ground uint64
	Places map[ID]vec.V
}

// enterTerrain fits the world into the terrain that has just been loaded, if that is another than before.
// edited says that no mod has come or gone, so that the old terrain is not expected back.
func (w *World) enterTerrain(edited bool) {
	w.layEdits()
	before, now := w.Ground, w.terrain.fingerprint
	ownStage := w.stage.ID == w.Setup.Stage
	if !ownStage { // a stand-in lacks the run's edits, however like its own stage it is
		now ^= 2
	}
	w.Ground = now
	if before == now || (before == 0 && ownStage) { // 0 is from a save that did not note it
		return
	}
	switch exile := w.Exile; {
	case exile != nil && (exile.Ground == now || (exile.Ground == 0 && ownStage)):
		w.eachPlace(func(id ID, pos *vec.V) {
			if place, known := exile.Places[id]; known {
				*pos = place.Bounded()
			}
		})
		w.Exile = nil
	case exile == nil && (!ownStage || (!edited && w.buriesPlayer())):
		w.Exile = &Exile{Ground: before, Places: map[ID]vec.V{}}
		w.eachPlace(func(id ID, pos *vec.V) { w.Exile.Places[id] = *pos })
	}
	w.leaveWalls()
	w.index.stale, w.terrain.breakables.stale = true, true
}

func (w *World) buriesPlayer() bool {
	for _, p := range w.Players {
		if w.freeSpot(p.Pos, p.Radius()) != p.Pos {
			return true
		}
	}
	return false
}

func (w *World) eachPlace(visit func(ID, *vec.V)) {
	for _, p := range w.Players {
		visit(p.ID, &p.Pos)
	}
	for class := range ClassPlayer {
		w.EachBody(class, func(body *Body, _ string) { visit(body.ID, &body.Pos) })
	}
}
