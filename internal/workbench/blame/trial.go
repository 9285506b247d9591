package blame

import (
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/save"
	"duskward/internal/workbench/modset"
	"duskward/internal/workbench/modtest"
)

// Fault is an error that a trial has shown.
type Fault struct {
	diag.Diagnostic
	// Test is the title of the test that it failed, if any.
	Test string
}

// Same reports whether two faults are one. The words may differ, as they often hold numbers.
func (f Fault) Same(other Fault) bool { return f.Pos == other.Pos && f.Test == other.Test }

// Mentioning returns the test for faults whose message or test holds a text.
func Mentioning(text string) func(Fault) bool {
	return func(f Fault) bool { return strings.Contains(f.String(), text) || strings.Contains(f.Test, text) }
}

// Trial plays with a library's mods until it shows a wanted fault, and returns that or nil.
type Trial func(library *launcher.Library, wanted func(Fault) bool) (*Fault, error)

// lookout keeps the first wanted error that it is told of.
type lookout struct {
	wanted func(Fault) bool
	test   string
	found  *Fault
}

func (l *lookout) see(d diag.Diagnostic) {
	if fault := (Fault{d, l.test}); l.found == nil && d.Severity == diag.Error && l.wanted(fault) {
		l.found = &fault
	}
}

func (l *lookout) seeAll(list diag.List) *Fault {
	for _, d := range list {
		l.see(d)
	}
	return l.found
}

// BotRun is the trial of a bot's run. If no script fails, an error in the files counts.
func BotRun(setup game.Setup, botName string, seconds float64) Trial {
	return func(library *launcher.Library, wanted func(Fault) bool) (*Fault, error) {
		l := &lookout{wanted: wanted}
		run, err := play.Start(library.Bundle(), setup, play.OptionsFor(library, script.Options{Report: l.see}))
		if err == nil {
			defer run.Close()
			err = modtest.Night(run, bot.New(botName), seconds, func() bool { return l.found == nil })
		}
		return l.seeAll(library.Bundle().Diagnostics), err
	}
}

// Replay is the trial of a recording's inputs, whether or not the run goes as it was recorded.
func Replay(recording *save.Recording) Trial {
	return func(library *launcher.Library, wanted func(Fault) bool) (*Fault, error) {
		l := &lookout{wanted: wanted}
		replay, err := play.NewReplay(library.Bundle(), recording, play.OptionsFor(library, script.Options{Report: l.see}))
		if err != nil {
			return nil, err
		}
		defer replay.Close()
		for inputs, more := replay.Next(); more && l.found == nil; inputs, more = replay.Next() {
			replay.Step(inputs)
		}
		return l.found, nil
	}
}

// Tests is the trial of a mod's tests. Without that mod they show nothing.
func Tests(mod mods.Mod, files []modtest.File) Trial {
	return func(library *launcher.Library, wanted func(Fault) bool) (*Fault, error) {
		if !modset.Active(library).Has(mod.ID) {
			return nil, nil
		}
		for result := range (modtest.Suite{Library: library, Files: files}).Results() {
			if found := (&lookout{wanted: wanted, test: result.Title()}).seeAll(result.Problems); found != nil {
				return found, nil
			}
		}
		return nil, nil
	}
}

// Find returns the smallest set of a library's mods with which a trial still shows a fault.
// tried hears of each attempt.
func Find(library *launcher.Library, trial Trial, fault Fault, tried func(set modset.Set, shows bool)) modset.Set {
	return Shrink(modset.Active(library), func(set modset.Set) bool {
		found, _ := trial(modset.Load(library, set.IDs()), fault.Same) // a set that cannot be played does not show it
		tried(set, found != nil)
		return found != nil
	})
}
