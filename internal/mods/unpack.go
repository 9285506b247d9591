package mods

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/pak"
	"duskward/internal/mods/unpacked"
	"duskward/internal/mods/volume"
)

// Unpacked says what Unpack did.
type Unpacked struct {
	Dir string
	// Written counts the files that were missing or out of date, Kept those that the player has changed, and Current the rest.
	Written, Kept, Current int
}

// Unpack writes the base game's files at or below a path, or all for "", to Assets/ for editing: in the root if that can
// be written to, else in the user folder. It renews the copies that the player has not changed, and touches no others.
func (l *Loader) Unpack(path string) (Unpacked, error) {
	u := unpacking{release: l.options.GameVersion, record: unpacked.Record{}}
	u.within = strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(data.PathKey(path)+"/", "./"), "/"), "assets/")
	originals, all := map[string]volume.File{}, []string(nil)
	for _, s := range NewLoader(Options{Root: l.options.Root, Builtin: l.options.Builtin}).scan().listings {
		if s.archive != nil {
			defer s.archive.Release()
		}
		if !s.isMod && s.volume != nil && (s.path == "" || s.archive != nil) {
			maps.Copy(originals, byKey(s.volume))
			all = s.volume.Paths()
		}
	}
	if maps.DeleteFunc(originals, func(key string, _ volume.File) bool { return !u.covers(key) }); len(originals) == 0 {
		return Unpacked{}, fmt.Errorf("the base game has no file or folder %q%s", path, diag.DidYouMean(path, all))
	}

	var err error
	if u.Dir, err = l.assetsFolder(); err != nil {
		return Unpacked{}, err
	}
	record, err := unpacked.Read(u.Dir)
	if err != nil {
		return Unpacked{}, fmt.Errorf("cannot use %s: %w", filepath.Join(u.Dir, unpacked.Name), err)
	}
	maps.Copy(u.record, record)
	loose, err := volume.Folder(u.Dir, volume.LinksAnywhere)
	if err != nil {
		return Unpacked{}, fmt.Errorf("cannot read %s: %w", u.Dir, err)
	}
	u.loose = byKey(loose)
	err = u.run(originals)
	if u.Written > 0 || record != nil { // else the files are the originals themselves, as in the game's repository
		err = errors.Join(err, u.record.Write(u.Dir))
	}
	l.Refresh()
	return u.Unpacked, err
}

// assetsFolder makes the folder to unpack to. Once the user folder has one it stays the place, since it wins.
func (l *Loader) assetsFolder() (string, error) {
	inUserDir := child(l.options.UserDir, assetsName)
	if _, err := os.Stat(inUserDir); (err != nil || l.options.UserDir == "") && l.options.Root != "" && !insideApp(l.options.Root) {
		dir := child(l.options.Root, assetsName)
		_ = os.Mkdir(dir, 0o755) // the probe tells
		if probe, err := os.MkdirTemp(dir, ".probe"); err == nil {
			return dir, os.Remove(probe)
		}
	}
	if l.options.UserDir == "" {
		return "", errors.New("the game's folder cannot be written to; name another with --user-dir")
	}
	if err := os.MkdirAll(inUserDir, 0o755); err != nil {
		return "", fmt.Errorf("neither the game's folder nor %s can be written to: %w", l.options.UserDir, volume.Cause(err))
	}
	return inUserDir, nil
}

func byKey(v *volume.Volume) map[string]volume.File {
	files := make(map[string]volume.File, len(v.Files))
	for _, f := range v.Files {
		files[data.PathKey(f.Path)] = f
	}
	return files
}

// unpacking is one call of Unpack. Its maps are by data.PathKey.
type unpacking struct {
	Unpacked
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
			if err := os.Remove(filepath.Join(u.Dir, u.loose[key].Path)); err != nil {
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
	now, isDocument := unpacked.Original{Sum: unpacked.Sum(content)}, layout.KindOf(source.Path) == layout.Document
	if isDocument {
		now.Text = string(content)
	}
	before, recorded := u.record[key]
	mine, exists := u.loose[key]
	switch sum := u.looseSum(key); {
	case sum == now.Sum:
		u.Current++
	case !exists:
		err = u.create(source.Path, content)
	case recorded && sum == before.Sum:
		err = u.write(mine.Path, content)
	default:
		if u.Kept++; !recorded || before.Sum == now.Sum {
			return nil
		}
		err = u.create(mine.Path+"."+u.release+".orig", content) // to compare with; the game ignores it
		if isDocument {                                          // its edits are still told by the old original
			return err
		}
	}
	if err == nil {
		u.record[key] = now
	}
	return err
}

// create leaves alone whatever is in the way, such as a link that leads nowhere.
func (u *unpacking) create(name string, content []byte) error {
	if _, err := os.Lstat(filepath.Join(u.Dir, name)); err == nil {
		return nil
	}
	return u.write(name, content)
}

func (u *unpacking) write(name string, content []byte) error {
	u.Written++
	return volume.Save(filepath.Join(u.Dir, name), func(to io.Writer) error {
		_, err := to.Write(content)
		return err
	})
}
