// Package disk is the one file system behind which all that the game stores lies.
//
// A Driver supplies a few plain operations. FS builds the safe ones on them: writing all at once, moving aside,
// and clearing away what a killed process has left. Paths are the system's, as in package os.
package disk

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Driver is a place to store files. Its methods behave as their namesakes in package os do, errors included,
// and are safe for concurrent use.
type Driver interface {
	Open(path string) (File, error)
	// OpenInRoot opens a file in dir, and fails if a link leads out of dir.
	OpenInRoot(dir, name string) (File, error)
	Stat(path string) (fs.FileInfo, error)
	Lstat(path string) (fs.FileInfo, error)
	ReadDir(path string) ([]fs.DirEntry, error)
	Readlink(path string) (string, error)
	// Real returns the absolute path, free of links, of something that exists.
	Real(path string) (string, error)
	// Create makes a new file. If the name is taken, even by a link, the error is an fs.ErrExist.
	Create(path string, perm fs.FileMode) (Writer, error)
	// Append opens a file, or makes it, for writing at its end.
	Append(path string) (Writer, error)
	MkdirAll(path string) error
	Rename(from, to string) error
	Remove(path string) error
	RemoveAll(path string) error
	// Lock takes the lock of that name until unlock is called or the process ends. If another has it and wait is
	// false, unlock is nil.
	Lock(path string, wait bool) (unlock func() error, err error)
}

// File is a file that is open for reading.
type File interface {
	io.ReadCloser
	io.ReaderAt
}

// Writer is a new file that is open for writing.
type Writer interface {
	io.WriteCloser
	Chmod(mode fs.FileMode) error
	Sync() error
}

// FS is a file system. The zero value is the machine's own disk.
type FS struct{ custom Driver }

// New returns the file system that a driver stores.
func New(driver Driver) FS { return FS{driver} }

// IsSystem reports whether this is the machine's own disk, which other programs can change and watch.
func (f FS) IsSystem() bool { return f.custom == nil }

func (f FS) driver() Driver {
	if f.IsSystem() {
		return system{}
	}
	return f.custom
}

// Open opens a file for reading.
func (f FS) Open(path string) (File, error) { return f.driver().Open(path) }

// OpenInRoot opens a file in dir for reading, and fails if a link leads out of dir.
func (f FS) OpenInRoot(dir, name string) (File, error) { return f.driver().OpenInRoot(dir, name) }

// Stat describes what a path leads to.
func (f FS) Stat(path string) (fs.FileInfo, error) { return f.driver().Stat(path) }

// ReadDir lists a folder, sorted by name.
func (f FS) ReadDir(path string) ([]fs.DirEntry, error) { return f.driver().ReadDir(path) }

// Readlink returns what a link holds. It fails for anything else.
func (f FS) Readlink(path string) (string, error) { return f.driver().Readlink(path) }

// Real returns the absolute path, free of links and Windows junctions, of something that exists.
func (f FS) Real(path string) (string, error) { return f.driver().Real(path) }

// MkdirAll makes a folder and those above it.
func (f FS) MkdirAll(path string) error { return f.driver().MkdirAll(path) }

// Append opens a log for writing at its end. It makes the file and its folder if need be.
func (f FS) Append(path string) (io.WriteCloser, error) {
	if err := f.MkdirAll(filepath.Dir(path)); err != nil {
		return nil, err
	}
	return f.driver().Append(path)
}

// Rename moves a file, in place of any that has the new name.
func (f FS) Rename(from, to string) error { return f.driver().Rename(from, to) }

// ReadFile returns a file's content.
func (f FS) ReadFile(path string) ([]byte, error) {
	file, err := f.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(file)
}

// Exists reports whether a name is taken, if only by a link that leads nowhere.
func (f FS) Exists(path string) bool {
	_, err := f.driver().Lstat(path)
	return err == nil
}

// IsDir reports whether a path leads to a folder.
func (f FS) IsDir(path string) bool {
	info, err := f.Stat(path)
	return err == nil && info.IsDir()
}

// Same reports whether two paths lead to one file or folder.
func (f FS) Same(a, b string) bool {
	first, firstErr := f.Stat(a)
	second, secondErr := f.Stat(b)
	return firstErr == nil && secondErr == nil && (os.SameFile(first, second) || filepath.Clean(a) == filepath.Clean(b))
}

// Holds reports whether inner is outer or lies in it, by whatever links.
func (f FS) Holds(outer, inner string) bool {
	outer, outerErr := f.Real(outer)
	inner, innerErr := f.Real(inner)
	relative, err := filepath.Rel(outer, inner)
	return outerErr == nil && innerErr == nil && err == nil && filepath.IsLocal(relative)
}

// Lock waits for the lock of that name, and holds it until unlock is called or the process ends.
func (f FS) Lock(path string) (unlock func() error, err error) { return f.lock(path, true) }

// TryLock is Lock without the wait: unlock is nil if another has the lock.
func (f FS) TryLock(path string) (unlock func() error, err error) { return f.lock(path, false) }

func (f FS) lock(path string, wait bool) (func() error, error) {
	if err := f.MkdirAll(filepath.Dir(path)); err != nil {
		return nil, err
	}
	return f.driver().Lock(path, wait)
}
