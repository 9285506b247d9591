package main

import (
	"os"
	"os/exec"
)

// replaceProcess starts the new process, after which this one must exit.
func replaceProcess(executable string, environment []string) error {
	next := exec.Command(executable, os.Args[1:]...)
	next.Env = environment
	if !needsDialog() {
		next.Stdout, next.Stderr = os.Stdout, os.Stderr
	}
	return next.Start()
}
