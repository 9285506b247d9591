package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/play"
)

// ladderFlags put a run on the ladder, or make it a daily night.
type ladderFlags struct {
	ladder int
	daily  bool
	given  func(flag string) bool
}

func (f *ladderFlags) register(cmd *cobra.Command) {
	f.given = cmd.Flags().Changed
	cmd.Flags().IntVar(&f.ladder, "ladder", 0, "play with the rules of the ladder up to this `step`")
	cmd.Flags().BoolVar(&f.daily, "daily", false, "play the daily night of --date (default: today's, in UTC)")
}

// refuseBesideDaily names a flag that chooses what a daily night's date does.
func (f *ladderFlags) refuseBesideDaily() error {
	for _, name := range []string{"seed", "stage", "character", "difficulty", "ladder", "companion", "endless", "runs", "compare"} {
		if f.daily && f.given(name) {
			return usagef("a daily night is the same for everyone; leave --%s out", name)
		}
	}
	return nil
}

// apply returns a setup as these flags change it.
func (f *ladderFlags) apply(bundle *mods.Bundle, setup game.Setup) (game.Setup, error) {
	switch steps := len(bundle.Rules.Ladder.Keys); {
	case f.ladder < 0 || f.ladder > steps:
		return setup, usagef("--ladder must be from 0 to %d", steps)
	case f.daily && bundle.Mode != "":
		return setup, usagef("the daily night is one of the ordinary game, not of the mode %s", bundle.Mode)
	case f.daily:
		daily := play.Daily(bundle.Rules, cmp.Or(setup.Date, play.TodayUTC()), len(setup.Characters))
		daily.Invincible = setup.Invincible
		return daily, nil
	}
	setup.Ladder = f.ladder
	return setup, nil
}
