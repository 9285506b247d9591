package modedit

import (
	"errors"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/disk"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/volume"
)

// BesideFolder is where the tree shows a mod's own script that has the path of one of the base game's. Both run.
const BesideFolder = "Mod"

// wavesKey is the one script of which a mod's own takes the place of the base game's.
const wavesKey = "scripts/spawn.lua"

// stored is the mod as it lies on the disk during one call. Others write there too, so each call lists it anew.
type stored struct {
	fsys disk.FS
	game *game
	// place is its folder or archive, or "" if it is yet to be made.
	place   string
	archive *volume.Archive
	volume  *volume.Volume
	// fault says why it could not be listed.
	fault error
	// wrapper is the folder in it that holds the manifest, and root the one that holds Data/ and the like.
	wrapper, root string
	// files has each by the key of the path that the tree shows.
	files map[string]storedFile
}

type storedFile struct {
	volume.File
	shown string
}

// begin takes the lock, and lists the mod.
func (m *Mod) begin() (own *stored, done func()) {
	m.mu.Lock()
	own = &stored{fsys: m.library.FS(), game: m.game}
	if m.place == "" || !own.fsys.Exists(m.place) {
		m.place, _ = m.library.ModPath(m.id) // else it is yet to be made
	}
	own.list(m.place)
	return own, func() {
		own.release()
		m.mu.Unlock()
	}
}

func (s *stored) release() {
	if s.archive != nil {
		s.archive.Release()
	}
}

func (s *stored) list(place string) {
	*s = stored{fsys: s.fsys, game: s.game, place: place, files: map[string]storedFile{}}
	if place == "" {
		return
	}
	if info, err := s.fsys.Stat(place); err != nil {
		s.fault = err
	} else if info.IsDir() {
		s.volume, s.fault = volume.ListFolder(s.fsys, place, volume.LinksInside)
	} else if s.archive, s.fault = volume.ListArchive(s.fsys, place, info.Size()); s.fault == nil {
		s.volume = s.archive.Volume
	}
	if s.fault != nil {
		return
	}
	var laid []layout.File
	laid, s.wrapper, s.fault = layout.Mod(s.volume.Paths())
	s.root = s.wrapper
	hasWaves := slices.ContainsFunc(laid, func(f layout.File) bool { return f.Slot() == wavesKey })
	for i, f := range laid {
		file := s.volume.Files[i]
		shown := shownPath(file.Path, f)
		if original, standsIn := s.game.originalOf(shown); standsIn && (!hasWaves || data.PathKey(original) != wavesKey) {
			shown = original
		} else if s.game.placeOf(shown) != shown && f.Key != wavesKey {
			shown = BesideFolder + "/" + shown
		}
		if key := data.PathKey(shown); f.Kind != layout.Unread || !s.has(key) {
			s.files[key] = storedFile{file, shown}
		}
		if f.Kind != layout.Unread && f.Kind != layout.Manifest && f.Mode == "" {
			s.root = strings.TrimSuffix(file.Path, f.Path)
		}
	}
}

// shownPath returns the path in the tree of a file that lies at another in the mod.
func shownPath(name string, f layout.File) string {
	if f.Mode == "" {
		return f.Path
	}
	steps := strings.Split(name, "/")
	i := slices.IndexFunc(steps, func(step string) bool { return data.PathKey(step) == f.Mode })
	return path.Join(layout.ModesFolder, steps[max(i, 0)], f.Path)
}

func (s *stored) has(key string) bool { return s.files[key].shown != "" }

func (s *stored) paths() (paths []string) {
	for _, f := range s.files {
		paths = append(paths, f.shown)
	}
	return paths
}

// manifest returns the path of the mod's manifest, or of the one that it will get.
func (s *stored) manifest() string {
	for _, key := range []string{"mod.toml", "mod.json"} {
		if s.has(key) {
			return s.files[key].shown
		}
	}
	return "mod.toml"
}

// read returns nil for a file that is not there.
func (s *stored) read(key string) ([]byte, error) {
	if !s.has(key) {
		return nil, nil
	}
	content, err := s.files[key].Read(math.MaxInt32)
	return append([]byte{}, content...), err
}

func (s *stored) write(name string, content []byte) error {
	inside := s.root + s.game.placeOf(name)
	if f, found := s.files[data.PathKey(name)]; found {
		inside = f.Path
	} else if layout.KindOf(name) == layout.Manifest {
		inside = s.wrapper + name
	}
	return s.fsys.Write(filepath.Join(s.place, filepath.FromSlash(inside)), disk.Bytes(content))
}

func (s *stored) remove(key string) error {
	if !s.has(key) {
		return nil
	}
	return s.fsys.Delete(filepath.Join(s.place, filepath.FromSlash(s.files[key].Path)))
}

// prepare sees to it that the mod is a folder among the player's mods, and has a manifest.
func (m *Mod) prepare(own *stored) error {
	if own.fault != nil {
		return fmt.Errorf("the mod cannot be read: %w", volume.Cause(own.fault))
	}
	home, err := m.library.ModsFolder()
	if err != nil {
		return err
	}
	atHome := own.place != "" && own.fsys.Same(filepath.Dir(own.place), home)
	if !atHome || own.archive != nil {
		if err := m.copyTo(own, home, atHome); err != nil {
			return err
		}
	}
	if own.has(data.PathKey(own.manifest())) {
		return nil
	}
	err = own.write(own.manifest(), m.newManifest(own.manifest()))
	own.list(m.place)
	return errors.Join(err, own.fault)
}

// copyTo makes the mod a new folder in home. An archive that lies there too is moved aside.
func (m *Mod) copyTo(own *stored, home string, atHome bool) error {
	stage, discard, err := own.fsys.TempDir(home)
	if err != nil {
		return err
	}
	defer discard()
	copied := &volume.Volume{}
	if own.volume != nil {
		if err := own.volume.Packable(); err != nil {
			return err
		}
		copied.Files = slices.Clone(own.volume.Files)
	}
	if name := own.manifest(); !own.has(data.PathKey(name)) {
		copied.Put(own.wrapper+name, m.newManifest(name))
	}
	staged, target := filepath.Join(stage, "mod"), filepath.Join(home, m.id)
	for n := 2; own.fsys.Exists(target); n++ {
		target = filepath.Join(home, fmt.Sprintf("%s (%d)", m.id, n))
	}
	if err := copied.WriteFolder(own.fsys, staged); err != nil {
		return err
	}
	own.release()
	if err := own.fsys.Move(staged, target); err != nil {
		return err
	}
	original := own.place
	if atHome {
		_, err = own.fsys.MoveAside(original)
	}
	m.place = target
	if own.list(target); err != nil || own.fault != nil || original == "" {
		return errors.Join(err, own.fault)
	}
	return m.outrankCopies(own)
}
