package main

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

var (
	commandLine = regexp.MustCompile(`(?m)^ *(?:\$ )?(?:xvfb-run (?:-a )?)?(?:(?:\./)?duskward|go run \./cmd/game)( .*)?$`)
	// commandEnd begins a comment, a column of explanation or another command.
	commandEnd = regexp.MustCompile(`  | (#|\||&&|>) `)
	shellWord  = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)
	quoted     = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
)

// commandsIn returns the arguments of each line that runs the game.
func commandsIn(text string) (commands [][]string) {
	for _, line := range commandLine.FindAllStringSubmatch(text, -1) {
		args := shellWord.FindAllString(commandEnd.Split(line[1], 2)[0], -1)
		for i := range args {
			args[i] = quoted.ReplaceAllString(args[i], "$1$2")
		}
		commands = append(commands, args)
	}
	return commands
}

func findCommand(args []string) (*cobra.Command, []string, error) {
	cmd, rest, err := rootCommand().Find(args)
	if err == nil {
		cmd.InitDefaultHelpFlag()
		cmd.InitDefaultVersionFlag()
	}
	return cmd, rest, err
}

// checkUsage goes as far as running a command would before it does anything.
func checkUsage(args []string) error {
	cmd, rest, err := findCommand(args)
	if err != nil {
		return err
	}
	if err := cmd.ParseFlags(rest); err != nil || cmd.Flags().Changed("help") {
		return err
	}
	return cmp.Or(cmd.ValidateArgs(cmd.Flags().Args()), cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
}

// checkNames is for a command in running text, whose values may be missing or placeholders.
func checkNames(args []string) error {
	cmd, rest, err := findCommand(args)
	if err != nil {
		return err
	}
	for i, word := range rest {
		flag, isFlag := strings.CutPrefix(strings.Trim(word, "[]"), "--")
		if flag, _, _ = strings.Cut(flag, "="); isFlag && cmd.Flag(flag) == nil {
			return fmt.Errorf("there is no flag --%s", flag)
		} else if i == 0 && !isFlag && cmd.HasSubCommands() {
			return fmt.Errorf("there is no command %s", word)
		}
	}
	return nil
}

func TestDocsInHelp(t *testing.T) {
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		for _, args := range commandsIn(cmd.Example) {
			if err := checkUsage(args); err != nil {
				t.Errorf("%s --help: %q: %v", cmd.CommandPath(), args, err)
			}
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(rootCommand())
}

func TestDocsWithWrongUsageWouldFail(t *testing.T) {
	commands := commandsIn("duskward simm\nduskward mod tset x\n./duskward sim --sed 1 # a note\ngo run ./cmd/game mod test\nduskward sim --runs x")
	if len(commands) != 5 {
		t.Errorf("found %q", commands)
	}
	for i, args := range commands {
		if checkUsage(args) == nil || (i < 3 && checkNames(args) == nil) {
			t.Errorf("%q passes", args)
		}
	}
}
