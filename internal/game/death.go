package game

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Casualty is someone whose health has run out.
type Casualty struct{ ID, Killer ID }

// Spoil is an amount of an item that is about to drop.
type Spoil struct {
	Item   string
	Amount float64
}

// bury carries out the deaths that are due. Those that they cause wait for the next round.
func (w *World) bury() {
	due := len(w.Dying)
	for i := range due {
		w.die(w.Dying[i])
	}
	w.Dying = slices.Delete(w.Dying, 0, due)
}

func (w *World) die(c Casualty) {
	if w.health(c.ID) == nil {
		return
	}
	dies := w.hooks.FilterDeath(c)
	health := w.health(c.ID)
	if health == nil {
		return
	}
	if !dies {
		health.Dying, health.Current = false, max(health.Current, min(1, health.Max))
		return
	}

	// The entity stays until its death hooks have run, so that they can look at it.
	e, _ := w.Entity(c.ID)
	w.emit(Event{Kind: Died, Subject: c.ID, Source: c.Killer, Name: e.Type, Pos: e.Pos})
	w.deliver()
	if p := w.Player(c.ID); p != nil {
		w.fall(p)
		return
	}
	def := w.Enemy(e.Type)
	w.Kills++
	w.spoils = w.hooks.FilterSpoils(c.ID, w.rollSpoils(w.spoils[:0], def))
	for i, spoil := range w.spoils {
		at := e.Pos
		if i > 0 {
			at = at.Add(vec.Polar(w.Random.Between(0, vec.Turn), w.content.Progression.DropSpread))
		}
		w.DropItem(spoil.Item, spoil.Amount, at)
	}
	w.Do(def.OnDeath, Deed{Subject: c.ID, Source: c.Killer, Pos: e.Pos, Hostile: true})
	w.Remove(c.ID)
}

func (w *World) fall(p *Player) {
	p.Down, p.Health.Dying, p.Health.Current, p.Dashing = true, false, 0, 0
	if !slices.ContainsFunc(w.Players, func(p *Player) bool { return !p.Down }) {
		w.End(Defeat, "")
	}
}

func (w *World) rollSpoils(spoils []Spoil, def *data.Enemy) []Spoil {
	if item := w.content.Progression.XPItem; item != "" && def.XP > 0 {
		spoils = append(spoils, Spoil{item, def.XP})
	}
	roll := func(drops []data.Drop) {
		for _, drop := range drops {
			if !w.Random.Chance(drop.Chance) {
				continue
			}
			if amount := drop.Min + w.Random.Index(max(drop.Max-drop.Min, 0)+1); amount > 0 {
				spoils = append(spoils, Spoil{drop.Item, float64(amount)})
			}
		}
	}
	roll(def.LootTable.Drops)
	if shared := w.content.Loot.Get(def.LootTable.Ref); shared != nil {
		roll(shared.Drops)
	}
	return spoils
}
