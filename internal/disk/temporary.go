package disk

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

// longestUse is the age at which a temporary counts as left behind even though a process has its maker's id.
const longestUse = 24 * time.Hour

var temporaryName = regexp.MustCompile(`^\.duskward-(\d{1,9})-[A-Z2-7]{26,}\.tmp$`)

// TempName returns a new name for a temporary file or folder. The game ignores such names, and Sweep knows them.
func TempName() string { return fmt.Sprintf(".duskward-%d-%s.tmp", max(os.Getpid(), 0), rand.Text()) }

// IsTempName reports whether TempName gave a name.
func IsTempName(name string) bool { return temporaryName.MatchString(name) }

// Sweep deletes the temporaries in a folder that were left by a process that has ended.
func (f FS) Sweep(dir string) {
	entries, _ := f.ReadDir(dir)
	for _, entry := range entries {
		match := temporaryName.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		pid, _ := strconv.Atoi(match[1])
		ended := pid != max(os.Getpid(), 0) && !isRunning(pid)
		if info, err := entry.Info(); err == nil && (ended || time.Since(info.ModTime()) > longestUse) {
			_ = f.driver().RemoveAll(filepath.Join(dir, entry.Name())) // the next sweep tries again
		}
	}
}

// TempDir makes an empty folder in dir, in which to build what is then moved into place. discard deletes it with all
// that it holds, so nothing of the user's may be moved into it.
func (f FS) TempDir(dir string) (path string, discard func(), err error) {
	if _, err := f.Stat(dir); err != nil {
		return "", nil, err
	}
	f.Sweep(dir)
	path = filepath.Join(dir, TempName())
	return path, func() { _ = f.driver().RemoveAll(path) }, f.MkdirAll(path)
}

// CanWriteIn reports whether dir is a folder in which files can be made. Only trying tells that on every system.
func (f FS) CanWriteIn(dir string) bool {
	_, discard, err := f.TempDir(dir)
	if err == nil {
		discard()
	}
	return err == nil
}
