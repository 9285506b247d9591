package main

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/workbench/modset"
	"duskward/internal/workbench/modtest"
)

// nightFlags choose the run in which a bot looks for errors.
type nightFlags struct {
	runFlags
	seconds float64
}

func (f *nightFlags) register(cmd *cobra.Command) {
	f.runFlags.register(cmd, bot.Usual)
	flags := cmd.Flags()
	flags.Uint64Var(&f.seed, "seed", 1, "the `number` that all chance follows from")
	flags.Float64Var(&f.seconds, "seconds", 1000, "stop the bot after this many `seconds` of the run")
	f.invincible, flags.Lookup("invincible").DefValue = true, "true" // so that it sees the whole night
}

func (f *nightFlags) check() error {
	if f.bot == "" {
		return usagef("--bot needs a name")
	}
	return cmp.Or(f.runFlags.check(), checkSeconds("seconds", f.seconds))
}

// openWithMod is open with a mod on besides those that are. It also returns that mod.
func (f *contentFlags) openWithMod(id string) (*launcher.Library, mods.Mod, error) {
	library, err := f.openOrdinary()
	if err != nil {
		return nil, mods.Mod{}, err
	}
	mod, err := findMod(library.Bundle(), id)
	if err != nil {
		return nil, mod, err
	}
	library = modset.With(library, mod.ID)
	if mod, err = findMod(library.Bundle(), id); err != nil {
		return nil, mod, err
	}
	if !mod.Active {
		logging.NewJournal(os.Stderr).ReportNew(library.Problems())
		return nil, mod, fmt.Errorf("%s cannot be switched on: %s", mod.ID, mod.Reason)
	}
	return library, mod, f.chooseMode(library, mod.ID)
}

// testsOf returns the tests in one folder of a mod's Modes/, or for "" those of the mod itself.
func testsOf(files []modtest.File, folder string) []modtest.File {
	return slices.DeleteFunc(slices.Clone(files), func(file modtest.File) bool {
		layer := strings.TrimSuffix(data.PathKey(file.File), "/"+file.Path)
		if path.Base(path.Dir(layer)) != data.PathKey(layout.ModesFolder) {
			return folder != ""
		}
		return folder != path.Base(layer)
	})
}

func testsOfMode(files []modtest.File, bundle *mods.Bundle) []modtest.File {
	if bundle.Mode == "" {
		return nil
	}
	return testsOf(files, bundle.ModeFolder())
}

type modTestFlags struct {
	nightFlags
	only string
}

func modTestCommand(content *contentFlags) *cobra.Command {
	var f modTestFlags
	cmd := &cobra.Command{
		Use:   "test ID",
		Short: "Check a mod, run its Lua tests, and let a bot play a night with it",
		Long: `Loads the mod with only what it depends on, and with --mods if you give that. Then, without a window, it
  1. checks its files,
  2. runs each test.case in the .lua files of its Tests/ folder, in a new run,
  3. lets a bot that cannot be hurt play a night, in which no script may fail,
     and checks each minute that a save, once resumed, goes on exactly as the unbroken run does.
It does so for the ordinary game and for each of the mod's modes, unless --mode names one.
It exits with 1 if any of these gives an error. "duskward mod new" writes tests to start from.`,
		Example: `  duskward mod test my_mod
  duskward mod test my_mod --seconds 0        without the bot's night
  duskward mod test my_mod --only wolf        just the tests with "wolf" in their name or file
  duskward mod test my_mod --mods orc_raid    do the two get along?`,
		Args: cobra.ExactArgs(1),
		RunE: action(func(_ *cobra.Command, args []string) error {
			if err := f.check(); err != nil {
				return err
			}
			content.mods, content.noMods = append(content.mods, args[0]), false
			content.choices = func() mods.Choices { return mods.Choices{} } // the player's settings must not sway a test
			return f.run(content, args[0])
		}),
	}
	f.register(cmd)
	cmd.Flags().StringVar(&f.only, "only", "", "run just the tests with this `text` in their name or file, and no bot")
	return cmd
}

func (f *modTestFlags) run(content *contentFlags, id string) error {
	library, mod, err := content.openWithMod(id)
	if err != nil {
		return err
	}
	setup, err := f.setup(library.Bundle())
	if err != nil {
		return err
	}
	files, err := modtest.Files(library, mod)
	if err != nil {
		return err
	}

	var score scoreboard
	first := library.Bundle()
	tests := f.try(&score, library, testsOf(files, ""), files, setup)
	// The stage, character and difficulty of the flags are the first's, and need not be there in any other.
	setup.Stage, setup.Difficulty, setup.Characters = "", "", make([]string, f.players)
	for modeID, mode := range first.Rules.Modes.All() {
		if content.mode == "" && mode.Mod() == mod.ID && modeID != first.Mode && library.UseMode(modeID) {
			tests += f.try(&score, library, nil, files, setup)
		}
	}
	if content.mode == "" && first.Mode != "" {
		library.UseMode("")
		score.mode = data.NoMode
		score.add("the files load", modtest.Check(library))
	}
	if tests == 0 && f.only != "" {
		return fmt.Errorf("no test has %q in its name or file", f.only)
	} else if tests == 0 {
		fmt.Fprintf(os.Stderr, "%s has no tests of its own; they are the .lua files in its Tests/ folder.\n", mod.ID)
	}
	fmt.Printf("%d passed, %d failed\n", score.passed, score.failed)
	if score.failed > 0 {
		return fault{}
	}
	return nil
}

// try checks the library's mode, with some tests and those of all that lie in its folder. It returns how many it ran.
func (f *modTestFlags) try(score *scoreboard, library *launcher.Library, some, all []modtest.File, setup game.Setup) (tests int) {
	score.mode = library.Bundle().Mode
	score.add("the files load", modtest.Check(library))
	files := slices.Concat(some, testsOfMode(all, library.Bundle()))
	for result := range (modtest.Suite{Library: library, Files: files, Only: f.only, Log: logging.NewJournal(os.Stderr).Log}).Results() {
		score.add(result.Title(), result.Problems)
		tests++
	}
	if f.only == "" && f.seconds > 0 {
		score.add(f.night(library, setup))
	}
	return tests
}

func (f *nightFlags) night(library *launcher.Library, setup game.Setup) (title string, problems diag.List) {
	title = fmt.Sprintf("the %s bot plays seed %d", f.bot, f.seed)
	bar := newProgress(title, int(f.seconds))
	defer bar.finish()
	run, err := play.Start(library.Bundle(), setup, play.OptionsFor(library, script.Options{Log: logging.NewJournal(bar).Log}))
	if err == nil {
		defer run.Close()
		resumes := modtest.Resumes{Library: library, Bot: bot.New(f.bot)}
		err = modtest.Night(run, bot.New(f.bot), f.seconds, func() bool {
			bar.advance()
			resumes.Follow(run)
			return true
		})
		resumes.Finish(run)
		s := run.Summary()
		title, problems = title+": "+outcomeOf(s), append(modtest.Problems(run), resumes.Problems...)
	}
	if err != nil {
		problems.Add("", diag.Errorf(diag.Pos{File: "Data"}, "%v", err))
	}
	return title, problems
}

// scoreboard prints a line for each step of a mod's test, with its problems.
type scoreboard struct {
	passed, failed int
	// mode is the one that the next steps are in, if that needs saying.
	mode string
}

func (s *scoreboard) add(title string, problems diag.List) {
	verdict, tally := "ok  ", &s.passed
	if problems.Count(diag.Error) > 0 {
		verdict, tally = "FAIL", &s.failed
	}
	*tally++
	if s.mode != "" {
		title = "[" + s.mode + "] " + title
	}
	fmt.Println(verdict, diag.Printable(title))
	for _, problem := range problems {
		fmt.Println(problem.Full())
	}
}
