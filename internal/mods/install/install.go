// Package install copies a mod to the folder of mods. It deletes nothing: what it replaces is moved aside.
package install

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/disk"
	"duskward/internal/mods"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/share"
)

// Consent is asked, with a mod's id, whether the copies of that mod which are installed may be replaced.
type Consent func(id string) bool

// Result says what an install did.
type Result struct {
	mods.Mod
	// Previous is the copy of the mod that counted before, or nil.
	Previous *mods.Entry
	// Kept holds where each thing that was replaced now lies, written as Location is.
	Kept []string

	// Set is what was installed, if that is no one mod. Members are those of its mods that were not there yet.
	Set     *share.SharedSet
	Members []Result
	// Differs says why the content is not that of the set's maker, if it is not. Whoever switches to the set fills it in.
	Differs string
}

// ExistsError is the refusal to replace these mods without consent.
type ExistsError []mods.Mod

func (e ExistsError) Error() string {
	var text string
	for _, mod := range e {
		text += fmt.Sprintf("the mod %s is installed already, as %s (version %s); ", mod.ID, diag.Printable(mod.Location), mod.Version)
	}
	if len(e) > 1 {
		return text + "add --force to replace them"
	}
	return text + "add --force to replace it"
}

// Unwrap makes it an fs.ErrExist.
func (ExistsError) Unwrap() error { return fs.ErrExist }

// Path installs a mod's zip, pack or folder, or a set of mods, all at once and only if it can be read.
func Path(catalog *mods.Catalog, path string, replace Consent) (Result, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Result{}, err
	}
	return install(catalog, pathSource(catalog.FS(), path), replace)
}

// Dropped is Path for the file or folder of the given name in fsys, as it is dropped on the window.
func Dropped(catalog *mods.Catalog, fsys fs.FS, name string, replace Consent) (Result, error) {
	return install(catalog, droppedSource(fsys, name), replace)
}

func install(catalog *mods.Catalog, from source, replace Consent) (result Result, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot install %s: %w", diag.Printable(from.name), err)
		}
	}()
	if !filepath.IsLocal(from.name) || filepath.Base(from.name) != from.name || filename.IsJunk(from.name) {
		return Result{}, errors.New("the game ignores a name like this one; rename it")
	}
	fsys := catalog.FS()
	dir, err := catalog.ModsFolder()
	if err != nil {
		return Result{}, err
	}
	stage, discard, err := fsys.TempDir(dir)
	if err != nil {
		return Result{}, err
	}
	defer discard()
	staged := filepath.Join(stage, from.name)
	if err := from.copyTo(fsys, staged); err != nil {
		return Result{}, err
	}
	files, release := listStaged(fsys, staged)
	defer release()
	if set, err := share.ReadSet(files); err != nil {
		return Result{}, err
	} else if set != nil {
		return installSet(catalog, set, dir, replace)
	}
	release()
	mod, err := catalog.Inspect(staged)
	if err != nil {
		return Result{}, err
	}
	return place(catalog, mod, dir, from.path, replace)
}

// place moves a staged mod into dir. original is what it was copied from, if that has a path.
func place(catalog *mods.Catalog, mod mods.Entry, dir, original string, replace Consent) (result Result, err error) {
	fsys := catalog.FS()
	var replaced []string
	entries, _ := catalog.Entries()
	for _, old := range entries {
		switch {
		case manifest.Key(old.ID) != manifest.Key(mod.ID):
			continue
		case !replace(mod.ID):
			return Result{}, ExistsError{old.Mod}
		case original != "" && fsys.Holds(old.Path, original):
			return Result{}, fmt.Errorf("it is installed already, as %s itself", diag.Printable(old.Location))
		case fsys.Same(filepath.Dir(old.Path), dir):
			replaced = append(replaced, old.Path)
		}
		if !old.Spare {
			result.Previous = &old
		}
	}
	target, err := freePath(fsys, dir, mod, replaced)
	if err != nil {
		return Result{}, err
	}
	kept, err := swapIn(fsys, mod.Path, target, replaced)
	if err != nil {
		return Result{}, err
	}
	for _, path := range kept {
		result.Kept = append(result.Kept, catalog.Location(path))
	}
	result.Mod = mod.Mod
	entries, _ = catalog.Entries()
	if i := slices.IndexFunc(entries, func(e mods.Entry) bool { return e.Path == target }); i >= 0 {
		result.Mod = entries[i].Mod
	}
	return result, nil
}

// freePath returns where in dir a mod goes: under its own name, unless something that stays has that in any letter case.
// Any other name implies the same id, for a mod whose manifest gives none.
func freePath(fsys disk.FS, dir string, mod mods.Entry, replaced []string) (string, error) {
	entries, err := fsys.ReadDir(dir)
	taken := map[string]bool{}
	for _, entry := range entries {
		if !slices.ContainsFunc(replaced, func(path string) bool { return filepath.Base(path) == entry.Name() }) {
			taken[strings.ToLower(entry.Name())] = true
		}
	}
	name := filepath.Base(mod.Path)
	stem, ending := name, ""
	if mod.IsArchive {
		stem, ending = filename.Stem(name), filepath.Ext(name)
	}
	if taken[strings.ToLower(name)] && manifest.Implied(stem, diag.Pos{}).ID != mod.ID {
		stem, name = mod.ID, mod.ID+ending
	}
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s (%d)%s", stem, n, ending)
	}
	return filepath.Join(dir, name), err
}

// swapIn renames staged to target. What it replaces is first moved aside, and back again on failure.
func swapIn(fsys disk.FS, staged, target string, replaced []string) (kept []string, err error) {
	for _, old := range replaced {
		var aside string
		if aside, err = fsys.MoveAside(old); err != nil {
			break
		}
		kept = append(kept, aside)
	}
	if err == nil {
		err = fsys.Move(staged, target)
	}
	if err != nil {
		for i, aside := range kept {
			err = errors.Join(err, fsys.Move(aside, replaced[i]))
		}
	}
	return kept, err
}
