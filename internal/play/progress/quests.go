package progress

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/save"
)

// countsApart reports whether an achievement counts only in some nights, so that the profile's totals will not do for it.
func countsApart(def *data.Achievement) bool {
	return def.After != "" || def.Giver != "" || def.When != nil
}

// Open reports whether an achievement is yet to be earned, and would count in a night that began now.
func Open(p *save.Profile, content *data.Content, def *data.Achievement) bool {
	return def.Goal != nil && !slices.Contains(p.Achievements, def.ID) &&
		(def.After == "" || slices.Contains(p.Achievements, def.After)) && (def.Giver == "" || AtFire(p, content.Campfire.Get(def.Giver)))
}

// Reached returns how far a profile has come towards an achievement that has a goal.
func Reached(p *save.Profile, def *data.Achievement) float64 {
	if countsApart(def) {
		return p.Steps[def.ID]
	}
	return Towards(p, def.Goal)
}

// openSteps returns a ledger's Steps for a run that begins now.
func openSteps(p *save.Profile, content *data.Content) map[string]float64 {
	steps := map[string]float64{}
	for id, def := range content.Achievements.All() {
		if countsApart(def) && Open(p, content, def) {
			steps[id] = 0
		}
	}
	return steps
}

// countSteps adds what is new in a report to the achievements that count apart. banked is the run's Steps in the ledger.
func countSteps(p *save.Profile, content *data.Content, r Report, night *save.Night, banked map[string]float64) {
	for id, before := range banked {
		def := content.Achievements.Get(id)
		if def == nil || def.Goal == nil || (def.When != nil && !Holds(def.When, p, night)) {
			continue
		}
		count := r.Tally[def.Goal.Of][cmp.Or(def.Goal.ID, def.Goal.Name)]
		if count <= before {
			continue
		}
		if p.Steps == nil {
			p.Steps = map[string]float64{}
		}
		if banked[id] = count; def.Goal.IsBest() {
			p.Steps[id] = max(p.Steps[id], count)
		} else {
			p.Steps[id] += count - before
		}
	}
}

// nearness guesses from 0 to 1 how near an achievement is. A deed that was never tried is nearer than a count that has hardly
// moved, and a first win is as near as the longest night makes it.
func nearness(p *save.Profile, content *data.Content, def *data.Achievement) float64 {
	const untried = 0.3
	if reached := Reached(p, def); reached > 0 {
		return reached / max(def.Goal.Count, 1)
	}
	if (def.Goal.Of == "wins" || def.Goal.Of == "ladder") && p.Totals["wins"][""] == 0 {
		night := cmp.Or(content.Daynight.NightHour(content.Daynight.EndHour), 24)
		return min(p.Bests["hours"][""]/float64(night), 1) / 2
	}
	return untried
}

// Next chooses up to count achievements to try next. The nearest step of a quest comes first. Then come those that are near
// or unlock something, each another kind of deed while there is one, and none that needs what is still locked.
func Next(p *save.Profile, content *data.Content, count int) []string {
	type candidate struct {
		*data.Achievement
		merit float64
	}
	var locked []string
	awaited := map[string]bool{}
	for id, def := range content.Achievements.All() {
		awaited[def.After] = true
		if !slices.Contains(p.Achievements, id) {
			locked = append(locked, def.Unlocks...)
		}
	}
	has := Of(p, content)
	isLocked := func(id string) bool { return !has.Offers(id, slices.Contains(locked, id)) }
	var open []candidate
	for _, def := range content.Achievements.All() {
		if !Open(p, content, def) || isLocked(def.Goal.ID) || (def.When != nil && (isLocked(def.When.Stage) || isLocked(def.When.Character))) {
			continue
		}
		merit := nearness(p, content, def)
		if slices.ContainsFunc(def.Unlocks, isLocked) {
			merit += 0.5
		}
		if def.Giver == "" && (def.After != "" || awaited[def.ID]) { // one of a row, which is done in its order
			merit++
		}
		open = append(open, candidate{def, merit})
	}
	slices.SortStableFunc(open, func(a, b candidate) int { return cmp.Compare(b.merit, a.merit) })

	var next, deeds []string
	take := func(most int, fits func(*data.Achievement) bool) {
		for _, c := range open {
			if len(next) < most && !slices.Contains(next, c.ID) && fits(c.Achievement) {
				next, deeds = append(next, c.ID), append(deeds, c.Goal.Of+c.Goal.Name)
			}
		}
	}
	take(min(count, 1), func(def *data.Achievement) bool { return def.Giver != "" })
	take(count, func(def *data.Achievement) bool {
		return def.Giver == "" && !slices.Contains(deeds, def.Goal.Of+def.Goal.Name)
	})
	take(count, func(*data.Achievement) bool { return true })
	return next
}
