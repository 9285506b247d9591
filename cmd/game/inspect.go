package main

import (
	"cmp"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"duskward/internal/asset/font"
	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/play"
)

func checkCommand(content *contentFlags) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Find the mistakes in all files",
		Long: `Loads everything as the game would, runs the top level of every script, and prints each problem as
FILE:LINE:COLUMN: error: what is wrong, and how to mend it.
It does so for the ordinary game and for each mode, unless --mode names one.
It exits with 1 if there is an error. Warnings alone give 0.`,
		Example: `  duskward check
  duskward check --mods my_mod --json`,
		Args: cobra.NoArgs,
		RunE: action(func(*cobra.Command, []string) error {
			library, err := content.open()
			if err != nil {
				return err
			}
			var problems diag.List
			if content.mode == "" {
				problems = inEachMode(library, library.Bundle().Rules.Modes.Keys, findProblems)
			} else {
				problems = findProblems(library)
			}

			if asJSON {
				err = printJSON(os.Stdout, problems)
			} else {
				for _, problem := range problems {
					fmt.Println(problem.Full())
				}
				fmt.Fprintf(os.Stderr, "%s, %s\n", count(problems, diag.Error), count(problems, diag.Warning))
			}
			if problems.Count(diag.Error) > 0 {
				return fault{}
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one array, of file, line, column, severity, message and mod")
	return cmd
}

func findProblems(library *launcher.Library) diag.List {
	problems := append(diag.List{}, library.Problems()...)
	problems = append(problems, font.Check(library.Bundle().Content.Texts(), library.Bundle().Fonts)...)
	options := play.OptionsFor(library, script.Options{Log: logging.NewJournal(os.Stderr).Log})
	if run, err := play.Prepare(library.Bundle(), game.Setup{}, options); err != nil {
		problems.Add("", diag.Errorf(diag.Pos{File: "Data"}, "there is no character or no stage left to play"))
	} else {
		problems = slices.Concat(problems, run.Scripts.Problems(), run.Scripts.UnansweredNames(), run.Plugins.Problems())
		run.Close()
	}
	return problems
}

func count(problems diag.List, severity diag.Severity) string {
	if n := problems.Count(severity); n != 1 {
		return fmt.Sprintf("%d %ss", n, severity)
	}
	return "1 " + string(severity)
}

func getCommand(content *contentFlags) *cobra.Command {
	var watch bool
	cmd := &cobra.Command{
		Use:   "get PATH",
		Short: "Print a value as all layers have left it",
		Long: `Prints the merged value at a path as one line of JSON. A path starts with the name of a data file;
a mod's own entry has its full id, as in enemies.my_mod:wolf.speed. It exits with 1 if there is no such value.`,
		Example: `  duskward get enemies.slime.speed
  duskward get weapons.ember
  duskward get player.move_speed --watch      a line at each change, until Ctrl+C`,
		Args: cobra.ExactArgs(1),
		RunE: action(func(cmd *cobra.Command, args []string) error {
			library, journal, err := content.openAloud()
			if err != nil {
				return err
			}
			value, _, err := library.Bundle().Content.Find(args[0], tree.Base)
			if err != nil && !watch {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			last := value.JSON()
			if _, failure := fmt.Println(last); failure != nil || !watch {
				return failure
			}
			if err != nil { // or a misspelled path would look like one that never changes
				fmt.Fprintln(os.Stderr, "duskward:", diag.Printable(err.Error()))
			}
			library.Follow(ctx, func(bundle *mods.Bundle) {
				journal.ReportNew(library.Problems())
				if now := bundle.Content.Lookup(args[0]).JSON(); now != last {
					last = now
					fmt.Println(now)
				}
			})
			return nil
		}),
	}
	cmd.Flags().BoolVar(&watch, "watch", false, "go on, and print a line each time it changes; null while there is none")
	return cmd
}

func explainCommand(content *contentFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "explain PATH",
		Short: "Show each file and line that wrote a value",
		Long: `Lists every write to a value, the lowest layer first: its layer, file and line, what it did, and the result.
For a table it does so for each value in it. Use it when a change of yours seems to do nothing.`,
		Example: `  duskward explain enemies.slime.speed
  duskward explain enemies.slime`,
		Args: cobra.ExactArgs(1),
		RunE: action(func(_ *cobra.Command, args []string) error {
			library, _, err := content.openAloud()
			if err != nil {
				return err
			}
			explanations, err := library.Bundle().Content.Explain(args[0])
			table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
			for _, e := range explanations {
				if e.Value == nil {
					fmt.Fprintln(table, diag.Printable(e.Path), "has no value")
				} else {
					fmt.Fprintln(table, diag.Printable(e.Path), "=", e.Value.JSON())
				}
				for _, write := range e.Writes {
					fmt.Fprintln(table, diag.Printable(describeWrite(write)))
				}
			}
			return cmp.Or(err, table.Flush())
		}),
	}
}

func describeWrite(w data.Write) string {
	place, did := w.Pos.String(), w.Op+" "+w.Result
	if w.Pos.File == "" {
		place = "-"
	}
	switch {
	case w.Op == "set" || w.Drops:
	case w.Op == "refused":
		did = "refused: " + w.Result
	default:
		did = w.Op + " -> " + w.Result
	}
	if w.Via != "" {
		did += " (from " + w.Via + ")"
	}
	return "  " + w.Layer + "\t" + place + "\t" + did
}
