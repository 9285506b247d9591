package save

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"
)

// keptRecordings is how many of the player's own runs are kept.
const keptRecordings = 30

// recordingName is the time layout of the names that KeepRecording gives.
const recordingName = "2006-01-02_15-04-05.000.replay"

// KeepRecording writes a recording to replays/, and deletes the oldest of those that it has written.
// A file that the player has renamed stays.
func (d Folder) KeepRecording(recording *Recording) error {
	folder, newest := filepath.Join(d.Path, "replays"), time.Now().Format(recordingName)
	if err := RecordingFormat.On(d.FS).Write(filepath.Join(folder, newest), recording); err != nil {
		return err
	}
	entries, err := d.FS.ReadDir(folder)
	older := slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		_, renamed := time.Parse(recordingName, entry.Name())
		return renamed != nil || !entry.Type().IsRegular() || entry.Name() == newest // the clock may have been set back
	})
	for _, entry := range older[:max(len(older)+1-keptRecordings, 0)] {
		err = errors.Join(err, d.FS.Delete(filepath.Join(folder, entry.Name())))
	}
	return err
}
