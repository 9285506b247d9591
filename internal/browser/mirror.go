package browser

import (
	"maps"
	"path"
	"slices"
	"time"

	"duskward/internal/disk"
)

// File is one of the user folder.
type File struct {
	Path string `json:"path"`
	Size int64  `json:"size"`
	// Gone is set in a change that deletes it.
	Gone bool `json:"gone,omitempty"`

	modified time.Time
}

// list returns the files of the user folder by their path in it, but for those that are still being written.
func list(fsys disk.FS) map[string]File {
	files := map[string]File{}
	var walk func(dir string)
	walk = func(dir string) {
		entries, _ := fsys.ReadDir(path.Join(userDir, dir)) // in memory, it can only be missing
		for _, entry := range entries {
			info, _ := entry.Info()
			switch name := path.Join(dir, entry.Name()); {
			case disk.IsTempName(entry.Name()):
			case entry.IsDir():
				walk(name)
			default:
				files[name] = File{Path: name, Size: info.Size(), modified: info.ModTime()}
			}
		}
	}
	walk("")
	return files
}

func sorted(files map[string]File) []File {
	all := make([]File, 0, len(files))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		all = append(all, files[name])
	}
	return all
}

// Changes lists what has changed in the user folder since it was last called. The page stores all of that in one
// transaction, so what is stored is always a state that the folder has been in.
func (h *Host) Changes() []File {
	h.rememberMod()
	return h.changes()
}

func (h *Host) changes() []File {
	now, changes := list(h.fs), map[string]File{}
	for name, file := range now {
		if h.mirrored[name] != file {
			changes[name] = file
		}
	}
	for name := range h.mirrored {
		if _, still := now[name]; !still {
			changes[name] = File{Path: name, Gone: true}
		}
	}
	h.mirrored = now
	return sorted(changes)
}
