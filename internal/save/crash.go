package save

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Crash is what is known of a crash.
type Crash struct {
	Report string
	// Mods has a line for each mod that was on, if that is known.
	Mods []string
	// Recording leads up to it, if a run was on.
	Recording *Recording
}

// lastCrash names the latest report's folder, until the player has been told of it.
func lastCrash(userDir string) string { return filepath.Join(userDir, "crashes", "last") }

// WriteCrash writes a report to a new folder in crashes/ of a user folder, and returns that.
func WriteCrash(root, userDir string, crash Crash) (string, error) {
	name, report := time.Now().Format("2006-01-02_15-04-05"), crash.Report
	if len(crash.Mods) > 0 {
		report += "\nMods:\n" + strings.Join(crash.Mods, "\n") + "\n"
	}
	folder := filepath.Join(userDir, "crashes", name)
	err := errors.Join(
		writeFile(filepath.Join(folder, "report.txt"), []byte(NewRedactor(root, userDir).Redact(report))),
		writeFile(lastCrash(userDir), []byte(name)))
	if crash.Recording != nil {
		err = errors.Join(err, RecordingFormat.Write(filepath.Join(folder, "crash.replay"), crash.Recording))
	}
	return folder, err
}

// LastCrash returns the folder of a report that the player has not been told of yet, or "".
func LastCrash(userDir string) string {
	name, err := os.ReadFile(lastCrash(userDir))
	if err != nil {
		return ""
	}
	return filepath.Join(userDir, "crashes", filepath.Base(string(name)))
}

// DismissCrash notes that the player has been told. The report stays.
func DismissCrash(userDir string) error {
	if err := os.Remove(lastCrash(userDir)); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}
