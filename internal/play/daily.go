package play

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/play/progress"
)

// Daily returns the night of a date, as 2026-12-31. It follows from that and the content alone:
// nothing is bought, no story has been told, and all is unlocked.
func Daily(content *data.Content, date string, players int) game.Setup {
	rules, dice := &content.Daily, rng.New(0, "daily "+date)
	draw := func(listed, all []string) string {
		if len(listed) == 0 {
			listed = all
		}
		if len(listed) == 0 {
			return ""
		}
		return listed[dice.Index(len(listed))]
	}
	const seeds = 1 << 31 // few enough digits to pass on
	setup := game.Setup{
		Daily: true, Date: date, Seed: uint64(dice.Index(seeds)), Stage: draw(rules.Stages, content.Stages.Keys),
		Characters: slices.Repeat([]string{draw(rules.Characters, content.Characters.Keys)}, players),
		Difficulty: cmp.Or(rules.Difficulty, content.Progression.Difficulty),
		Progress:   game.MetaProgress{Unlocked: progress.Unlockable(content)},
	}
	setup.Drawn = slices.DeleteFunc(slices.Clone(content.Ladder.Keys), func(id string) bool { return !content.Ladder.Get(id).Daily })
	for count := rules.LeastSteps + dice.Index(max(rules.MostSteps-rules.LeastSteps, 0)+1); len(setup.Drawn) > count; {
		i := dice.Index(len(setup.Drawn))
		setup.Drawn = slices.Delete(setup.Drawn, i, i+1)
	}
	return setup
}
