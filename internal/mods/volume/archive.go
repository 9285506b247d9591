package volume

import (
	"bytes"
	"io"
	"sync"

	"duskward/internal/disk"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/pak"
)

// Archive is a zip or pack on disk. Reading opens the file, and Release closes it again:
// Windows lets nobody replace a file that is open.
type Archive struct {
	*Volume
	file *lazyFile
}

// IsArchive reports whether a name ends as a zip's or a pack's does.
func IsArchive(name string) bool { return filename.Ext(name) == ".zip" || filename.Ext(name) == ".pak" }

// ListArchive lists the archive at path, which is a regular file of the given size, and releases it.
func ListArchive(fsys disk.FS, path string, size int64) (*Archive, error) {
	a := &Archive{file: &lazyFile{fs: fsys, path: path}}
	defer a.Release()
	start := make([]byte, 4)
	_, _ = a.file.ReadAt(start, 0) // if this fails, so does what follows
	list := listPak
	// The content decides, since either may have been renamed.
	if bytes.HasPrefix(start, []byte("PK")) || filename.Ext(path) == ".zip" && string(start) != "DUSK" {
		list = listZip
	}
	var err error
	if a.Volume, err = list(a.file, size); err != nil {
		return nil, Cause(err)
	}
	return a, nil
}

// Zip lists a zip that is in memory.
func Zip(content []byte) (*Volume, error) {
	return listZip(bytes.NewReader(content), int64(len(content)))
}

// Release closes the file until it is next read.
func (a *Archive) Release() {
	a.file.mu.Lock()
	defer a.file.mu.Unlock()
	if a.file.open != nil {
		_ = a.file.open.Close()
		a.file.open = nil
	}
}

func listPak(from io.ReaderAt, size int64) (*Volume, error) {
	pack, err := pak.Open(from, size)
	if err != nil {
		return nil, err
	}
	v := &Volume{}
	for _, e := range pack.Entries {
		if !filename.IsJunk(e.Name) {
			open := func() (io.ReadCloser, error) { return io.NopCloser(pack.Open(e)), nil }
			v.Files = append(v.Files, File{Path: e.Name, Stamp: Stamp{Size: e.Size, crc: e.CRC}, open: open})
		}
	}
	return v.sort(), nil
}

type lazyFile struct {
	fs   disk.FS
	path string
	mu   sync.Mutex
	open disk.File
}

func (f *lazyFile) ReadAt(p []byte, offset int64) (n int, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.open == nil {
		opened, err := f.fs.Open(f.path)
		if err != nil {
			return 0, err
		}
		f.open = opened
	}
	return f.open.ReadAt(p, offset)
}
