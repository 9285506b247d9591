package save

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"duskward/internal/disk"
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
func (d Folder) lastCrash() string { return filepath.Join(d.Path, "crashes", "last") }

// WriteCrash writes a report to a new folder in crashes/, and returns that.
func (d Folder) WriteCrash(root string, crash Crash) (string, error) {
	name, report := time.Now().Format("2006-01-02_15-04-05"), crash.Report
	if len(crash.Mods) > 0 {
		report += "\nMods:\n" + strings.Join(crash.Mods, "\n") + "\n"
	}
	folder := filepath.Join(d.Path, "crashes", name)
	err := errors.Join(
		d.FS.Write(filepath.Join(folder, "report.txt"), disk.Bytes([]byte(NewRedactor(root, d.Path).Redact(report)))),
		d.FS.Write(d.lastCrash(), disk.Bytes([]byte(name))))
	if crash.Recording != nil {
		err = errors.Join(err, RecordingFormat.On(d.FS).Write(filepath.Join(folder, "crash.replay"), crash.Recording))
	}
	return folder, err
}

// LastCrash returns the folder of a report that the player has not been told of yet, or "".
func (d Folder) LastCrash() string {
	name, err := d.FS.ReadFile(d.lastCrash())
	if err != nil {
		return ""
	}
	return filepath.Join(d.Path, "crashes", filepath.Base(string(name)))
}

// DismissCrash notes that the player has been told. The report stays.
func (d Folder) DismissCrash() error {
	if err := d.FS.Delete(d.lastCrash()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
