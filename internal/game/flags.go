package game

import (
	"slices"

	"duskward/internal/data"
)

func (w *World) holds(c *data.Condition, p *Player) bool {
	return (c.Flag == "" || w.Flags[c.Flag]) && (c.NotFlag == "" || !w.Flags[c.NotFlag]) &&
		w.between(c.FromHour, c.UntilHour) && w.Gold >= float64(c.MinGold) && p.Level >= c.MinLevel &&
		(c.Item == "" || Held(p.Inventory, c.Item) > 0) && w.Setup.Progress.Runs >= c.MinNights &&
		!slices.ContainsFunc(c.Flags, func(flag string) bool { return !w.Flags[flag] }) &&
		(c.Companion == "" || w.Companion(c.Companion) != nil) && (c.PartyFull == nil || *c.PartyFull == w.partyFull()) &&
		(c.Weather == "" || c.Weather == w.Weather) &&
		(c.Stage == "" || c.Stage == w.stage.ID) && (c.Character == "" || c.Character == p.Character)
}

// MaxFlags bounds the flags of a run.
const MaxFlags = 10_000

// SetFlag sets or clears a flag. It reports false if there are too many.
func (w *World) SetFlag(name string, value bool) bool {
	if delete(w.Flags, name); value && len(w.Flags) < MaxFlags {
		w.Flags[name] = true
		w.Tally.Reach("flag", name, 1)
	}
	return w.Flags[name] == value
}

// SetLastingFlag is SetFlag for this run and those after it.
func (w *World) SetLastingFlag(name string, value bool) bool {
	if _, known := w.Lasting[name]; (!known && len(w.Lasting) >= MaxFlags) || !w.SetFlag(name, value) {
		return false
	}
	w.Lasting[name] = value
	return true
}
