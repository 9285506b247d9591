package play

import (
	"fmt"
	"io"
	"slices"
	"sync"

	"duskward/internal/data/diag"
	"duskward/internal/mods/script"
)

// Journal is where diagnostics and scripts' lines go. It is safe for concurrent use.
type Journal struct {
	mu     sync.Mutex
	out    io.Writer
	lines  []string
	listed map[string]bool
}

// keptLines is how many of the scripts' lines the overlay can show.
const keptLines = 8

// NewJournal returns a journal that writes to out.
func NewJournal(out io.Writer) *Journal { return &Journal{out: out} }

// Log writes a script's line.
func (j *Journal) Log(mod, text string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	line := diag.Printable(fmt.Sprintf("[%s] %s", mod, text))
	j.lines = append(j.lines[max(len(j.lines)+1-keptLines, 0):], line)
	fmt.Fprintln(j.out, line)
}

// Lines returns the scripts' latest lines.
func (j *Journal) Lines() []string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clone(j.lines)
}

// Report writes one diagnostic.
func (j *Journal) Report(d diag.Diagnostic) {
	j.mu.Lock()
	defer j.mu.Unlock()
	fmt.Fprintln(j.out, d)
}

// ReportNew writes those of a load's diagnostics that the load before did not have.
func (j *Journal) ReportNew(list diag.List) {
	j.mu.Lock()
	defer j.mu.Unlock()
	listed := map[string]bool{}
	for _, d := range list {
		line := d.String()
		if listed[line] = true; !j.listed[line] {
			fmt.Fprintln(j.out, line)
		}
	}
	j.listed = listed
}

// ScriptOptions returns options that send scripts' lines and problems here.
func (j *Journal) ScriptOptions() script.Options { return script.Options{Log: j.Log, Report: j.Report} }
