package browser

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"sync"

	"duskward/internal/mods"
)

// builtin is the base game as it is downloaded: a first zip, in which an empty file stands for each sound, and more with those.
type builtin struct {
	first fs.FS
	later sync.Map // of *zip.Reader, by path
}

func openZip(content []byte) (*zip.Reader, error) {
	return zip.NewReader(bytes.NewReader(content), int64(len(content)))
}

func (b *builtin) Open(name string) (fs.File, error) {
	if pack, arrived := b.later.Load(name); arrived {
		return pack.(*zip.Reader).Open(name)
	}
	if info, err := fs.Stat(b.first, name); err == nil && !info.IsDir() && info.Size() == 0 {
		return nil, mods.ErrAwaited
	}
	return b.first.Open(name)
}

// AddSounds takes a zip of built-in sounds, which then play.
func (h *Host) AddSounds(content []byte) error {
	pack, err := openZip(content)
	if err != nil {
		return err
	}
	for _, f := range pack.File {
		h.builtin.later.Store(f.Name, pack)
	}
	h.Library.Refresh()
	return nil
}
