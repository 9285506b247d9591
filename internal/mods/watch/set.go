package watch

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/disk"
	"duskward/internal/mods/filename"
)

// Set says what matters: for each folder the names in it, or with a nil list every name but junk.
type Set map[string][]string

// AddFolder makes everything directly in a folder matter. Its path must hold no links.
func (s Set) AddFolder(dir string) { s[dir] = nil }

// AddPath makes it matter when a path changes, appears or goes, even if the folders above it
// are not there yet. For a link, that goes for its target too.
func (s Set) AddPath(fsys disk.FS, path string) {
	if target, err := fsys.Readlink(path); err == nil && filepath.IsAbs(target) {
		s.addName(fsys, filepath.Clean(target))
	} else if err == nil {
		s.addName(fsys, filepath.Join(filepath.Dir(path), target))
	}
	s.addName(fsys, path)
}

func (s Set) addName(fsys disk.FS, path string) {
	for ; filepath.Dir(path) != path; path = filepath.Dir(path) {
		// fsnotify reports a folder under only one of its names, so links are resolved.
		if dir, err := fsys.Real(filepath.Dir(path)); err == nil {
			if names, known := s[dir]; names != nil || !known {
				s[dir] = append(names, filepath.Base(path))
			}
			return
		}
	}
}

// outermost returns the set without the folders that lie in one in which everything matters.
func (s Set) outermost() Set {
	outer := maps.Clone(s)
	maps.DeleteFunc(outer, func(dir string, _ []string) bool {
		for ; filepath.Dir(dir) != dir; dir = filepath.Dir(dir) {
			if names, known := s[filepath.Dir(dir)]; known && names == nil {
				return true
			}
		}
		return false
	})
	return outer
}

func (s Set) matters(path string) bool {
	name := filepath.Base(path)
	names, known := s[filepath.Dir(path)]
	if names == nil {
		return known && !filename.IsJunk(name)
	}
	return slices.ContainsFunc(names, func(wanted string) bool { return strings.EqualFold(wanted, name) })
}
