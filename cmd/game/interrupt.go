package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// onInterrupt calls leave at Ctrl+C, or when the terminal closes or the system shuts down, until the
// context is done. Only the first such signal is caught, so a second ends a game that hangs.
func onInterrupt(ctx context.Context, leave func()) {
	caught := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(caught, s)
		}
	}
	go func() {
		defer signal.Stop(caught)
		select {
		case <-caught:
			leave()
		case <-ctx.Done():
		}
	}()
}
