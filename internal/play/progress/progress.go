// Package progress carries what runs achieve into a profile, and what the profile holds into runs.
package progress

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/save"
)

// Of returns what a new run has from a profile.
func Of(p *save.Profile, content *data.Content) game.MetaProgress {
	l := game.MetaProgress{Runs: int(p.Totals["runs"][""]), Flags: maps.Clone(p.Flags), Wares: map[string]int{}}
	l.Owners.Add(p.Owners)
	for id, bought := range p.Wares {
		l.Wares[id] = bought.Level
	}
	for _, id := range p.Achievements {
		if def := content.Achievements.Get(id); def != nil {
			l.Unlocked = append(l.Unlocked, def.Unlocks...)
		}
	}
	slices.Sort(l.Unlocked)
	return l
}

// Unlockable lists all that achievements unlock, as MetaProgress holds it.
func Unlockable(content *data.Content) (ids []string) {
	for _, def := range content.Achievements.All() {
		ids = append(ids, def.Unlocks...)
	}
	slices.Sort(ids)
	return ids
}

// Report is a copy of what a run has achieved so far.
type Report struct {
	// Run tells this run from all others.
	Run     string
	Tally   game.Tally
	Lasting map[string]bool
	Owners  game.Owners
	// Gold is what it brings home: nothing until it ends, since it can still be spent.
	Gold float64
	// Void marks a run that earns nothing. Only its flags are kept.
	Void bool
	// Night is the run in brief. It may be nil.
	Night *save.Night
}

// ReportOf copies what a world has achieved.
func ReportOf(run string, w *game.World) Report {
	r := Report{Run: run, Tally: game.Tally{}, Lasting: maps.Clone(w.Lasting), Night: NightOf(run, w)}
	r.Owners.Add(w.Owners)
	for what, counts := range w.Tally {
		r.Tally[what] = maps.Clone(counts)
	}
	if w.Outcome != game.Running {
		r.Gold = w.Gold
	}
	if w.Setup.Daily { // its story began from nothing, and would undo the profile's
		r.Lasting = nil
		delete(r.Owners, game.LastingFlag)
	}
	if !w.Earns() {
		r.Tally, r.Gold, r.Void = game.Tally{"flag": r.Tally["flag"]}, 0, true
	}
	return r
}

// keptLedger is how many runs may be under way, suspended or cut off at once.
const keptLedger = 4

// Bank adds what is new in a report to a profile, and returns the achievements that this earns.
// A run may be banked any number of times.
func Bank(p *save.Profile, content *data.Content, r Report) (earned []string) {
	before := save.Banked{Run: r.Run, Steps: openSteps(p, content)}
	if i := slices.IndexFunc(p.Ledger, func(b save.Banked) bool { return b.Run == r.Run }); i >= 0 {
		before = p.Ledger[i]
		p.Ledger = slices.Delete(p.Ledger, i, i+1)
	}
	for what, counts := range r.Tally {
		for id, count := range counts {
			put(&p.Totals, what, id, p.Totals[what][id]+max(count-before.Tally[what][id], 0))
			put(&p.Bests, what, id, max(p.Bests[what][id], count))
			put(&before.Tally, what, id, max(before.Tally[what][id], count))
		}
	}
	if gold := math.Floor(r.Gold); gold > before.Gold {
		p.Gold, before.Gold = p.Gold+gold-before.Gold, gold
	}
	p.Ledger = append(p.Ledger[max(len(p.Ledger)+1-keptLedger, 0):], before)

	p.Owners.Add(r.Owners)
	for flag, set := range r.Lasting {
		if p.Flags == nil {
			p.Flags = map[string]bool{}
		}
		if set {
			p.Flags[flag] = true
		} else {
			delete(p.Flags, flag)
			delete(p.Owners[game.LastingFlag], flag)
		}
	}
	if r.Night != nil && !r.Void {
		countSteps(p, content, r, keepNight(p, r), before.Steps)
	}
	for id, def := range content.Achievements.All() {
		if !r.Void && Open(p, content, def) && Reached(p, def) >= def.Goal.Count {
			p.Achievements, p.Gold, earned = append(p.Achievements, id), p.Gold+def.Gold, append(earned, id)
		}
	}
	return earned
}

func put(tally *game.Tally, what, id string, count float64) {
	if *tally == nil {
		*tally = game.Tally{}
	}
	if (*tally)[what] == nil {
		(*tally)[what] = map[string]float64{}
	}
	(*tally)[what][id] = count
}

// Towards returns how far a profile has come towards a goal.
func Towards(p *save.Profile, goal *data.Goal) float64 {
	tally := p.Totals
	if goal.IsBest() {
		tally = p.Bests
	}
	return tally[goal.Of][cmp.Or(goal.ID, goal.Name)]
}

// CanBuy reports whether a profile can pay for a ware's next level.
func CanBuy(p *save.Profile, ware *data.Ware) bool {
	level := p.Wares[ware.ID].Level
	return level < ware.MaxLevel && p.Gold >= ware.PriceAt(level)
}

// Buy buys a ware's next level, if it can be.
func Buy(p *save.Profile, ware *data.Ware) {
	if !CanBuy(p, ware) {
		return
	}
	if p.Wares == nil {
		p.Wares = map[string]save.Purchase{}
	}
	bought := p.Wares[ware.ID]
	price := ware.PriceAt(bought.Level)
	p.Gold, p.Wares[ware.ID] = p.Gold-price, save.Purchase{Level: bought.Level + 1, Paid: bought.Paid + price}
}

// Refund gives back all that was ever paid, whatever the prices are now and whichever mods are on.
func Refund(p *save.Profile) {
	for _, bought := range p.Wares {
		p.Gold += bought.Paid
	}
	p.Wares = nil
}
