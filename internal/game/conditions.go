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
		(c.Companion == "" || w.Companion(c.Companion) != nil) && (c.PartyFull == nil || *c.PartyFull == w.PartyFull()) &&
		(c.Weather == "" || c.Weather == w.Weather) &&
		(c.Stage == "" || c.Stage == w.stage.ID) && (c.Character == "" || c.Character == p.Character)
}
