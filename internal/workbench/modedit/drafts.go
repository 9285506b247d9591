package modedit

import (
	"errors"
	"path/filepath"
	"strings"

	"duskward/internal/data"
	"duskward/internal/disk"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/volume"
)

// DraftsFolder, in the user folder, holds a folder for each mod with the text that was typed but is not in the mod.
const DraftsFolder = "workshop"

// A draft is the plain text of a file, under its path in the tree and one of these endings.
const (
	// whole is the base game's data file with the user's edits, as it last parsed.
	whole = ""
	// origin is the base game's file that whole was made from, by which an update of the game shows.
	origin = ".base"
	// asWritten is a copy of the mod's own data file. While the two are the same, that file is what is edited.
	asWritten = ".own"
	// unfinished is later text that the mod could not take.
	unfinished = ".broken"
)

// drafts is the folder of one mod's drafts.
type drafts struct {
	fsys disk.FS
	dir  string
}

func (m *Mod) drafts() drafts {
	return drafts{m.library.FS(), filepath.Join(m.library.User.Path, DraftsFolder, manifest.Key(m.id))}
}

func (d drafts) path(name string) string { return filepath.Join(d.dir, filepath.FromSlash(name)) }

// read returns nil if there is no such draft.
func (d drafts) read(name string) []byte {
	text, err := d.fsys.ReadFile(d.path(name))
	if err != nil {
		return nil
	}
	return append([]byte{}, text...)
}

func (d drafts) write(name string, text []byte) error {
	return d.fsys.Write(d.path(name), disk.Bytes(text))
}

func (d drafts) remove(name string) error { return d.fsys.Delete(d.path(name)) }

// retire moves a file's drafts aside, for when they no longer are what the user sees.
func (d drafts) retire(name string) (err error) {
	err = errors.Join(d.remove(name+origin), d.remove(name+asWritten)) // nobody has typed these
	for _, ending := range []string{whole, unfinished} {
		if path := d.path(name + ending); d.fsys.Exists(path) {
			_, failure := d.fsys.MoveAside(path)
			err = errors.Join(err, failure)
		}
	}
	return err
}

// keepAside stores what a file held, under a name that nothing reads.
func (d drafts) keepAside(name string, content []byte) error {
	return d.fsys.Write(disk.AsideName(d.path(name), d.fsys.Exists), disk.Bytes(content))
}

// names lists the files that have a draft, some of them twice.
func (d drafts) names() (names []string) {
	listed, err := volume.ListFolder(d.fsys, d.dir, volume.LinksInside)
	if err != nil {
		return nil
	}
	for _, path := range listed.Paths() {
		names = append(names, strings.TrimSuffix(path, unfinished))
	}
	return names
}

// drafted returns, by key, the views of the data files that show what the user has typed.
func (m *Mod) drafted(own *stored) map[string]*view {
	views := map[string]*view{}
	for _, name := range m.drafts().names() {
		if key := data.PathKey(name); m.game.isData(key) {
			if v, err := m.view(own, key); err == nil && !m.game.holds(key, v.text) {
				views[key] = v
			}
		}
	}
	return views
}

// moveTo hands the drafts over to another id. Any that a removed mod has left there are moved aside.
func (d drafts) moveTo(other drafts) error {
	if d.dir == other.dir || !d.fsys.Exists(d.dir) {
		return nil
	}
	if d.fsys.Exists(other.dir) {
		if _, err := d.fsys.MoveAside(other.dir); err != nil {
			return err
		}
	}
	return d.fsys.Move(d.dir, other.dir)
}
