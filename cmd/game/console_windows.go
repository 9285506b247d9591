package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// A release is linked to have no console. Started from one, it joins that, so that its commands print.
func init() {
	const parentProcess = uintptr(^uint32(0))
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	for stream, console := range map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"} {
		if _, err := (*stream).Stat(); err == nil { // it was given one, such as a file or a pipe
			continue
		}
		if file, err := os.OpenFile(console, os.O_RDWR, 0); err == nil {
			*stream = file
		}
	}
}
