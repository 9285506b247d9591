package mods

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/pak"
	"duskward/internal/mods/volume"
)

// maxArchiveSize is room for the most that an archive may unpack to, stored as it is.
const maxArchiveSize = pak.MaxTotal + 64<<20

var errNotMod = errors.New("a mod is a folder, a .zip or a .pak")

func copyArchive(to string, info fs.FileInfo, open func() (fs.File, error)) error {
	switch {
	case !info.Mode().IsRegular() || !volume.IsArchive(to):
		return errNotMod
	case info.Size() > maxArchiveSize:
		return pak.ErrTooLarge
	}
	from, err := open()
	if err != nil {
		return volume.Cause(err)
	}
	defer func() { _ = from.Close() }()
	return volume.Save(to, func(file io.Writer) error {
		_, err := io.Copy(file, io.LimitReader(from, maxArchiveSize))
		return err
	})
}

func copyFolder(to string, folder *volume.Volume) error {
	if err := folder.Packable(); err != nil {
		return err
	}
	return folder.WriteFolder(to)
}

// inspect describes a mod without loading it, and refuses one that this game could never load.
func (l *Loader) inspect(path string) (*candidate, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	o := &origin{latest: &listing{path: path, name: filepath.Base(path), isMod: true, info: info}}
	defer o.release()
	fresh := NewLoader(l.options)
	fresh.list(o.latest)
	o.update()
	c := &candidate{origin: o}
	fresh.describe(c)
	wishes := l.wishes(Choices{})
	switch reason, _ := c.Incompatible(wishes.Game, wishes.API); {
	case c.Unusable != nil && c.Unusable.Line == 0:
		return nil, errors.New(diag.Printable(c.Unusable.Message))
	case c.Unusable != nil:
		return nil, c.Unusable
	case len(o.files) == 0:
		return nil, errors.New("it is no mod: it has no mod.toml, and nothing in Data/, Scripts/, Sprites/ or the like")
	case c.ID == tree.Base:
		return nil, fmt.Errorf("the id %q belongs to the base game; give the mod another id in its mod.toml", tree.Base)
	case reason != "":
		return nil, errors.New(reason)
	}
	return c, o.good.volume.Verify()
}
