package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// needsDialog reports whether there is no standard error: no console, and no file or pipe in its place.
func needsDialog() bool {
	_, err := os.Stderr.Stat()
	return err != nil
}

// showDialog waits until it is closed.
func showDialog(text string) {
	if wide, err := windows.UTF16PtrFromString(text); err == nil {
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr(dialogTitle), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
}
