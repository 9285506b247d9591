package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"duskward/internal/disk"
)

// topFolder holds all that is in the archive for a system.
const topFolder = "Duskward/"

// date stands in for every file's, so that the same files give the same bytes.
var date = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// files are keyed by their path in the archive, below any top folder.
type files map[string]file

type file struct {
	content    []byte
	executable bool
}

func program(content []byte) file { return file{content, true} }

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// save writes a .zip or a .tar.gz, and returns its bytes.
func (f files) save(path, top string) ([]byte, error) {
	write := func(to io.Writer) error { return f.writeTar(to, top) }
	if strings.HasSuffix(path, ".zip") {
		write = func(to io.Writer) error { return f.writeZip(to, top, zip.Deflate) }
	}
	var content bytes.Buffer
	err := disk.FS{}.Write(path, func(to io.Writer) error { return write(io.MultiWriter(to, &content)) })
	return content.Bytes(), err
}

// saveFolder writes the files in place of an earlier build, so that none of its files stays. Any other folder is left alone.
func (f files) saveFolder(dir string) error {
	if there, _ := os.ReadDir(dir); len(there) > 0 && !(disk.FS{}).IsDir(filepath.Join(dir, licencesFolder, "go")) {
		return fmt.Errorf("%s holds something other than an earlier build; choose another --out", dir)
	}
	err := os.RemoveAll(dir)
	for name, file := range f {
		err = cmp.Or(err, disk.FS{}.Create(filepath.Join(dir, name), disk.Bytes(file.content)))
	}
	return err
}

func (f files) writeZip(to io.Writer, top string, method uint16) error {
	archive := zip.NewWriter(to)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: top + name, Method: method, Modified: date}
		header.SetMode(f[name].mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f[name].content); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (f files) writeTar(to io.Writer, top string) error {
	packer := gzip.NewWriter(to)
	archive := tar.NewWriter(packer)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &tar.Header{Name: top + name, Size: int64(len(f[name].content)), Mode: int64(f[name].mode()), ModTime: date}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f[name].content); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packer.Close())
}
