package game

// Pick is one step of a build: a card that was taken, or a relic.
type Pick struct {
	Tick int
	ID   string
	Kind PickKind
}

// PickKind is a CardKind, or one of these.
type PickKind string

// The picks that are no kind of card.
const (
	EvolutionPick PickKind = "evolution"
	FusionPick    PickKind = "fusion"
	RelicPick     PickKind = "relic"
)

// maxPicks keeps the save of an endless run small.
const maxPicks = 2000

func (w *World) notePick(kind PickKind, id string) {
	if len(w.Picks) < maxPicks {
		w.Picks = append(w.Picks, Pick{w.Tick, id, kind})
	}
}
