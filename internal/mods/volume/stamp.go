package volume

import (
	"io/fs"
	"time"
)

// Stamp is what can be known of a file's version without reading it. Stamps compare with ==.
type Stamp struct {
	Size int64
	// Modified is in Unix nanoseconds, and 0 inside an archive.
	Modified int64
	// changed also moves when a file is replaced by one with the same date.
	changed int64
	crc     uint32
}

// StampOf returns the stamp of a file on disk.
func StampOf(info fs.FileInfo) Stamp {
	if info.ModTime().IsZero() { // an embedded file
		return Stamp{Size: info.Size()}
	}
	return Stamp{Size: info.Size(), Modified: info.ModTime().UnixNano(), changed: changeTime(info)}
}

// SettledAt reports whether any write after the given moment is sure to change the stamp.
// File systems keep time in ticks, so a save soon after another may leave it as it was.
func (s Stamp) SettledAt(moment time.Time) bool {
	if s.Modified == 0 {
		return true
	}
	tick := 100 * time.Millisecond
	if s.Modified%int64(time.Second) == 0 {
		tick += 2 * time.Second // FAT
	}
	near := func(t int64) bool { return moment.Sub(time.Unix(0, t)).Abs() < tick }
	return !near(s.Modified) && !near(s.changed)
}
