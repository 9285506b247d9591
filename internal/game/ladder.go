package game

import (
	"iter"

	"duskward/internal/data"
)

// Steps yields the steps of the ladder that are in force in a run of this setup.
func (s *Setup) Steps(content *data.Content) iter.Seq[*data.Step] {
	return func(yield func(*data.Step) bool) {
		for i := range min(s.Ladder, len(content.Ladder.Values)) {
			if !yield(&content.Ladder.Values[i]) {
				return
			}
		}
		for _, id := range s.Drawn {
			if step := content.Ladder.Get(id); step != nil && !yield(step) {
				return
			}
		}
	}
}

// equipFromSetup does for a player who begins what their wares and the ladder's steps say.
func (w *World) equipFromSetup(p *Player) {
	for id, ware := range w.content.Shop.All() {
		for level := 0; len(ware.OnStart) > 0 && level < min(w.Setup.Progress.Wares[id], ware.MaxLevel); level++ {
			w.Do(ware.OnStart, p.actionContext())
		}
	}
	for step := range w.Setup.Steps(w.content) {
		w.Do(step.OnTake, p.actionContext())
	}
}
