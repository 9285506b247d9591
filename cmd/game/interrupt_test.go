//go:build unix

package main

import (
	"os"
	"syscall"
	"testing"
)

func TestASignalAsksTheGameToLeave(t *testing.T) {
	left := make(chan struct{})
	onInterrupt(t.Context(), func() { close(left) })
	if err := syscall.Kill(os.Getpid(), syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	<-left
}
