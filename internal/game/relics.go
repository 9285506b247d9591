package game

import (
	"fmt"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/rng"
)

// HeldRelic is a relic that a player has, and the tick in which they got it.
type HeldRelic struct {
	ID    string
	Since int
}

// HasRelic reports whether a player holds a relic.
func (p *Player) HasRelic(id string) bool {
	return slices.ContainsFunc(p.Relics, func(held HeldRelic) bool { return held.ID == id })
}

// GiveRelic gives a player a relic. It reports false if they have it, or if there is none of this id.
func (w *World) GiveRelic(p *Player, id string) bool {
	def := w.Relic(id)
	if def == nil || p.HasRelic(id) {
		return false
	}
	p.Relics = append(p.Relics, HeldRelic{id, w.Tick})
	w.Tally.Add("relics", id, 1)
	w.notePick(RelicPick, id)
	w.updateStats(p)
	w.emit(Event{Kind: RelicTaken, Subject: p.ID, Name: id, Pos: p.Pos})
	w.playEffect(def.Effect, p.Pos)
	if rarity := w.content.Rarities.Get(def.Rarity); rarity != nil {
		w.playEffect(rarity.Effect, p.Pos)
	}
	w.Do(def.OnTake, p.actionContext())
	return true
}

// TakeRelic takes a relic from a player, if they have it.
func (w *World) TakeRelic(p *Player, id string) bool {
	if !p.HasRelic(id) {
		return false
	}
	p.Relics = slices.DeleteFunc(p.Relics, func(held HeldRelic) bool { return held.ID == id })
	w.updateStats(p)
	w.emit(Event{Kind: RelicLost, Subject: p.ID, Name: id})
	return true
}

// DrawRelic returns a random relic of a pool that a player lacks, or "".
func (w *World) DrawRelic(p *Player, pool string) string {
	w.budget.charge(len(w.content.Relics.Keys))
	if drawn := w.drawRelics(p, pool, 1, &w.Random); len(drawn) > 0 {
		return drawn[0]
	}
	return ""
}

func (w *World) drawRelics(p *Player, pool string, count int, dice *rng.Source) (drawn []string) {
	all := &w.content.Relics
	weights := make([]float64, len(all.Keys))
	kin := map[string]bool{}
	for _, held := range p.Relics {
		if def := all.Get(held.ID); def != nil {
			kin[def.Family] = true
		}
	}
	for i, id := range all.Keys {
		if def := &all.Values[i]; def.Pool == pool && w.Setup.Progress.Offers(id, def.Locked) && !p.HasRelic(id) {
			weights[i] = def.Weight
			if rarity := w.content.Rarities.Get(def.Rarity); rarity != nil {
				weights[i] *= rarity.Weight
			}
			if family := w.content.Families.Get(def.Family); family != nil && kin[def.Family] {
				weights[i] *= family.Kinship
			}
		}
	}
	for range count {
		i := dice.Weighted(len(weights), func(i int) float64 { return weights[i] })
		if i < 0 {
			break
		}
		drawn, weights[i] = append(drawn, all.Keys[i]), 0
	}
	return drawn
}

// giveRelics carries out give_relic, once for each item of a pile.
func (w *World) giveRelics(p *Player, a *data.GiveRelic, times float64) {
	for ; times > 0 && w.budget.canWork(); times-- {
		id := a.Relic
		if id == "" {
			id = w.DrawRelic(p, a.Pool)
		}
		if !w.GiveRelic(p, id) {
			w.gainGold(p, float64(a.Gold*times))
			return
		}
	}
}

// RelicsOnOffer returns the relics that the open talk offers. The order to choose first+i takes the one at i;
// the indices below first are the line's answers. It changes nothing.
func (w *World) RelicsOnOffer() (ids []string, first int) {
	_, line, choices := w.Line()
	first = max(len(choices), 1) // a line without answers has one: to go on
	if line == nil || line.Offer == nil {
		return nil, first
	}
	p, name := w.Player(w.Talk.Player), w.offerName()
	if slices.Contains(p.Accepted, name) {
		return nil, first
	}
	dice := rng.New(w.Setup.Seed, fmt.Sprint(name, " ", p.ID))
	return w.drawRelics(p, line.Offer.Pool, line.Offer.Count, &dice), first
}

// offerName tells the open line's offer from all others, and from itself in another night.
func (w *World) offerName() string {
	return fmt.Sprint(w.Talk.Dialogue, " ", w.Talk.Node, " ", w.Clock.Nights)
}
