package disk

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// system is the machine's own disk.
type system struct{}

func (system) Open(path string) (File, error)             { return os.Open(path) }
func (system) OpenInRoot(dir, name string) (File, error)  { return os.OpenInRoot(dir, name) }
func (system) Stat(path string) (fs.FileInfo, error)      { return os.Stat(path) }
func (system) Lstat(path string) (fs.FileInfo, error)     { return os.Lstat(path) }
func (system) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }
func (system) Readlink(path string) (string, error)       { return os.Readlink(path) }
func (system) MkdirAll(path string) error                 { return os.MkdirAll(path, 0o755) }
func (system) Rename(from, to string) error               { return os.Rename(from, to) }
func (system) Remove(path string) error                   { return os.Remove(path) }
func (system) RemoveAll(path string) error                { return os.RemoveAll(path) }

func (system) Real(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return realPath(path)
}

func (system) Create(path string, perm fs.FileMode) (Writer, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
}

func (system) Append(path string) (Writer, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
}

func (system) Lock(path string, wait bool) (func() error, error) {
	lock := flock.New(path)
	taken, err := lock.TryLock()
	if err == nil && !taken && wait {
		taken, err = true, lock.Lock()
	}
	if err != nil || !taken {
		return nil, err
	}
	return lock.Unlock, nil
}

// Executable returns the real path of the running program.
func Executable() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	return realPath(path)
}

// ConfigDir returns the folder in which the system has programs keep a user's settings.
func ConfigDir() (string, error) { return os.UserConfigDir() }
