package main

import (
	"cmp"
	"os/exec"
	"runtime"
)

// openFolder shows a folder in the system's file manager, without waiting for that to close.
func openFolder(dir string) error {
	cmd := exec.Command(cmp.Or(map[string]string{"windows": "explorer", "darwin": "open"}[runtime.GOOS], "xdg-open"), dir)
	err := cmd.Start()
	if err == nil {
		go cmd.Wait() //nolint:errcheck // Explorer's status is 1 even when all is well
	}
	return err
}
