package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/runtime/kage"
	"duskward/internal/save"
)

// contentFlags are the flags that every command takes.
type contentFlags struct {
	root, userDir string
	sets, mods    []string
	noMods        bool
	mode          string
	// followed is the run that is resumed or replayed, if any.
	followed *save.Origin
	// choices, if set, stands in for the player's settings.
	choices func() mods.Choices
}

func (f *contentFlags) register(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&f.root, "root", "",
		"the `folder` that holds data.pak, Assets/ and Mods/ (default: the executable's if it has any, else the working folder)")
	flags.StringVar(&f.userDir, "user-dir", "",
		"the `folder` for settings, saves, replays and the log (default: Duskward in your configuration folder)")
	flags.StringArrayVar(&f.sets, "set", nil, "cover one value, as `PATH=VALUE` with the value in TOML; may be repeated")
	flags.StringSliceVar(&f.mods, "mods", nil, "load exactly these mods (`a,b`) in this order, with what they depend on")
	flags.BoolVar(&f.noMods, "no-mods", false, "load no mods")
	flags.StringVar(&f.mode, "mode", "", "play or read the mode with this `id`, or with \"none\" the ordinary game")
	root.MarkFlagsMutuallyExclusive("mods", "no-mods")
}

func (f *contentFlags) choosesMods() bool { return f.noMods || f.mods != nil }

// options checks the flags, and returns where they say that content comes from.
func (f *contentFlags) options() (mods.Options, error) {
	for _, set := range f.sets {
		if _, err := data.Override(set, diag.Pos{}); err != nil {
			return mods.Options{}, usagef("--set %q: %w", set, err)
		}
	}
	if info, err := os.Stat(f.root); f.root != "" && (err != nil || !info.IsDir()) {
		return mods.Options{}, usagef("--root %q is not a folder", f.root)
	}
	userDir, err := mods.FindUserDir(f.userDir)
	return mods.Options{
		Root: mods.FindRoot(f.root), UserDir: userDir, Sets: f.sets, Choices: f.choices,
		Mods: f.mods, NoMods: f.noMods || (f.mods != nil && len(f.mods) == 0), TryShader: kage.Try,
	}, err
}

// open loads the content, in its mode.
func (f *contentFlags) open() (*launcher.Library, error) {
	library, err := f.openOrdinary()
	if err != nil {
		return nil, err
	}
	return library, f.chooseMode(library)
}

func (f *contentFlags) openOrdinary() (*launcher.Library, error) {
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	return launcher.Open(options), nil
}

// unloaded is the action of a command that manages mods or settings. It loads no content, so no mod can break it.
func (f *contentFlags) unloaded(run func(library *launcher.Library, args []string) error) func(*cobra.Command, []string) error {
	return action(func(_ *cobra.Command, args []string) error {
		options, err := f.options()
		if err != nil {
			return err
		}
		return run(launcher.OpenUnloaded(options), args)
	})
}

// openAloud is open that reports what is wrong on standard error.
func (f *contentFlags) openAloud() (*launcher.Library, *logging.Journal, error) {
	library, err := f.open()
	if err != nil {
		return nil, nil, err
	}
	journal := logging.NewJournal(os.Stderr)
	journal.ReportNew(library.Problems())
	return library, journal, nil
}

func printJSON(out io.Writer, value any) error {
	_, err := fmt.Fprintln(out, tree.OneLine(value))
	return err
}
