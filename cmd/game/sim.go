package main

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"slices"

	"github.com/spf13/cobra"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/save"
	"duskward/internal/workbench/batch"
)

type simFlags struct {
	runFlags
	seconds                 float64
	runs                    int
	record, suspend, resume string
	compare                 string
	asJSON                  bool
	// unprinted is why a result could not be written.
	unprinted error
}

// commandSlot is what scripts are told of a save that a command makes, which is in no slot.
const commandSlot = 0

func simCommand(content *contentFlags) *cobra.Command {
	var f simFlags
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Let a bot play without a window, as fast as it can",
		Long: `Plays a run headless, to its end or for --seconds, and prints how it went. The same seed and files
give the same run, down to its hash. It reads and writes no profile, and exits with 0 whenever it played.

--runs uses every core. --compare plays each seed without a mod and with it, beside the other mods that are on,
and shows what that does to the win rate, survival and damage.

--resume goes on with the bot, mods, mode and --set values that the run was suspended with, unless you give others.`,
		Example: `  duskward sim --seconds 60 --json
  duskward sim --runs 20 --mods my_mod                       how often does the bot win?
  duskward sim --runs 20 --compare my_mod                    more often than without it?
  duskward sim --seconds 300 --suspend night.run             stop in the middle,
  duskward sim --resume night.run --record rest.replay       and go on`,
		Args: cobra.NoArgs,
		RunE: action(func(cmd *cobra.Command, _ []string) error {
			err := f.run(cmd, content)
			return cmp.Or(err, f.unprinted)
		}),
	}
	f.register(cmd, bot.Usual)
	flags := cmd.Flags()
	flags.Uint64Var(&f.seed, "seed", 1, "the `number` that all chance follows from")
	flags.Float64Var(&f.seconds, "seconds", 0, "stop after this many more `seconds` of the run (default: at its end)")
	flags.IntVar(&f.runs, "runs", 1, "play this many runs, each with the next seed")
	flags.StringVar(&f.compare, "compare", "",
		fmt.Sprintf("show what the mod with this `id` changes, over %d runs unless --runs says", comparedRuns))
	flags.StringVar(&f.record, "record", "", "write a recording to this `file`, for replay")
	flags.StringVar(&f.suspend, "suspend", "", "save the run to this `file` when it stops")
	flags.StringVar(&f.resume, "resume", "", "go on with the run saved in this `file`")
	flags.BoolVar(&f.asJSON, "json", false, "print a line of JSON for each run, or one for the comparison")
	return cmd
}

func (f *simFlags) check() error {
	switch {
	case f.bot == "":
		return usagef("--bot needs a name")
	case f.runs < 1:
		return usagef("--runs must be 1 or more")
	case f.runs > 1 && cmp.Or(f.record, f.suspend, f.resume) != "":
		return usagef("--record, --suspend and --resume are for one run, not --runs %d", f.runs)
	case f.compare != "" && cmp.Or(f.record, f.suspend, f.resume) != "":
		return usagef("--record, --suspend and --resume are for one run, not --compare")
	case f.record != "" && f.record == cmp.Or(f.suspend, f.resume):
		return usagef("--record needs a file of its own")
	}
	if err := cmp.Or(f.runFlags.check(), checkSeconds("seconds", f.seconds)); err != nil {
		return err
	}
	return cmp.Or(save.RecordingFormat.CanWrite(f.record), save.RunFormat.CanWrite(f.suspend))
}

func (f *simFlags) run(cmd *cobra.Command, content *contentFlags) error {
	if err := f.check(); err != nil {
		return err
	}
	if !cmd.Flags().Changed("seconds") {
		f.seconds = -1
	}
	if f.resume != "" {
		return f.goOn(cmd, content)
	}
	if cmd.Flags().Changed("compare") {
		if !cmd.Flags().Changed("runs") {
			f.runs = comparedRuns
		}
		return f.compareWith(content)
	}
	library, journal, err := content.openAloud()
	if err != nil {
		return err
	}
	setup, err := f.setup(library.Bundle())
	if err != nil {
		return err
	}
	wins := 0
	err = batch.InOrder(f.runs, func(i int, say batch.Say) error {
		setup := setup
		setup.Seed += uint64(i)
		run, err := play.Start(library.Bundle(), setup, play.OptionsFor(library, say.Scripts(journal.ScriptOptions())))
		if err != nil {
			return err
		}
		err = f.finish(run, say)
		if run.World.Outcome == game.Victory {
			say(func() { wins++ })
		}
		return err
	})
	if err == nil && f.runs > 1 && !f.asJSON {
		fmt.Printf("the %s bot won %d of %d runs\n", f.bot, wins, f.runs)
	}
	return err
}

func (f *simFlags) goOn(cmd *cobra.Command, content *contentFlags) error {
	saved, err := save.RunFormat.Read(f.resume)
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("bot") && bot.New(saved.Bot) != nil {
		f.bot = saved.Bot
	}
	content.follow(saved.Origin, false)
	library, journal, err := content.openAloud()
	if err != nil {
		return err
	}
	if mode := saved.ModeIn(library.Bundle().Rules); mode != library.Bundle().Mode {
		return usagef("a resumed run keeps its mode, which is %s; leave --mode out", cmp.Or(mode, data.NoMode))
	}
	run, err := play.Resume(library.Bundle(), saved, commandSlot, play.OptionsFor(library, journal.ScriptOptions()))
	if err != nil {
		return fmt.Errorf("%s: %w", f.resume, err)
	}
	asked, err := f.setup(library.Bundle())
	if err != nil {
		return err
	}
	w := run.World
	for flag, differs := range map[string]bool{
		"seed": asked.Seed != w.Setup.Seed, "stage": asked.Stage != w.Setup.Stage, "invincible": asked.Invincible != w.Setup.Invincible,
		"difficulty": asked.Difficulty != w.Setup.Difficulty, "endless": asked.Endless != w.Setup.Endless,
		"companion":  !reflect.DeepEqual(asked.Party, w.Setup.Party),
		"unlock-all": !slices.Equal(asked.Progress.Unlocked, w.Setup.Progress.Unlocked),
		"date":       asked.Date != w.Setup.Date, "ladder": asked.Ladder != w.Setup.Ladder, "daily": !w.Setup.Daily,
		"character": asked.Characters[0] != w.Players[0].Character, "players": f.players != len(w.Players),
	} {
		if differs && cmd.Flags().Changed(flag) {
			return usagef("a resumed run keeps its seed, stage, difficulty, players and all else that it began with; leave those flags out")
		}
	}
	if missingMods, missingIDs := run.Absences(saved); missingMods+missingIDs != "" {
		journal.Log("duskward", fmt.Sprintf(
			"the run was saved with mods that are off or gone (%s). It keeps their data and things (%s), which are back when they are",
			cmp.Or(missingMods, "none"), cmp.Or(missingIDs, "none in the world")))
	} else if saved.ContentHash != library.Bundle().Hash {
		journal.Log("duskward", "the content has changed since the run was saved; it goes on with the new")
	}
	return f.finish(run, func(report func()) { report() })
}

// follow chooses the mods and values that a run was played with, where the command line does not.
// Unless exactly is set, mods that have come since are on too.
func (f *contentFlags) follow(origin save.Origin, exactly bool) {
	f.choices, f.followed = origin.Choices, &origin
	if exactly && !f.choosesMods() {
		f.mods = append([]string{}, origin.Mods...)
	}
	if len(data.WithoutPreferences(f.sets)) == 0 {
		f.sets = append(data.WithoutPreferences(origin.Sets), f.sets...)
	}
}

// finish plays a run, and writes what was asked for.
func (f *simFlags) finish(run *play.Run, say batch.Say) error {
	defer run.Close()
	if f.record == "" && f.suspend == "" {
		run.CutRecording("") // its checksums would be a tenth of the work
	}
	if err := run.Autoplay(bot.New(f.bot), f.seconds); err != nil {
		say(func() { fmt.Fprintln(os.Stderr, "duskward:", err) })
	}
	if f.suspend != "" {
		saved, err := run.Suspend(commandSlot)
		if err != nil {
			return err
		}
		saved.Bot = f.bot
		if err := save.RunFormat.Write(f.suspend, saved); err != nil {
			return err
		}
	}
	if f.record != "" {
		if err := save.RecordingFormat.Write(f.record, run.Recording()); err != nil {
			return err
		}
	}
	summary := run.Summary()
	say(func() { f.unprinted = cmp.Or(f.unprinted, printSummary(summary, f.asJSON)) })
	return nil
}

func printSummary(s play.Summary, asJSON bool) error {
	if asJSON {
		return printJSON(os.Stdout, s)
	}
	_, err := fmt.Printf("seed %d: %s, %d gold, %d errors, hash %s\n", s.Seed, outcomeOf(s), s.Gold, s.Errors, s.Hash)
	return err
}

func outcomeOf(s play.Summary) string {
	return fmt.Sprintf("%s at %d:%02d, level %d, %d kills", s.Outcome, int(s.Seconds)/60, int(s.Seconds)%60, s.Level, s.Kills)
}
