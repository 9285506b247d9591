package game

import (
	"slices"

	"duskward/internal/data"
)

// Holds reports whether a condition holds for a player.
func (w *World) Holds(c *data.Condition, p *Player) bool {
	return (c.Flag == "" || w.Flags[c.Flag]) && (c.NotFlag == "" || !w.Flags[c.NotFlag]) &&
		w.between(c.FromHour, c.UntilHour) && w.Gold >= float64(c.MinGold) && p.Level >= c.MinLevel &&
		(c.Item == "" || Held(p.Inventory, c.Item) > 0) && w.Setup.Progress.Runs >= c.MinNights &&
		!slices.ContainsFunc(c.Flags, func(flag string) bool { return !w.Flags[flag] }) &&
		(c.Companion == "" || w.Companion(c.Companion) != nil) && (c.PartyFull == nil || *c.PartyFull == w.PartyFull()) &&
		(c.Weather == "" || c.Weather == w.Weather) &&
		(c.Status == "" || w.Stacks(p.ID, c.Status) > 0) && (c.HealthBelow == 0 || p.Health.Current < c.HealthBelow*p.Health.Max) &&
		(c.Boss == nil || *c.Boss == (len(w.Bosses()) > 0)) && (c.BossBelow == 0 || w.bossBelow(c.BossBelow)) &&
		(c.Stage == "" || c.Stage == w.stage.ID) && (c.Character == "" || c.Character == p.Character)
}

func (w *World) bossBelow(share float32) bool {
	return slices.ContainsFunc(w.Bosses(), func(id ID) bool {
		boss, _ := w.Entity(id)
		return boss.Health.Current < share*boss.Health.Max
	})
}
