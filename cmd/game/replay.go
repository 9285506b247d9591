package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui"
)

func replayCommand(content *contentFlags) *cobra.Command {
	var asJSON bool
	var from float64
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a recording, or check it",
		Long: `Plays a recording again in the window, with the mods, mode and --set values that it was made with,
unless you give others, and with your own volume, language and keys.
With --json it plays headless and prints what sim did. It exits with 1 if the run goes differently, and says at which tick.
With --from it plays that far as recorded, then applies your --set and --mods, and goes on with the same inputs.
With --json too, it prints how that ends and exits with 0.

Every run that you play is recorded in replays/ in the user folder, with any changes that you made to its rules.`,
		Example: `  duskward sim --seconds 120 --record run.replay
  duskward replay run.replay
  duskward replay run.replay --json
  duskward replay run.replay --from 60 --set player.move_speed=100 --json`,
		Args: cobra.ExactArgs(1),
		RunE: action(func(cmd *cobra.Command, args []string) error {
			recording, err := save.RecordingFormat.Read(args[0])
			if err != nil {
				return err
			}
			var detour *play.Detour
			if cmd.Flags().Changed("from") {
				if detour, err = content.detour(from, recording.Origin); err != nil {
					return err
				}
			}
			content.follow(recording.Origin, true)
			if asJSON {
				return checkReplay(content, recording, detour)
			}
			return content.openWindow("", func(app *ui.App) error {
				differences, err := app.WatchFrom(recording, detour)
				warn(differences...)
				return err
			})
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "check it headless, and print a line of JSON")
	cmd.Flags().Float64Var(&from, "from", 0, "play this many `seconds` as recorded, and only then apply --set and --mods")
	return cmd
}

// detour returns what --from asks for, and leaves the flags as the rules are after it.
func (f *contentFlags) detour(seconds float64, recorded save.Origin) (*play.Detour, error) {
	if !(seconds >= 0) {
		return nil, usagef("--from %v: it must be 0 or more seconds", seconds)
	}
	detour := &play.Detour{Seconds: seconds, Sets: data.WithoutPreferences(f.sets)}
	if f.choosesMods() {
		detour.Mods = append([]string{}, f.mods...)
	}
	if len(detour.Sets) > 0 {
		f.sets = append(data.WithoutPreferences(recorded.Sets), f.sets...)
	}
	return detour, nil
}

func checkReplay(content *contentFlags, recording *save.Recording, detour *play.Detour) error {
	library, journal, err := content.openAloud()
	if err != nil {
		return err
	}
	options := play.OptionsFor(library, journal.ScriptOptions())
	options.Detour = detour
	replay, err := play.NewReplay(library.Bundle(), recording, options)
	if err != nil {
		return err
	}
	warn(replay.Differences...)
	astray := replay.Finish()
	if err := printSummary(replay.Summary(), true); err != nil {
		return err
	}
	if astray != nil && detour != nil {
		warn(astray.Error())
		return nil
	}
	return astray
}

func warn(warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, "duskward:", diag.Printable(warning))
	}
}
