package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on standard error, if that is a terminal. What is written to it appears above the bar.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(what string, total int) progress {
	out := io.Discard
	if term.IsTerminal(int(os.Stderr.Fd())) {
		out = os.Stderr
	}
	return progress{progressbar.NewOptions(max(total, 1), progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(what),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())}
}

// A bar that cannot be drawn is no reason to stop.
func (p progress) advance() { _ = p.bar.Add(1) }
func (p progress) finish()  { _ = p.bar.Finish() }

func (p progress) Write(line []byte) (int, error) {
	_ = p.bar.Clear()
	return os.Stderr.Write(line)
}
