package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"duskward/internal/data/diag"
	"duskward/internal/mods"
	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui"
)

func replayCommand(content *contentFlags) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a recording, or check it",
		Long: `Plays a recording again in the window, with the mods, mode and --set values that it was made with,
unless you give others, and with your own volume, language and keys.
With --json it plays headless and prints what sim did. It exits with 1 if the run goes differently, and says at which tick.

Every run that you play is recorded in replays/ in the user folder, up to its first reload.`,
		Example: `  duskward sim --seconds 120 --record run.replay
  duskward replay run.replay
  duskward replay run.replay --json`,
		Args: cobra.ExactArgs(1),
		RunE: action(func(_ *cobra.Command, args []string) error {
			recording, err := save.RecordingFormat.Read(args[0])
			if err != nil {
				return err
			}
			content.follow(recording.Origin, true)
			if !asJSON {
				return content.openWindow("", func(app *ui.App) error {
					warnOfDifferences(recording, app.Bundle())
					return app.Watch(recording)
				})
			}

			library, journal, err := content.openAloud()
			if err != nil {
				return err
			}
			warnOfDifferences(recording, library.Bundle())
			replay, err := play.NewReplay(library.Bundle(), recording, play.OptionsFor(library, journal.ScriptOptions()))
			if err != nil {
				return err
			}
			astray := replay.Finish()
			if err := printSummary(replay.Summary(), true); err != nil {
				return err
			}
			return astray
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "check it headless, and print a line of JSON")
	return cmd
}

// warnOfDifferences says why a replay may not go as the run did.
func warnOfDifferences(recording *save.Recording, bundle *mods.Bundle) {
	differences := play.Differences(recording, bundle)
	var active []string
	for _, mod := range bundle.Mods {
		if mod.Active {
			active = append(active, mod.ID)
		}
	}
	if !slices.Equal(active, recording.Mods) {
		differences = append(differences, fmt.Sprintf("it was recorded with %s, and is played with %s",
			cmp.Or(strings.Join(recording.Mods, ", "), "no mods"), cmp.Or(strings.Join(active, ", "), "no mods")))
	}
	for _, difference := range differences {
		fmt.Fprintln(os.Stderr, "duskward:", diag.Printable(difference))
	}
}
