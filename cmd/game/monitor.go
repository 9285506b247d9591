package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"duskward/internal/logging"
	"duskward/internal/play"
	"duskward/internal/save"
)

const monitorName = "crash-monitor"

// startMonitor starts a second process to report what no recover can catch: a panic on another
// goroutine, a lack of memory, a fault inside the driver. It ends when the game does.
func startMonitor(root, userDir string) error {
	executable, err := os.Executable()
	if err != nil {
		return err
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	monitor := exec.Command(executable, monitorName, "--root", root, "--user-dir", userDir, "--dialog="+strconv.FormatBool(needsDialog()))
	monitor.Stdin = reader
	if err = monitor.Start(); err == nil {
		err = debug.SetCrashOutput(writer, debug.CrashOptions{})
	}
	return errors.Join(err, reader.Close(), writer.Close())
}

func monitorCommand(content *contentFlags) *cobra.Command {
	var dialog bool
	cmd := &cobra.Command{
		Use: monitorName, Hidden: true, Args: cobra.NoArgs,
		RunE: action(func(*cobra.Command, []string) error {
			trace, err := io.ReadAll(os.Stdin)
			if len(trace) == 0 {
				return err
			}
			report := save.Crash{Report: fmt.Sprintf("Duskward %s\n%s", play.Build(), trace)}
			user := save.Folder{Path: content.userDir}
			folder, err := user.WriteCrash(content.root, report)
			cause, _, _ := strings.Cut(strings.TrimSpace(string(trace)), "\n")
			message := describe(errors.Join(fmt.Errorf("the game has crashed. The report is in %s", folder), errors.New(cause), err))
			if log, err := logging.ContinueLog(content.root, user); err == nil {
				fmt.Fprintln(log, "duskward:", message)
				_ = log.Close()
			}
			if dialog {
				alert(message)
			}
			return nil
		}),
	}
	cmd.Flags().BoolVar(&dialog, "dialog", false, "tell the player in a window")
	return cmd
}
