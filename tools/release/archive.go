package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"duskward/internal/disk"
)

// topFolder holds all that is in an archive.
const topFolder = "Duskward/"

// date stands in for every file's, so that the same files give the same bytes.
var date = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// files are keyed by their path in topFolder.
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
func (f files) save(path string) ([]byte, error) {
	write := f.writeTar
	if strings.HasSuffix(path, ".zip") {
		write = f.writeZip
	}
	var content bytes.Buffer
	err := disk.FS{}.Write(path, func(to io.Writer) error { return write(io.MultiWriter(to, &content)) })
	return content.Bytes(), err
}

func (f files) writeZip(to io.Writer) error {
	archive := zip.NewWriter(to)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: topFolder + name, Method: zip.Deflate, Modified: date}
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

func (f files) writeTar(to io.Writer) error {
	packer := gzip.NewWriter(to)
	archive := tar.NewWriter(packer)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &tar.Header{Name: topFolder + name, Size: int64(len(f[name].content)), Mode: int64(f[name].mode()), ModTime: date}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f[name].content); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packer.Close())
}
