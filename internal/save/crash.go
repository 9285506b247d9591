package save

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Crash is what is known of a panic.
type Crash struct {
	Report string
	// Mods has a line for each mod that was on.
	Mods []string
	// Recording leads up to it, if a run was on.
	Recording *Recording
}

// lastCrash names the latest report's folder, until the next start has told of it.
func lastCrash(userDir string) string { return filepath.Join(userDir, "crashes", "last") }

// WriteCrash writes a report to a new folder in crashes/ of a user folder, and returns that.
func WriteCrash(userDir string, crash Crash) (string, error) {
	folder := filepath.Join(userDir, "crashes", time.Now().Format("2006-01-02_15-04-05"))
	err := errors.Join(
		writeFile(filepath.Join(folder, "report.txt"), []byte(crash.Report+"\nMods:\n"+strings.Join(crash.Mods, "\n")+"\n")),
		writeFile(lastCrash(userDir), []byte(folder)))
	if crash.Recording != nil {
		err = errors.Join(err, RecordingFormat.Write(filepath.Join(folder, "crash.replay"), crash.Recording))
	}
	return folder, err
}

// TakeCrash returns the folder of a report that has not been told of yet, or "".
func TakeCrash(userDir string) string {
	folder, err := os.ReadFile(lastCrash(userDir))
	if err != nil || os.Remove(lastCrash(userDir)) != nil {
		return ""
	}
	return string(folder)
}
