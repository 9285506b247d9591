// Package modtest runs a mod's own Lua tests, and a bot's run that looks for errors.
package modtest

import (
	"iter"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/play/bot"
)

// Result is how one test went. A file that fails before any of its tests has one, with no Name.
type Result struct {
	File, Name string
	// Problems holds the errors that failed it, the first cause first, and any warnings.
	Problems diag.List
}

// Title names the test.
func (r Result) Title() string { return strings.TrimSuffix(r.File+": "+r.Name, ": ") }

// Suite is a mod's tests, and the content that they run on.
type Suite struct {
	Library *launcher.Library
	Files   []File
	// Only, if set, leaves out the tests whose titles do not hold it.
	Only string
	// Log gets the lines that scripts and tests write. It may be nil.
	Log func(mod, text string)
}

// Results runs the tests one by one, each in a new run.
func (s Suite) Results() iter.Seq[Result] {
	return func(yield func(Result) bool) {
		for _, file := range s.Files {
			cases, problem := s.list(file)
			if problem != nil && !yield(Result{File: file.File, Problems: diag.List{*problem}}) {
				return
			}
			for i, c := range cases {
				if result := (Result{File: file.File, Name: c.Name}); strings.Contains(result.Title(), s.Only) {
					if result.Problems = s.run(file, i, c); !yield(result) {
						return
					}
				}
			}
		}
	}
}

func (s Suite) list(file File) ([]script.TestCase, *diag.Diagnostic) {
	if file.Problem != nil {
		return nil, file.Problem
	}
	run, err := s.start(script.TestSetup{Seed: 1, Players: 1}, nil)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{File: file.File}, "%v", err)
	}
	defer run.Close()
	tester, problem := run.Scripts.OpenTests(file.Script, newDriver(run))
	switch {
	case problem != nil:
		return nil, problem
	case len(tester.Cases) == 0:
		return nil, diag.Errorf(diag.Pos{File: file.File},
			`there is no test in this file; add test.case("what it shows", function() ... end)`)
	}
	return tester.Cases, nil
}

func (s Suite) run(file File, index int, listed script.TestCase) diag.List {
	run, err := s.start(listed.Setup, s.Log)
	if err != nil {
		return diag.List{*diag.Errorf(listed.Pos, "%v", err)}
	}
	defer run.Close()
	tester, failure := run.Scripts.OpenTests(file.Script, newDriver(run))
	switch {
	case failure != nil:
	case index >= len(tester.Cases) || tester.Cases[index].Name != listed.Name:
		failure = diag.Errorf(listed.Pos, "the file lists other tests in this test's run; its top level must not depend on the run")
	default:
		failure = tester.Run(index)
	}
	problems := Problems(run)
	if failure != nil {
		problems = append(problems, *failure)
	}
	return problems
}

func (s Suite) start(setup script.TestSetup, log func(mod, text string)) (*play.Run, error) {
	bundle := *s.Library.Bundle()
	if !setup.Waves {
		bundle.Scripts = slices.DeleteFunc(slices.Clone(bundle.Scripts), func(file mods.Script) bool {
			return file.Mod == tree.Base && (file.Path == "scripts/spawn.lua" || strings.HasPrefix(file.Path, "scripts/spawn.d/"))
		})
	}
	return play.Start(&bundle, game.Setup{
		Seed: uint64(setup.Seed), Stage: setup.Stage, Difficulty: setup.Difficulty, Invincible: setup.Invincible,
		Characters: slices.Repeat([]string{setup.Character}, setup.Players), Ladder: setup.Ladder, Drawn: setup.Steps,
		Unforked: !setup.Forks,
	}, play.OptionsFor(s.Library, script.Options{Log: log}))
}

// driver is a script.Driver.
type driver struct {
	*play.Run
	bots map[bool]bot.Bot
}

func newDriver(run *play.Run) driver {
	return driver{run, map[bool]bot.Bot{true: bot.New(bot.Usual), false: bot.New("idle")}}
}

func (d driver) Inputs(plays bool) []game.Input { return bot.Inputs(d.bots[plays], d.World, nil) }
