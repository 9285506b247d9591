package game

// OnOffer returns an id for each index that a player can now choose: of a card, an answer or a relic. Unlike an
// index, it means the same under other rules.
func (w *World) OnOffer(p *Player) (ids []string) {
	for _, card := range p.Cards {
		ids = append(ids, card.ID)
	}
	if len(ids) > 0 || w.Talk == nil || w.Talk.Player != p.ID {
		return ids
	}
	line := w.Talk.Dialogue + " " + w.Talk.Node
	_, _, choices := w.Line()
	for _, choice := range choices {
		ids = append(ids, line+" "+choice.ID)
	}
	if len(choices) == 0 {
		ids = append(ids, line)
	}
	relics, _ := w.RelicsOnOffer()
	return append(ids, relics...)
}

// Picks reports whether a verb's Index is one of OnOffer.
func (v Verb) Picks() bool { return v == Choose || v == Banish }

// Answers reports whether a verb deals with what is on offer, by a pick or a refusal.
func (v Verb) Answers() bool { return v.Picks() || v == Reroll || v == Skip }
