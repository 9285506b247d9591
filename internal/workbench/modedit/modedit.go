// Package modedit is the model behind the browser's workshop. It shows the base game's files with one mod over them as a
// single tree, and keeps each edit as an ordinary mod that holds only what differs.
package modedit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/volume"
)

// Mod is the tree of one mod over the base game. It is safe for concurrent use.
type Mod struct {
	library *launcher.Library
	game    *game

	mu       sync.Mutex
	id, name string
	// place is the mod's folder or archive, once one is known.
	place string
	// views holds what was last shown of each of the base game's data files, by its key.
	views map[string]*view
	// searched holds the base game's texts, by their paths.
	searched map[string]searchable
}

// File is one file of the tree.
type File struct {
	Path string `json:"path"`
	// InGame says that the base game has it, and InMod that the mod adds or changes it.
	InGame bool `json:"inGame"`
	InMod  bool `json:"inMod"`
}

// Open returns the tree of an installed mod, or of one that the first Write makes with this id and name.
func Open(library *launcher.Library, id, name string) *Mod {
	if id = strings.ToLower(id); manifest.Slug(manifest.Key(id)) != strings.Trim(manifest.Key(id), "_") {
		id = manifest.Slug(id)
	}
	return &Mod{
		library: library, game: newGame(library.Options.Builtin), id: id, name: cmp.Or(name, id),
		views: map[string]*view{}, searched: map[string]searchable{},
	}
}

// ID returns the mod's id. It follows an edit of the manifest.
func (m *Mod) ID() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.id
}

// Files lists the tree, sorted by path.
func (m *Mod) Files() []File {
	own, done := m.begin()
	defer done()
	return m.files(own)
}

func (m *Mod) files(own *stored) []File {
	files := map[string]File{}
	for key, f := range m.game.files {
		files[key] = File{Path: f.Path, InGame: true}
	}
	for _, name := range slices.AppendSeq(append(own.paths(), own.manifest()), maps.Keys(m.drafted(own))) {
		key := data.PathKey(name)
		files[key] = File{Path: cmp.Or(files[key].Path, name), InGame: files[key].InGame, InMod: true}
	}
	return slices.SortedFunc(maps.Values(files), func(a, b File) int { return strings.Compare(a.Path, b.Path) })
}

// Read returns a file as the user is to see it. For one that is not in the tree the error is an fs.ErrNotExist.
func (m *Mod) Read(name string) ([]byte, error) {
	own, done := m.begin()
	defer done()
	content, err := m.read(own, name)
	return bytes.Clone(content), failed("read", name, err)
}

func (m *Mod) read(own *stored, name string) ([]byte, error) {
	key := data.PathKey(name)
	switch {
	case m.game.isData(key):
		v, err := m.view(own, key)
		if err != nil {
			return nil, err
		}
		return v.text, nil
	case key == data.PathKey(own.manifest()):
		return m.readManifest(own)
	case own.has(key):
		return own.read(key)
	case m.game.has(key):
		return m.game.read(key)
	}
	return nil, fs.ErrNotExist
}

// Write keeps a file as the user has left it, also a new one, and asks the game to reload.
func (m *Mod) Write(name string, content []byte) error {
	own, done := m.begin()
	defer done()
	defer m.library.Refresh()
	return failed("write", name, m.write(own, name, append([]byte{}, content...)))
}

func (m *Mod) write(own *stored, name string, content []byte) error {
	name, err := m.checked(own, name, int64(len(content)))
	if err != nil {
		return err
	}
	if err := m.prepare(own); err != nil {
		return err
	}
	switch key := data.PathKey(name); {
	case m.game.isData(key):
		return m.writeData(own, key, content)
	case key == data.PathKey(own.manifest()):
		return m.writeManifest(own, content)
	case m.game.has(key) && m.game.holds(key, content):
		return own.remove(key)
	}
	return own.write(name, content)
}

// Revert goes back to the game's file, or removes one that only the mod has. What it held is kept among the drafts.
func (m *Mod) Revert(name string) error {
	own, done := m.begin()
	defer done()
	defer m.library.Refresh()
	return failed("revert", name, m.revert(own, data.PathKey(name)))
}

func (m *Mod) revert(own *stored, key string) error {
	files := m.files(own)
	i := slices.IndexFunc(files, func(f File) bool { return data.PathKey(f.Path) == key })
	if i < 0 {
		return fs.ErrNotExist
	}
	name := files[i].Path
	if own.has(key) {
		if err := m.prepare(own); err != nil {
			return err
		}
		content, err := own.read(key)
		if err == nil {
			err = m.drafts().keepAside(name, content)
		}
		if err != nil {
			return err
		}
	}
	if err := m.drafts().retire(name); err != nil || !own.has(key) {
		return err
	}
	if key == data.PathKey(own.manifest()) { // without one, the id would be the folder's name
		return own.write(name, m.newManifest(name))
	}
	return own.remove(key)
}

// checked returns a path as the tree spells it, or why nothing of that size can be written there.
func (m *Mod) checked(own *stored, name string, size int64) (string, error) {
	if slices.Contains(strings.Split(strings.ReplaceAll(name, `\`, "/"), "/"), "..") || path.IsAbs(name) || strings.Contains(name, ":") {
		return "", errors.New(`a path must stay inside the mod, as Data/wolves.toml does; leave out "..", ":" and a "/" in front`)
	}
	clean, err := filename.Clean(name)
	switch {
	case err != nil:
		return "", err
	case strings.HasSuffix(name, "/"):
		return "", errors.New("this names a folder; add the name of a file")
	case filename.IsJunk(clean):
		return "", errors.New("the game ignores a name like this one; choose another")
	}
	key := data.PathKey(clean)
	switch {
	case m.game.has(key):
		clean = m.game.files[key].Path
	case own.has(key):
		clean = own.files[key].shown
	default:
		if clean, err = m.checkNew(own, clean); err != nil {
			return "", err
		}
	}
	_, laid := layOut(clean)
	return clean, mods.CheckSize(laid.Kind, size)
}

// checkNew refuses a new file that would not be read as what it seems. It gives its folders the spelling that they have.
func (m *Mod) checkNew(own *stored, name string) (string, error) {
	shown, laid := layOut(name)
	if original, standsIn := m.game.originalOf(shown); standsIn {
		shown = original
	}
	switch key := data.PathKey(name); {
	case laid.Advice != "":
		return "", errors.New(laid.Advice)
	case data.PathKey(shown) != key:
		return "", fmt.Errorf("the game takes this for %s; use that path", shown)
	case laid.Kind == layout.Manifest && key != data.PathKey(own.manifest()):
		return "", fmt.Errorf("the mod's manifest is %s; edit that", own.manifest())
	}
	steps := strings.Split(name, "/")
	for _, f := range m.files(own) {
		others := strings.Split(f.Path, "/")
		for i := 0; i < min(len(steps), len(others)) && strings.EqualFold(steps[i], others[i]); i++ {
			if steps[i] = others[i]; (i == len(steps)-1) != (i == len(others)-1) {
				return "", fmt.Errorf("%s cannot be both a file and a folder; choose another name", path.Join(steps[:i+1]...))
			}
		}
	}
	return path.Join(steps...), nil
}

// layOut returns what the game makes of a path in a mod, and the path that the tree shows for that.
func layOut(name string) (string, layout.File) {
	laid, _, _ := layout.Mod([]string{name})
	return shownPath(name, laid[0]), laid[0]
}

func failed(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %s: %w", verb, diag.Printable(name), volume.Cause(err))
}

// isText reports whether a file is one to type in, by its name.
func isText(name string) bool {
	endings := []string{".lua", ".kage", ".tmx", ".tsx", ".tmj", ".tsj", ".md", ".txt"}
	return parse.Knows(name) || slices.Contains(endings, filename.Ext(name))
}
