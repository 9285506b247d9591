package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/launcher"
	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/workbench/blame"
	"duskward/internal/workbench/modset"
	"duskward/internal/workbench/modtest"
)

type blameFlags struct {
	nightFlags
	replay, test, match string
	asJSON              bool
}

func modBlameCommand(content *contentFlags) *cobra.Command {
	var f blameFlags
	cmd := &cobra.Command{
		Use:   "blame",
		Short: "Find the few mods that an error needs",
		Long: `Finds the first error with the mods that are on: in a bot's run, in a recording, or in a mod's tests.
Then it tries again with fewer and fewer mods, until none can be taken away without losing that error.
It changes no setting. It exits with 0 when it has an answer, and with 1 if it saw no error to begin with.

Every run that you play is recorded in replays/ in the user folder.`,
		Example: `  duskward mod blame
  duskward mod blame --replay last_night.replay
  duskward mod blame --test my_mod            its tests pass alone, but not beside the others
  duskward mod blame --match main.lua:12      that error, not the first`,
		Args: cobra.NoArgs,
		RunE: action(func(*cobra.Command, []string) error { return f.run(content) }),
	}
	f.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.replay, "replay", "", "look in this recording `file`, with the mods that it was made with")
	flags.StringVar(&f.test, "test", "", "look in the tests of the mod with this `id`")
	flags.StringVar(&f.match, "match", "", "look for an error with this `text` in its message, file or test")
	flags.BoolVar(&f.asJSON, "json", false, "print one object, of error, test and mods")
	cmd.MarkFlagsMutuallyExclusive("replay", "test")
	return cmd
}

func (f *blameFlags) trial(content *contentFlags) (*launcher.Library, blame.Trial, error) {
	if f.replay != "" {
		recording, err := save.RecordingFormat.Read(f.replay)
		if err != nil {
			return nil, nil, err
		}
		content.follow(recording.Origin, true)
		library, err := content.open()
		if err == nil {
			warn(play.Differences(recording, library.Bundle())...)
		}
		return library, blame.Replay(recording), err
	}
	if f.test == "" {
		library, err := content.open()
		if err != nil {
			return nil, nil, err
		}
		setup, err := f.setup(library.Bundle())
		return library, blame.BotRun(setup, f.bot, f.seconds), err
	}
	library, mod, err := content.openWithMod(f.test)
	if err != nil {
		return nil, nil, err
	}
	files, err := modtest.Files(library, mod)
	return library, blame.Tests(mod, slices.Concat(testsOf(files, ""), testsOfMode(files, library.Bundle()))), err
}

func (f *blameFlags) run(content *contentFlags) error {
	if err := f.check(); err != nil {
		return err
	}
	library, trial, err := f.trial(content)
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "looking for an error with %s\n", listOf(modset.Active(library)))
	found, err := trial(library, blame.Mentioning(f.match))
	if found == nil {
		return cmp.Or(err, errors.New("no such error showed, so there is nothing to blame; "+
			"try another --seed or --stage, or --replay with a run in which you saw it"))
	}
	fmt.Fprintln(os.Stderr, found.Diagnostic)
	culprits := blame.Find(library, trial, *found, func(set modset.Set, shows bool) {
		fmt.Fprintf(os.Stderr, "%s with %s\n", map[bool]string{true: "still there", false: "gone"}[shows], listOf(set))
	})
	if f.asJSON {
		return printJSON(os.Stdout, map[string]any{"error": found.Diagnostic, "test": found.Test, "mods": culprits.IDs()})
	}
	printBlame(*found, culprits, library.Bundle().Mode)
	return nil
}

func printBlame(found blame.Fault, culprits modset.Set, mode string) {
	if found.Test != "" {
		fmt.Println("FAIL", diag.Printable(found.Test))
	}
	fmt.Println(found.Full())
	if len(culprits) == 0 {
		fmt.Println("It shows with no mods at all: look in Assets/, data.pak and --set.")
		return
	}
	fmt.Println("It shows with just these mods:")
	for _, mod := range culprits {
		line := fmt.Sprintf("  %s %s, in %s", mod.ID, mod.Version, mod.Location)
		if dependants := culprits.Dependants(mod); len(dependants) > 0 {
			line += " (a dependency of " + listOf(dependants) + ")"
		}
		fmt.Println(diag.Printable(line))
	}
	flags := "--mods " + strings.Join(culprits.IDs(), ",")
	if mod, _, _ := strings.Cut(mode, ":"); culprits.Has(mod) {
		flags += " --mode " + mode
	}
	fmt.Println("To load only them, add", flags)
}

func listOf(set modset.Set) string {
	const most = 6
	if len(set) > most {
		return fmt.Sprintf("%d mods", len(set))
	}
	return cmp.Or(strings.Join(set.IDs(), ", "), "no mods")
}
