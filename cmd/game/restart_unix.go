//go:build unix

package main

import (
	"os"
	"syscall"
)

// replaceProcess returns only if it fails. A shell or a launcher goes on waiting for the game.
func replaceProcess(executable string, environment []string) error {
	return syscall.Exec(executable, os.Args, environment)
}
