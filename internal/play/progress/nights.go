package progress

import (
	"maps"
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/save"
)

// NightOf sums up a world, as far as it has come.
func NightOf(run string, w *game.World) *save.Night {
	first := w.Players[0]
	n := &save.Night{
		Run: run, Setup: w.Setup, Outcome: w.Outcome, Clock: w.Clock, Seconds: math.Floor(w.Seconds()), Hours: int(w.Tally["hours"][""]),
		Level: first.Level, Kills: w.Kills, Gold: math.Floor(w.Gold), Score: w.Score().Total,
		Upgrades: slices.Clone(few(first.Upgrades)),
	}
	n.Setup.Progress, n.Setup.Characters = game.MetaProgress{}, nil
	allDown := true
	for _, p := range w.Players {
		n.Setup.Characters, allDown = append(n.Setup.Characters, p.Character), allDown && p.Down
	}
	if allDown {
		n.Killer = w.Killer
		if def := w.Content().Enemies.Get(w.Killer); def != nil {
			n.KillerKind = def.CountsAs
		}
	} else if w.Outcome == game.Defeat && w.EndMessage == "" {
		n.Outcome = save.GivenUp
	}
	for _, arm := range few(first.Weapons) {
		n.Weapons = append(n.Weapons, game.Holding{ID: arm.ID, Count: arm.Level})
	}
	for _, held := range few(first.Relics) {
		n.Relics = append(n.Relics, held.ID)
	}
	n.Companions = counted(w.Tally["recruited"], func(string) bool { return true })
	n.Bosses = counted(w.Tally["kills"], func(id string) bool {
		def := w.Content().Enemies.Get(id)
		return def != nil && def.Boss
	})
	return n
}

func few[T any](list []T) []T { return list[:min(len(list), save.KeptOfEach)] }

// counted lists the ids in a tally that pass a test.
func counted(counts map[string]float64, passes func(id string) bool) []string {
	return few(slices.DeleteFunc(slices.Sorted(maps.Keys(counts)), func(id string) bool { return id == "" || !passes(id) }))
}

// keepNight places a report's night among the profile's, whose totals already hold it, and keeps it if it is over.
// One that stays past dawn ends twice, and is kept once.
func keepNight(p *save.Profile, r Report) *save.Night {
	night := *r.Night
	night.Number = int(p.Totals["runs"][""]-r.Tally["runs"][""]) + 1
	for _, what := range slices.Sorted(maps.Keys(r.Tally)) {
		if count := r.Tally[what][""]; count > 0 && count == p.Totals[what][""] {
			night.Firsts = append(night.Firsts, what)
		}
	}
	if night.Outcome != game.Running {
		p.Nights = slices.DeleteFunc(p.Nights, func(old save.Night) bool { return old.Run == night.Run })
		p.Nights = append(p.Nights[max(len(p.Nights)+1-save.KeptNights, 0):], night)
	}
	return &night
}

// Holds reports whether a condition holds of one of a profile's nights.
func Holds(c *data.NightCondition, p *save.Profile, n *save.Night) bool {
	is := func(want, have string) bool { return want == "" || want == have }
	among := func(want string, have []string) bool { return want == "" || slices.Contains(have, want) }
	return is(c.Outcome, string(n.Outcome)) && among(c.Killer, []string{n.Killer, n.KillerKind}) && is(c.Stage, n.Setup.Stage) &&
		among(c.Boss, n.Bosses) && among(c.Character, n.Setup.Characters) && among(c.Companion, n.Companions) && among(c.First, n.Firsts) &&
		n.Hours >= c.MinHours && (c.MaxHours == nil || (n.Run != "" && n.Hours <= *c.MaxHours)) && n.Number >= c.MinNights &&
		Knows(p, c.Flags) && !p.Flags[c.NotFlag] && among(c.Earned, p.Achievements)
}

// Knows reports whether all of some lasting flags are set.
func Knows(p *save.Profile, flags []string) bool {
	return !slices.ContainsFunc(flags, func(flag string) bool { return !p.Flags[flag] })
}
