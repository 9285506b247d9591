package mods

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/volume"
	"duskward/internal/mods/watch"
)

const builtinName = "built-in"

// scan is one look at the disk: which files there are, but not yet what is in them.
type scan struct {
	// listings has the base game's first, lowest first.
	listings []*listing
	// problems are those of the base game's places, and strays those of the folders of mods.
	problems, strays diag.List
	watched          watch.Set
}

// listing is the files of one folder or archive. It is not changed once list has filled it.
type listing struct {
	// path is empty for the built-in files.
	path, name string
	isMod      bool
	info       fs.FileInfo
	listedAt   time.Time

	// volume is nil if err is not.
	volume  *volume.Volume
	archive *volume.Archive
	folders []string
	err     error
}

func (l *Loader) scan() *scan {
	s := &scan{watched: watch.Set{}}
	if l.options.Builtin != nil {
		s.listings = append(s.listings, &listing{name: builtinName})
	}
	if root := l.options.Root; root != "" {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			s.problems.Add(tree.Base, diag.Warningf(diag.Pos{File: filepath.ToSlash(root)}, "the root is not a folder that can be read; check --root"))
		}
		s.watched.AddPath(root)
		l.scanBase(s, child(root, packName), false)
		l.scanBase(s, child(root, assetsName), true)
	}
	if user := l.options.UserDir; user != "" && !sameFolder(user, l.options.Root) { // where Unpack goes if the root is read-only
		l.scanBase(s, child(user, assetsName), true)
	}
	var seen []fs.FileInfo
	for _, dir := range l.modFolders() {
		s.watched.AddPath(dir)
		// The user folder may be the root.
		if info, err := os.Stat(dir); err == nil && !slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			seen = append(seen, info)
			l.scanMods(s, dir, info)
		}
	}
	if l.options.ChoicesFile != "" {
		s.watched.AddPath(absolute(l.options.ChoicesFile))
	}
	inParallel(s.listings, l.list)
	for _, listing := range s.listings {
		for _, dir := range listing.folders {
			s.watched.AddFolder(dir)
		}
	}
	return s
}

func (l *Loader) scanBase(s *scan, path string, isFolder bool) {
	s.watched.AddPath(path)
	pos := diag.Pos{File: l.display(path)}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrPermission):
		s.problems.Add(tree.Base, diag.Errorf(pos, "cannot be read: %v", volume.Cause(err)))
	case err != nil:
	case isFolder && !info.IsDir():
		s.problems.Add(tree.Base, diag.Errorf(pos, "this must be a folder; move the file away"))
	case !isFolder && info.IsDir():
		s.problems.Add(tree.Base, diag.Errorf(pos, "this must be a pack, not a folder; loose files belong in %s/", assetsName))
	default:
		s.listings = append(s.listings, &listing{path: path, name: pos.File, info: info})
	}
}

func (l *Loader) scanMods(s *scan, dir string, info fs.FileInfo) {
	if !info.IsDir() {
		s.strays.Add("", diag.Errorf(diag.Pos{File: l.display(dir)}, "this must be a folder; move the file away"))
		return
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.strays.Add("", diag.Errorf(diag.Pos{File: l.display(dir)}, "cannot be read: %v", volume.Cause(err)))
	}
	if target, err := filepath.EvalSymlinks(dir); err == nil {
		s.watched.AddFolder(target)
	}
	for _, entry := range entries {
		if filename.IsJunk(entry.Name()) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		pos := diag.Pos{File: l.display(path)}
		isLink := entry.Type()&fs.ModeSymlink != 0
		if isLink {
			s.watched.AddPath(path)
		}
		switch info, err := os.Stat(path); {
		case err != nil && isLink:
			s.strays.Add("", diag.Warningf(pos, "the link leads nowhere; mend or remove it"))
		case err != nil:
		case info.IsDir() || volume.IsArchive(path):
			s.listings = append(s.listings, &listing{path: path, name: pos.File, isMod: true, info: info})
		default:
			if advice := layout.Stray(entry.Name()); advice != "" {
				s.strays.Add("", diag.Warningf(pos, "%s", advice))
			}
		}
	}
}

// list fills in a listing, from the last one where nothing can have changed.
func (l *Loader) list(s *listing) {
	if o := l.origins[s.path]; o != nil && o.latest.holdsFor(s.info) {
		*s = *o.latest
		return
	}
	s.listedAt = time.Now()
	var found *volume.Volume
	switch {
	case s.path == "":
		found, s.err = volume.FS(l.options.Builtin, ".")
	case s.info.IsDir():
		// Links out of Assets/ are the player's own doing, but a mod comes from a stranger.
		found, s.err = volume.Folder(s.path, volume.Links(!s.isMod))
		s.folders = found.Folders
	case !s.info.Mode().IsRegular():
		s.err = volume.ErrNotFile
	default:
		if s.archive, s.err = volume.OpenArchive(s.path, s.info.Size()); s.err == nil {
			found = s.archive.Volume
		}
	}
	if s.err == nil {
		s.volume = found
	}
}

// holdsFor reports whether the listing is sure to be true still of what info describes.
func (s *listing) holdsFor(info fs.FileInfo) bool {
	if s.path == "" {
		return true
	}
	stamp := volume.StampOf(s.info)
	return s.archive != nil && stamp == volume.StampOf(info) && stamp.SettledAt(s.listedAt)
}
