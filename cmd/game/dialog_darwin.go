package main

import (
	"os"
	"os/exec"
)

// needsDialog reports whether standard error goes nowhere, as it does from the Finder and the Dock.
func needsDialog() bool {
	stderr, err := os.Stderr.Stat()
	null, _ := os.Stat(os.DevNull)
	return err != nil || os.SameFile(stderr, null)
}

// showDialog does not wait. The text is an argument, so that none of it is read as AppleScript.
func showDialog(text string) {
	_ = exec.Command("/usr/bin/osascript", "-e", "on run argv", "-e", "activate",
		"-e", "display alert (item 1 of argv) message (item 2 of argv) as critical", "-e", "end run", dialogTitle, text).Start()
}
