package modedit

import (
	"fmt"
	"path/filepath"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/rewrite"
	"duskward/internal/data/tree"
	"duskward/internal/mods/manifest"
)

// newManifest returns the manifest of a mod that has none. An installed one keeps what its folder's name has said.
func (m *Mod) newManifest(file string) []byte {
	name, version := m.name, "1.0.0"
	if m.place != "" {
		if entry, err := m.library.Find(m.id); err == nil {
			name, version = entry.Name, entry.Manifest.Version.String()
		}
	}
	var text []byte
	for _, field := range [][2]string{{"id", m.id}, {"name", name}, {"version", version}, {"api_version", m.library.Options.APIVersion}} {
		text, _ = rewrite.Set(file, text, field[:1], tree.NewString(field[1], diag.Pos{})) // a new key always fits
	}
	return text
}

// outrankCopies raises the mod's version if another copy of it would load in its place.
func (m *Mod) outrankCopies(own *stored) error {
	used, err := m.library.Find(m.id)
	if err != nil || own.fsys.Same(used.Path, m.place) {
		return err
	}
	var major, minor, patch int
	_, _ = fmt.Sscanf(used.Version, "%d.%d.%d", &major, &minor, &patch) // a version is always spelled so
	name := own.manifest()
	text, err := own.read(data.PathKey(name))
	if err != nil {
		return err
	}
	root, _ := parse.File(name, text) // Set reports it
	raised := tree.NewString(fmt.Sprintf("%d.%d.%d", major, minor, patch+1), diag.Pos{})
	if text, err = rewrite.Set(name, text, manifest.Spelling(root, "version"), raised); err == nil {
		err = own.write(name, text)
	}
	own.list(m.place)
	return err
}

func (m *Mod) readManifest(own *stored) ([]byte, error) {
	name := own.manifest()
	if draft := m.drafts().read(name + unfinished); draft != nil {
		return draft, nil
	} else if !own.has(data.PathKey(name)) {
		return m.newManifest(name), nil
	}
	return own.read(data.PathKey(name))
}

// writeManifest keeps as a draft any text with which the mod could not be found again.
func (m *Mod) writeManifest(own *stored, text []byte) error {
	name, drafts := own.manifest(), m.drafts()
	id, problem := m.idIn(name, text)
	if problem != nil {
		return drafts.write(name+unfinished, text)
	}
	if err := own.write(name, text); err != nil {
		return err
	}
	m.id = id
	if err := drafts.remove(name + unfinished); err != nil {
		return err
	}
	return drafts.moveTo(m.drafts())
}

// idIn returns the id that a manifest would give the mod, or why it cannot have that manifest.
func (m *Mod) idIn(name string, text []byte) (string, *diag.Diagnostic) {
	root, problem := parse.File(name, text)
	if problem != nil {
		return "", problem
	}
	read, _ := manifest.Read(root, manifest.Implied(filepath.Base(m.place), diag.Pos{File: name})) // the loader reports the rest
	if manifest.Key(read.ID) == manifest.Key(m.id) {
		return read.ID, nil
	}
	if _, err := m.library.Find(read.ID); err == nil || read.ID == tree.Base {
		return "", diag.Errorf(read.Pos, "the id %q is taken; choose another", read.ID)
	}
	return read.ID, nil
}
