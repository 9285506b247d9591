package volume

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"duskward/internal/disk"
	"duskward/internal/mods/pak"
)

// Packable returns why the volume cannot go into an archive whole, if it cannot. Nothing private may.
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
		return errors.Join(append(problems, pak.ErrTooLarge)...)
	}
	search := keySearch{unpackable: maxNested}
	for _, f := range v.Files {
		if err := search.private(f); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", f.Path, err))
		}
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
func (v *Volume) WriteFolder(fsys disk.FS, dir string) error {
	for _, f := range v.Files {
		if err := fsys.Create(filepath.Join(dir, f.Path), f.copyTo); err != nil {
			return err
		}
	}
	return fsys.MkdirAll(dir) // for a volume with no files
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
