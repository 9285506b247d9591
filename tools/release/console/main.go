// Command console is duskward.com, which a Windows shell runs for "duskward". A shell does not wait for
// duskward.exe, which has no console; it does wait for this, which passes on the arguments and the exit status.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
)

func main() {
	err := runGame()
	if exit, exited := errors.AsType[*exec.ExitError](err); exited {
		os.Exit(exit.ExitCode())
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "duskward:", err)
		os.Exit(1)
	}
}

func runGame() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the game gets Ctrl+C too, and decides
	game := exec.Command(filepath.Join(filepath.Dir(self), "duskward.exe"), os.Args[1:]...)
	game.Stdin, game.Stdout, game.Stderr = os.Stdin, os.Stdout, os.Stderr
	return game.Run()
}
