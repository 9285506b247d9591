// Package unpack writes the base game's files out for editing.
package unpack

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/disk"
	"duskward/internal/mods"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/pak"
	"duskward/internal/mods/unpacked"
	"duskward/internal/mods/volume"
)

// Result says what Base did.
type Result struct {
	Dir string
	// Written counts the files that were missing or out of date, Kept those that the player has changed, and Current the rest.
	Written, Kept, Current int
}

// Base writes the base game's files at or below a path, or all for "", to the catalog's AssetsFolder. It renews the copies
// that the player has not changed, and touches no others. release is the game's version.
func Base(catalog *mods.Catalog, path, release string) (Result, error) {
	u := unpacking{fs: catalog.FS(), release: release, record: unpacked.Record{}}
	u.within = strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(data.PathKey(path)+"/", "./"), "/"), "assets/")
	originals, all := map[string]volume.File{}, []string(nil)
	layers, done := catalog.Shipped()
	defer done()
	for _, layer := range layers {
		maps.Copy(originals, byKey(layer))
		all = layer.Paths()
	}
	maps.DeleteFunc(originals, func(key string, _ volume.File) bool { return !u.covers(key) })
	if len(originals) == 0 {
		return Result{}, fmt.Errorf("the base game has no file or folder %q%s", path, diag.DidYouMean(path, all))
	}

	var err error
	if u.Dir, err = catalog.AssetsFolder(); err != nil {
		return Result{}, err
	}
	recordPath := filepath.Join(u.Dir, unpacked.Name)
	record, err := unpacked.Read(u.fs, u.Dir)
	if err != nil {
		return Result{}, fmt.Errorf("cannot use %s: %w", recordPath, err)
	}
	maps.Copy(u.record, record)
	loose, err := volume.ListFolder(u.fs, u.Dir, volume.LinksAnywhere)
	if err != nil {
		return Result{}, fmt.Errorf("cannot read %s: %w", u.Dir, err)
	}
	u.loose = byKey(loose)
	err = u.run(originals)
	if u.Written > 0 || record != nil { // else the files are the originals themselves, as in the game's repository
		err = errors.Join(err, u.fs.Write(recordPath, u.record.Encode))
	}
	return u.Result, err
}

func byKey(v *volume.Volume) map[string]volume.File {
	files := make(map[string]volume.File, len(v.Files))
	for _, f := range v.Files {
		files[data.PathKey(f.Path)] = f
	}
	return files
}

// unpacking is one call of Base. Its maps are by data.PathKey.
type unpacking struct {
	Result
	fs      disk.FS
	release string
	// within is the key of what is asked for with a slash after it, or empty.
	within string
	record unpacked.Record
	loose  map[string]volume.File
}

func (u *unpacking) covers(key string) bool { return strings.HasPrefix(key+"/", u.within) }

func (u *unpacking) run(originals map[string]volume.File) error {
	for _, key := range slices.Sorted(maps.Keys(originals)) {
		if err := u.renew(key, originals[key]); err != nil {
			return fmt.Errorf("%s: %w", originals[key].Path, err)
		}
	}
	for key, original := range u.record {
		if _, current := originals[key]; !current && u.covers(key) && u.looseSum(key) == original.Sum {
			path := filepath.Join(u.Dir, u.loose[key].Path)
			if _, err := u.fs.Readlink(path); err == nil { // the player made that, and the record keeps it from counting
				continue
			}
			if err := u.fs.Delete(path); err != nil {
				return err
			}
			delete(u.record, key)
		}
	}
	return nil
}

// looseSum returns "" for a file that is missing or cannot be read.
func (u *unpacking) looseSum(key string) string {
	if f, found := u.loose[key]; found {
		if content, err := f.Read(pak.MaxTotal); err == nil {
			return unpacked.Sum(content)
		}
	}
	return ""
}

func (u *unpacking) renew(key string, source volume.File) error {
	content, err := source.Read(pak.MaxTotal)
	if err != nil {
		return err
	}
	now := unpacked.Sum(content)
	before, recorded := u.record[key]
	mine, exists := u.loose[key]
	switch sum := u.looseSum(key); {
	case sum == now:
		u.Current++
	case !exists:
		err = u.create(source.Path, content)
	case recorded && sum == before.Sum:
		err = u.write(mine.Path, content)
	default:
		u.Kept++
		if !recorded || before.Sum == now {
			return nil
		}
		err = u.create(mine.Path+"."+u.release+".orig", content) // to compare with; the game ignores it

		if layout.KindOf(source.Path) == layout.Document { // its edits are still told by the old original
			return err
		}
	}
	if err == nil {
		u.record.Add(source.Path, content)
	}
	return err
}

// create leaves alone whatever is in the way, such as a link that leads nowhere.
func (u *unpacking) create(name string, content []byte) error {
	if u.fs.Exists(filepath.Join(u.Dir, name)) {
		return nil
	}
	return u.write(name, content)
}

func (u *unpacking) write(name string, content []byte) error {
	u.Written++
	return u.fs.Write(filepath.Join(u.Dir, name), disk.Bytes(content))
}
