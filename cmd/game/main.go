// Command game is Duskward: the game, and the commands for modders and developers.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"duskward"
	"duskward/internal/data/diag"
)

// The exit statuses other than 0.
const (
	statusFault = 1 // the content or a file is at fault
	statusUsage = 2
)

// fault is an error that is not the command line's. With a nil error it has been reported already.
type fault struct{ error }

func (f fault) Unwrap() error { return f.error }

type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// action makes a command's errors faults, unless they are marked as wrong usage. Cobra's own are all that.
func action(run func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		if err == nil || errors.As(err, new(usageError)) || errors.As(err, new(fault)) {
			return err
		}
		return fault{err}
	}
}

func main() { os.Exit(run()) }

func run() int {
	cobra.MousetrapHelpText = "" // a double click is how players start the game
	cmd, err := rootCommand().ExecuteC()
	if next, asked := errors.AsType[*restart](err); asked {
		if err = next.start(); err != nil {
			err = fault{errors.Join(next, err)}
		}
	}
	if err == nil {
		return 0
	}
	message, status := "", statusFault
	switch failure, isFault := errors.AsType[fault](err); {
	case !isFault:
		message, status = fmt.Sprintf("%v\nRun \"%s --help\" to see how it is used.", err, cmd.CommandPath()), statusUsage
	case failure.error == nil:
		return status
	default:
		message = describe(failure.error)
	}
	fmt.Fprintln(os.Stderr, "duskward:", message)
	if isForPlayers(cmd) && needsDialog() {
		alert(message)
	}
	return status
}

// describe gives each error of an errors.Join a line. Any other control character is spelled out.
func describe(err error) string {
	var plain, lines []string
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			plain, lines = append(plain, part.Error()), append(lines, describe(part))
		}
	}
	if strings.Join(plain, "\n") != err.Error() {
		return diag.Printable(err.Error())
	}
	return strings.Join(lines, "\n  ")
}

func rootCommand() *cobra.Command {
	content := new(contentFlags)
	root := &cobra.Command{
		Use:   "duskward",
		Short: "Carry the last lantern through one night",
		Long: `Duskward: carry the last lantern through one night. With no command, it opens the game.

Everything in it comes from text files, in layers; a later one wins, field by field:
  1. the files built into the game      4. mods, from Mods/
  2. data.pak                           5. --set PATH=VALUE
  3. loose files in Assets/
Save a file while the game runs, and the game follows. F1 shows what is wrong with one.

A path names one value: "speed" under [slime] in Data/enemies.toml is enemies.slime.speed.

Exit status: 0 fine, 1 the content or a file is at fault, 2 wrong usage.`,
		Example: `  duskward --set player.move_speed=500      try a value without editing a file
  duskward explain enemies.slime.speed      see which file and line set it
  duskward check                            find the mistakes in your files`,
		Version: fmt.Sprintf("%s (mod API %s)", duskward.Version, duskward.APIVersion),
		RunE:    action(func(*cobra.Command, []string) error { return content.openWindow("", nil) }),

		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	content.register(root)
	root.AddCommand(
		playCommand(content), checkCommand(content), getCommand(content), explainCommand(content),
		simCommand(content), replayCommand(content), benchCommand(), modCommand(content),
		unpackCommand(content), profileCommand(content), referenceCommand(), monitorCommand(content),
	)
	return root
}
