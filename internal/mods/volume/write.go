package volume

import (
	"archive/zip"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"duskward/internal/mods/pak"
)

// Packable returns why the volume cannot go into an archive whole, if it cannot.
func (v *Volume) Packable() error {
	var problems []error
	for _, p := range v.Problems {
		problems = append(problems, fmt.Errorf("%s: %w", p.Path, p.Err))
	}
	var total int64
	for _, f := range v.Files {
		total += f.Size
	}
	if total > pak.MaxTotal {
		problems = append(problems, pak.ErrTooLarge)
	}
	return errors.Join(append(problems, pak.CheckNames(v.Paths()))...)
}

// Verify reads every file to its end, which checks the checksums of an archive.
func (v *Volume) Verify() error {
	for _, f := range v.Files {
		if err := f.copyTo(io.Discard); err != nil {
			return err
		}
	}
	return nil
}

func (f File) copyTo(to io.Writer) error {
	from, err := f.open()
	if err == nil {
		_, err = io.Copy(to, from)
		_ = from.Close()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", f.Path, Cause(err))
	}
	return nil
}

// WriteFolder writes the files of a Packable volume into a new folder.
func (v *Volume) WriteFolder(dir string) error {
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	for _, f := range v.Files {
		path := filepath.Join(dir, f.Path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		file, err := os.Create(path)
		if err != nil {
			return err
		}
		if err := errors.Join(f.copyTo(file), file.Close()); err != nil {
			return err
		}
	}
	return nil
}

// WritePak writes the files as a pack.
func (v *Volume) WritePak(to io.Writer, key string) error {
	return pak.Write(to, v.Paths(), func(name string) ([]byte, error) {
		f, _ := v.Find(name)
		return f.Read(pak.MaxTotal)
	}, key)
}

// zipDate stands in for every file's date, so that the same files give the same bytes.
var zipDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// WriteZip writes the files as a zip.
func (v *Volume) WriteZip(to io.Writer) error {
	archive := zip.NewWriter(to)
	for _, f := range v.Files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: f.Path, Method: zip.Deflate, Modified: zipDate})
		if err != nil {
			return err
		}
		if err := f.copyTo(entry); err != nil {
			return err
		}
	}
	return archive.Close()
}

// Save makes or replaces a file all at once, so that a running game never sees half of it.
// The temporary file has a name that the game ignores.
func Save(path string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(path), "."+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	defer func() { _ = os.Remove(temporary) }()
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(temporary, path)
}
