package disk

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
)

// Content writes what a file is to hold.
type Content func(to io.Writer) error

// Bytes returns the content that is these bytes.
func Bytes(content []byte) Content {
	return func(to io.Writer) error {
		_, err := to.Write(content)
		return err
	}
}

// Write makes or replaces a file all at once: a reader, or the next start after a kill, finds all of the old content or
// all of the new. A link stays, and the file that it leads to is replaced. Missing folders are made.
func (f FS) Write(path string, content Content) error {
	return f.write(path, content, f.driver().Rename)
}

// Replace is Write for a file that the user may have made. If it held something else, that is moved aside to kept.
func (f FS) Replace(path string, content Content) (kept string, err error) {
	err = f.write(path, content, func(temporary, target string) (err error) {
		if f.Exists(target) && !f.equal(temporary, target) {
			if kept, err = f.MoveAside(target); err != nil {
				return err
			}
		}
		return f.driver().Rename(temporary, target)
	})
	return kept, err
}

func (f FS) write(path string, content Content, commit func(temporary, target string) error) error {
	if err := f.MkdirAll(filepath.Dir(path)); err != nil {
		return err
	}
	target, err := f.follow(path)
	if err != nil {
		return err
	}
	old, err := f.Stat(target)
	if err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not a file", path)
	}
	f.Sweep(filepath.Dir(target))
	temporary := filepath.Join(filepath.Dir(target), TempName())
	file, err := f.driver().Create(temporary, 0o644)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", target, pathErr.Err)
	} else if err != nil {
		return err
	}
	defer func() { _ = f.driver().Remove(temporary) }()
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // FAT and some network drives have no modes
	}
	if err := errors.Join(content(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return commit(temporary, target)
}

// follow returns the end of a chain of links, whether or not there is a file yet.
func (f FS) follow(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		next, err := f.Readlink(path)
		if err != nil {
			return path, nil
		}
		if !filepath.IsAbs(next) {
			dir, err := f.Real(filepath.Dir(path)) // a ".." starts from where the link really is
			if err != nil {
				return "", err
			}
			next = filepath.Join(dir, next)
		}
		path = next
	}
	return "", fmt.Errorf("%s is a link that leads back to itself", path)
}

func (f FS) equal(a, b string) bool {
	sum := func(path string) ([]byte, error) {
		file, err := f.Open(path)
		if err != nil {
			return nil, err
		}
		hash := sha256.New()
		_, err = io.Copy(hash, file)
		return hash.Sum(nil), errors.Join(err, file.Close())
	}
	first, firstErr := sum(a)
	second, secondErr := sum(b)
	return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
}

// Create writes a new file, and the folders above it. If the name is taken the error is an fs.ErrExist.
// It is not all at once, so it is for the files of a TempDir.
func (f FS) Create(path string, content Content) error {
	return f.create(path, 0o644, func(file Writer) error { return content(file) })
}

// CreatePrivate is Create for a file that only its owner may read, and that must outlast a power cut.
func (f FS) CreatePrivate(path string, content Content) error {
	return f.create(path, 0o600, func(file Writer) error { return errors.Join(content(file), file.Sync()) })
}

func (f FS) create(path string, perm fs.FileMode, fill func(Writer) error) error {
	if err := f.MkdirAll(filepath.Dir(path)); err != nil {
		return err
	}
	file, err := f.driver().Create(path, perm)
	if err != nil {
		return err
	}
	if err := errors.Join(fill(file), file.Close()); err != nil {
		return errors.Join(err, f.driver().Remove(path))
	}
	return nil
}

// Delete removes a file, if there is one. A link stays for the next Write, and the file that it leads to goes.
func (f FS) Delete(path string) error {
	target, err := f.follow(path)
	if err != nil || !f.Exists(target) {
		return err
	}
	return f.driver().Remove(target)
}

// DeleteAll removes a file or a folder with all that is in it. It is for when the user asks for just that.
func (f FS) DeleteAll(path string) error { return f.driver().RemoveAll(path) }

// Move renames a file, folder or link. If the new name is taken the error is an fs.ErrExist.
func (f FS) Move(from, to string) error {
	if f.Exists(to) {
		return &fs.PathError{Op: "move to", Path: to, Err: fs.ErrExist}
	}
	return f.driver().Rename(from, to)
}

// MoveAside renames a file, folder or link to its AsideName, and returns that.
func (f FS) MoveAside(path string) (string, error) {
	aside := AsideName(path, f.Exists)
	return aside, f.driver().Rename(path, aside)
}

// AsideName returns the first of path.old, path.2.old and so on that is not taken. The game ignores such names.
func AsideName(path string, taken func(path string) bool) string {
	aside := path + ".old"
	for n := 2; taken(aside); n++ {
		aside = fmt.Sprint(path, ".", n, ".old")
	}
	return aside
}
