package mods

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/volume"
)

// Install copies a mod's zip, pack or folder to ModsFolder, all at once and only if it can be read.
// If that mod is installed already the error is an fs.ErrExist, unless force is set: then the
// copies of it in that folder are replaced.
func (l *Loader) Install(src string, force bool) (Mod, error) {
	return l.install(filepath.Base(absolute(src)), src, force, func(staged string) error {
		switch info, err := os.Stat(src); {
		case err != nil:
			return volume.Cause(err)
		case !info.IsDir():
			return copyArchive(staged, info, func() (fs.File, error) { return os.Open(src) })
		}
		folder, err := volume.Folder(src, volume.LinksInside)
		if err != nil {
			return err
		}
		return copyFolder(staged, folder)
	})
}

// InstallFS is Install for the file or folder of the given name in fsys, as dropped on the window.
func (l *Loader) InstallFS(fsys fs.FS, name string, force bool) (Mod, error) {
	return l.install(path.Base(name), "", force, func(staged string) error {
		switch info, err := fs.Stat(fsys, name); {
		case err != nil:
			return volume.Cause(err)
		case !info.IsDir():
			return copyArchive(staged, info, func() (fs.File, error) { return fsys.Open(name) })
		}
		folder, err := volume.FS(fsys, name)
		if err != nil {
			return err
		}
		return copyFolder(staged, folder)
	})
}

// install has copyTo put the mod where it can be checked. src is its path on disk, if that is known.
func (l *Loader) install(name, src string, force bool, copyTo func(staged string) error) (mod Mod, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot install %s: %w", diag.Printable(name), err)
		}
	}()
	if !filepath.IsLocal(name) || filepath.Base(name) != name || filename.IsJunk(name) {
		return Mod{}, errors.New("the game ignores a name like this one; rename it")
	}
	dir, err := l.ModsFolder()
	if err != nil {
		return Mod{}, err
	}
	// The name hides it from the game, and the place lets it be renamed into use.
	stage, err := os.MkdirTemp(dir, ".install")
	if err != nil {
		return Mod{}, err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	staged := filepath.Join(stage, name)
	if err := copyTo(staged); err != nil {
		return Mod{}, err
	}
	c, err := l.inspect(staged)
	if err != nil {
		return Mod{}, err
	}
	target := child(dir, name)
	replaced, err := l.inTheWay(c.ID, target, force)
	if err != nil {
		return Mod{}, err
	}
	// The copy lacks hidden files such as .git, so replacing the source would lose them.
	if i := slices.IndexFunc(replaced, func(old string) bool { return src != "" && holds(old, src) }); i >= 0 {
		return Mod{}, fmt.Errorf("it is installed already, as %s itself", diag.Printable(l.display(replaced[i])))
	}
	if err := swapIn(staged, target, replaced); err != nil {
		return Mod{}, err
	}
	l.Refresh()
	return l.listed(target, c), nil
}

// existsError is an fs.ErrExist with its own words.
type existsError string

func (e existsError) Error() string        { return string(e) }
func (e existsError) Is(target error) bool { return target == fs.ErrExist }

// inTheWay returns what installing the mod id at target would replace, if force allows that.
func (l *Loader) inTheWay(id, target string, force bool) ([]string, error) {
	var replaced []string
	for _, c := range l.survey() {
		path := c.origin.latest.path
		switch {
		case manifest.Key(c.ID) != manifest.Key(id):
		case !force:
			return nil, existsError(fmt.Sprintf("the mod %s is installed already, as %s (version %s); add --force to replace it",
				c.ID, diag.Printable(c.Location), c.Version))
		case filepath.Dir(path) == filepath.Dir(target) && path != target:
			replaced = append(replaced, path)
		}
	}
	if _, err := os.Lstat(target); err != nil {
		return replaced, nil
	}
	if !force {
		return nil, existsError(diag.Printable(l.display(target)) + " is there already; rename the new one, or add --force to replace it")
	}
	return append(replaced, target), nil
}

// holds reports whether inner is outer or lies in it, by whatever links.
func holds(outer, inner string) bool {
	outer, _ = filepath.EvalSymlinks(outer)
	inner, _ = filepath.EvalSymlinks(absolute(inner))
	relative, err := filepath.Rel(outer, inner)
	return err == nil && filepath.IsLocal(relative)
}

// swapIn renames staged to target. What it replaces is moved beside staged, and back on failure.
func swapIn(staged, target string, replaced []string) (err error) {
	for i, old := range replaced {
		aside := filepath.Join(filepath.Dir(staged), fmt.Sprint(".old", i))
		if err := os.Rename(old, aside); err != nil {
			return err
		}
		defer func() {
			if err != nil {
				err = errors.Join(err, os.Rename(aside, old))
			}
		}()
	}
	return os.Rename(staged, target)
}

// listed returns the mod at path as a load would now list it.
func (l *Loader) listed(path string, otherwise *candidate) Mod {
	for _, c := range l.survey() {
		if c.origin.latest.path == path {
			return c.public()
		}
	}
	return otherwise.public()
}
