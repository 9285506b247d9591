package game

import (
	"iter"
	"slices"

	"duskward/internal/data"
)

// Limits that keep a careless number from stopping the game.
const (
	maxLevelsAtOnce = 100
	maxOwed         = 1000
	maxXP           = 1e15
)

// GainXP gives a player XP, times their growth.
func (w *World) GainXP(p *Player, amount float64) {
	p.XP = min(p.XP+float64(amount*p.Stats.Growth), maxXP)
	for range maxLevelsAtOnce {
		needed := w.content.Progression.XPToLeave(p.Level)
		if p.XP < needed {
			break
		}
		p.XP, p.Level, p.Owed = p.XP-needed, p.Level+1, min(p.Owed+1, maxOwed)
		w.emit(Event{Kind: LevelledUp, Subject: p.ID, Amount: float64(p.Level), Pos: p.Pos})
	}
}

// GiveUpgrade gives a player an upgrade or its next level. It reports false if there is none.
func (w *World) GiveUpgrade(p *Player, id string) bool {
	def := w.Upgrade(id)
	if def == nil || Held(p.Upgrades, id) >= def.MaxLevel {
		return false
	}
	p.Upgrades = hold(p.Upgrades, id, Held(p.Upgrades, id)+1)
	w.Tally.Reach("held", id, float64(Held(p.Upgrades, id)))
	w.updateStats(p)
	w.Do(def.OnTake, p.actionContext())
	return true
}

// TakeUpgrade takes all levels of an upgrade from a player.
func (w *World) TakeUpgrade(p *Player, id string) bool {
	had := Held(p.Upgrades, id) > 0
	p.Upgrades = hold(p.Upgrades, id, 0)
	w.updateStats(p)
	return had
}

// passives yields what a player's upgrades and relics and the ladder's steps do, with their levels.
// A scripted action may give or take one meanwhile.
func (w *World) passives(p *Player) iter.Seq2[*data.Passive, int] {
	return func(yield func(*data.Passive, int) bool) {
		for i, n := 0, len(p.Upgrades); i < min(n, len(p.Upgrades)); i++ {
			if def := w.Upgrade(p.Upgrades[i].ID); def != nil && !yield(&def.Passive, p.Upgrades[i].Count) {
				return
			}
		}
		for i, n := 0, len(p.Relics); i < min(n, len(p.Relics)); i++ {
			if def := w.Relic(p.Relics[i].ID); def != nil && !yield(&def.Passive, 1) {
				return
			}
		}
		for step := range w.Setup.Steps(w.content) {
			if !yield(&step.Passive, 1) {
				return
			}
		}
	}
}

// Held returns how many of something a list holds.
func Held(holdings []Holding, id string) int {
	for _, h := range holdings {
		if h.ID == id {
			return h.Count
		}
	}
	return 0
}

// hold sets how many of something a list holds.
func hold(holdings []Holding, id string, count int) []Holding {
	i := slices.IndexFunc(holdings, func(h Holding) bool { return h.ID == id })
	switch {
	case i >= 0 && count > 0:
		holdings[i].Count = count
	case i >= 0:
		return slices.Delete(holdings, i, i+1)
	case count > 0:
		return append(holdings, Holding{id, count})
	}
	return holdings
}
