// Package logging writes diagnostics and the lines of scripts to the terminal, the log file and the overlay.
package logging

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"duskward/internal/data/diag"
	"duskward/internal/mods/script"
	"duskward/internal/save"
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

// Reloaded says that the game has taken over a new load. The overlay has its own place for that.
func (j *Journal) Reloaded(generation uint64) {
	j.mu.Lock()
	defer j.mu.Unlock()
	fmt.Fprintf(j.out, "[duskward] load %d is live\n", generation)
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
	fmt.Fprintln(j.out, d.Full())
}

// ReportNew writes those of a load's diagnostics that the load before did not have.
func (j *Journal) ReportNew(list diag.List) {
	j.mu.Lock()
	defer j.mu.Unlock()
	listed := map[string]bool{}
	for _, d := range list {
		line := d.Full()
		listed[line] = true
		if !j.listed[line] {
			fmt.Fprintln(j.out, line)
		}
	}
	j.listed = listed
}

// ScriptOptions returns options that send scripts' lines and problems here.
func (j *Journal) ScriptOptions() script.Options { return script.Options{Log: j.Log, Report: j.Report} }

// maxLog bounds the log file, however much scripts write.
const maxLog = 16 << 20

const logName = "duskward.log"

// OpenLog starts the log in a user folder. That of the launch before is kept beside it.
func OpenLog(root string, user save.Folder) (io.WriteCloser, error) {
	// There may be none, or another copy of the game may have it open.
	_ = user.FS.Rename(filepath.Join(user.Path, logName), filepath.Join(user.Path, "duskward.previous.log"))
	return ContinueLog(root, user)
}

// ContinueLog adds to the log in a user folder. Paths in what is written are made relative.
func ContinueLog(root string, user save.Folder) (io.WriteCloser, error) {
	file, err := user.FS.Append(filepath.Join(user.Path, logName))
	return &logFile{file: file, redactor: save.NewRedactor(root, user.Path)}, err
}

// logFile drops what it cannot write: a full disk must not silence standard error too.
type logFile struct {
	file     io.WriteCloser
	redactor *save.Redactor
	written  atomic.Int64
}

func (l *logFile) Write(line []byte) (int, error) {
	if l.written.Add(int64(len(line))) <= maxLog {
		_, _ = io.WriteString(l.file, l.redactor.Redact(string(line)))
	}
	return len(line), nil
}

func (l *logFile) Close() error { return l.file.Close() }
