// Package share makes a mod ready to be given to others: signed, and packed or copied without what is private.
package share

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"duskward/internal/mods"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/volume"
)

// Pack writes the mod with the given id, on or off, as a .zip or a .pak, by the ending of out. The same files give the
// same bytes. If out exists the error is an fs.ErrExist, unless force is set: then a file that differs is moved aside to kept.
func Pack(catalog *mods.Catalog, id, out string, force bool) (kept string, err error) {
	if !volume.IsArchive(out) {
		return "", fmt.Errorf("cannot pack to %s: the name must end in .zip or .pak", out)
	}
	if catalog.FS().Exists(out) && !force {
		return "", fmt.Errorf("%s: %w; add --force to replace it", out, fs.ErrExist)
	}
	mod, err := catalog.Find(id)
	if err != nil {
		return "", err
	}
	defer mod.Release()
	files, err := shared(mod, filename.Stem(filepath.Base(out)))
	if err != nil {
		return "", fmt.Errorf("cannot pack %s: %w", mod.Location, err)
	}
	return catalog.FS().Replace(out, func(to io.Writer) error {
		defer mod.Release() // out may be the very archive that is being read
		if filename.Ext(out) == ".zip" {
			return files.WriteZip(to)
		}
		return files.WritePak(to, "")
	})
}

// Zip returns the zip that Pack would write, under whatever name it is then given.
func Zip(catalog *mods.Catalog, id string) ([]byte, error) {
	var zip bytes.Buffer
	err := withShared(catalog, id, "pack", func(files *volume.Volume) error { return files.WriteZip(&zip) })
	return zip.Bytes(), err
}

// Export writes what Pack would, but into a new folder, which may later be given any name.
func Export(catalog *mods.Catalog, id, dir string) error {
	return withShared(catalog, id, "copy", func(files *volume.Volume) error { return files.WriteFolder(catalog.FS(), dir) })
}

// withShared hands write the files of a mod that may be given any name. verb says in a refusal what was to be done.
func withShared(catalog *mods.Catalog, id, verb string, write func(*volume.Volume) error) error {
	mod, err := catalog.Find(id)
	if err != nil {
		return err
	}
	defer mod.Release()
	files, err := shared(mod, "")
	if err != nil {
		return fmt.Errorf("cannot %s %s: %w", verb, mod.Location, err)
	}
	return write(files)
}

// shared returns the files of a mod that is to go by another name: without their wrapper folders, stray copies of them,
// and archives that were packed earlier.
func shared(mod mods.Entry, name string) (*volume.Volume, error) {
	if mod.Unusable != nil {
		return nil, mod.Unusable
	}
	manifestPath, manifestText, err := pinnedManifest(mod, name)
	if err != nil {
		return nil, err
	}
	files := &volume.Volume{Problems: mod.Volume.Problems}
	for i, f := range mod.Volume.Files {
		var inside bool
		if f.Path, inside = strings.CutPrefix(f.Path, mod.Wrapper); inside && !volume.IsArchive(f.Path) && !mod.Layout[i].IsCopy {
			files.Files = append(files.Files, f)
		}
	}
	if err := files.Packable(); err != nil {
		return nil, err
	}
	if manifestPath != "" {
		files.Put(strings.TrimPrefix(manifestPath, mod.Wrapper), []byte(manifestText))
	}
	return files, nil
}
