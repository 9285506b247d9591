package main

import (
	"fmt"
	"os"

	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/workbench/batch"
	"duskward/internal/workbench/compare"
	"duskward/internal/workbench/modset"
)

// comparedRuns is how many seeds --compare plays without --runs.
const comparedRuns = 10

// compareWith plays each seed without a mod and with it.
func (f *simFlags) compareWith(content *contentFlags) error {
	with, mod, err := content.openWithMod(f.compare)
	if err != nil {
		return err
	}
	all := modset.Active(with)
	others := all.Without(modset.Set{mod})
	if dependants := all.Dependants(mod); len(dependants) > 0 {
		fmt.Fprintf(os.Stderr, "duskward: the runs without %s also lack what depends on it: %s\n", mod.ID, listOf(dependants))
	}
	sides := [2]*launcher.Library{modset.Load(with, others.IDs()), with}
	var setups [2]game.Setup
	for side, library := range sides {
		if setups[side], err = f.setup(library.Bundle()); err != nil {
			return fmt.Errorf("%w (it must be there both with %s and without)", err, mod.ID)
		}
	}
	logging.NewJournal(os.Stderr).ReportNew(with.Problems())

	bar := newProgress("playing", 2*f.runs)
	scripts := logging.NewJournal(bar).ScriptOptions()
	var summaries [2][]play.Summary
	err = batch.InOrder(2*f.runs, func(i int, say batch.Say) error {
		side := i % 2
		setup := setups[side]
		setup.Seed += uint64(i / 2)
		run, err := play.Start(sides[side].Bundle(), setup, play.OptionsFor(sides[side], say.Scripts(scripts)))
		if err != nil {
			return err
		}
		defer run.Close()
		stuck := run.Autoplay(bot.New(f.bot), f.seconds)
		summary := run.Summary()
		say(func() {
			if stuck != nil {
				fmt.Fprintln(bar, "duskward:", stuck)
			}
			summaries[side] = append(summaries[side], summary)
			bar.advance()
		})
		return nil
	})
	bar.finish()
	if err != nil {
		return err
	}
	comparison := compare.New(mod.ID, summaries[0], summaries[1])
	if f.asJSON {
		return printJSON(os.Stdout, comparison)
	}
	return comparison.Write(os.Stdout)
}
