package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressBar is a bar on standard error, if that is a terminal. What is written to it appears above the bar.
type progressBar struct{ bar *progressbar.ProgressBar }

func newProgress(what string, total int) progressBar {
	out := io.Discard
	if term.IsTerminal(int(os.Stderr.Fd())) {
		out = os.Stderr
	}
	return progressBar{progressbar.NewOptions(max(total, 1), progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(what),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())}
}

// A bar that cannot be drawn is no reason to stop.
func (p progressBar) advance() { _ = p.bar.Add(1) }
func (p progressBar) finish()  { _ = p.bar.Finish() }

func (p progressBar) Write(line []byte) (int, error) {
	_ = p.bar.Clear()
	return os.Stderr.Write(line)
}
