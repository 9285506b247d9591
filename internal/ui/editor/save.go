package editor

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/disk"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/manifest"
)

// Saver writes changes into the user's mods.
type Saver struct {
	Library *launcher.Library
	// written holds the files that it has written. Any other is first kept as NAME.old.
	written map[string]bool
}

// Target is a mod to save into, which may be yet to make.
type Target struct{ ID, Name string }

// Targets lists the mods that can be saved into: the folders that are not the Workshop's.
func (s *Saver) Targets() (targets []Target) {
	entries, _ := s.Library.Entries()
	for _, mod := range entries {
		if !mod.IsArchive && !mod.Spare && s.Library.WorkshopItem(&mod.Mod) == "" {
			targets = append(targets, Target{mod.ID, mod.Name})
		}
	}
	return targets
}

// Named returns the one of Targets with this id or name, or else a new mod with an id that is free.
func (s *Saver) Named(name string) Target {
	slug := manifest.Slug(name)
	for _, target := range s.Targets() {
		if manifest.Key(target.ID) == slug || strings.EqualFold(target.Name, name) {
			return target
		}
	}
	entries, _ := s.Library.Entries()
	folder, _ := s.Library.ModsFolder() // Save reports it
	isFree := func(id string) bool {
		same := func(other mods.Entry) bool { return manifest.Key(other.ID) == id }
		return id != tree.Base && !slices.ContainsFunc(entries, same) && !s.Library.FS().Exists(filepath.Join(folder, id))
	}
	id := slug
	for n := 2; !isFree(id); n++ {
		suffix := fmt.Sprint("_", n)
		id = slug[:min(len(slug), manifest.MaxID-len(suffix))] + suffix
	}
	return Target{id, name}
}

// Save writes changes into a mod, and returns where that lies. seen is the content in which they were made; if that is
// a mode's, they are for the mode. No file is written unless all of them could be worked out.
func (s *Saver) Save(p Patch, target Target, seen *mods.Bundle) (location string, err error) {
	mod, err := s.Library.Find(target.ID)
	switch {
	case err != nil:
		return s.saveAsNew(p, target, seen)
	case !slices.ContainsFunc(s.Targets(), func(t Target) bool { return t.ID == mod.ID }):
		return "", fmt.Errorf("%s is no folder of yours; choose another mod", mod.Location)
	case mod.Unusable != nil:
		return "", mod.Unusable
	}
	return mod.Location, s.saveInto(p, mod, seen, mod.Path)
}

// saveAsNew makes the mod all at once.
func (s *Saver) saveAsNew(p Patch, target Target, seen *mods.Bundle) (location string, err error) {
	fsys := s.Library.FS()
	modsFolder, err := s.Library.ModsFolder()
	if err != nil {
		return "", err
	}
	stage, discard, err := fsys.TempDir(modsFolder)
	if err != nil {
		return "", err
	}
	defer discard()
	staged, folder := filepath.Join(stage, target.ID), filepath.Join(modsFolder, target.ID)
	text := fmt.Sprintf("id = %s\nname = %s\nversion = \"1.0.0\"\n", quoted(target.ID), quoted(target.Name))
	if err := fsys.Write(filepath.Join(staged, "mod.toml"), disk.Bytes([]byte(text))); err != nil {
		return "", err
	}
	mod, err := s.Library.Inspect(staged)
	if err == nil {
		err = s.saveInto(p, mod, seen, folder)
	}
	if err != nil {
		return "", err
	}
	return s.Library.Location(folder), fsys.Move(staged, folder)
}

// saveInto changes a mod whose folder is, or will be, home.
func (s *Saver) saveInto(p Patch, mod mods.Entry, seen *mods.Bundle, home string) error {
	d := &draft{fsys: s.Library.FS(), mod: mod, seen: seen, files: map[string]*file{}}
	for _, key := range slices.Sorted(maps.Keys(p)) {
		if err := d.set(key, p.value(key)); err != nil {
			return err
		}
	}
	others, _ := s.Library.Entries()
	if err := d.addDependencies(p, others); err != nil {
		return err
	}
	if s.written == nil {
		s.written = map[string]bool{}
	}
	for _, name := range slices.Sorted(maps.Keys(d.files)) {
		var err error
		switch f, path := d.files[name], filepath.Join(mod.Path, name); {
		case string(f.content) == f.before:
			continue
		case s.written[path] || home != mod.Path:
			err = d.fsys.Write(path, disk.Bytes(f.content))
		default:
			_, err = d.fsys.Replace(path, disk.Bytes(f.content))
		}
		if err != nil {
			return err
		}
		s.written[filepath.Join(home, name)] = true
	}
	return nil
}

func (p Patch) value(key string) *tree.Node {
	root, _ := parse.File("value.toml", []byte("value = "+p[key])) // Set has checked it
	return root.Get("value")
}

// Check returns why a mod could not hold the changes that a bundle has been loaded with, or nil.
func (p Patch) Check(seen *mods.Bundle) error {
	for _, key := range slices.Sorted(maps.Keys(p)) {
		if reason := p.Objection(seen.Content, key); reason != "" {
			return errors.New(reason)
		}
	}
	for _, problem := range seen.Diagnostics {
		if _, edited := p[Key(strings.Split(problem.Path, "."))]; edited && problem.Severity == diag.Error {
			return errors.New(problem.Message)
		}
	}
	return nil
}

// Settle drops the changes that the files now make by themselves: those with the same value in both bundles.
func (p Patch) Settle(seen, saved *mods.Bundle) {
	maps.DeleteFunc(p, func(key, _ string) bool {
		if data.IsPreference(key) {
			return tree.Equal(seen.Content.Lookup(key), saved.Content.Lookup(key))
		}
		return tree.Equal(seen.Rules.Lookup(key), saved.Rules.Lookup(key))
	})
}

// Derive returns the path of a new entry of a mod, and the change that makes it inherit from the entry at another.
func Derive(content *data.Content, from []string, mod, name string) ([]string, Patch, error) {
	_, parent := content.Lookup(from[0]).Step(from[1], tree.Base)
	path := []string{from[0], mod + ":" + manifest.Slug(name)}
	if content.Lookup(Key(path)) != nil {
		return nil, nil, fmt.Errorf("%s is there already; choose another name", path[1])
	}
	return path, Patch{Key(append(path, "extends")): quoted(parent)}, nil
}
