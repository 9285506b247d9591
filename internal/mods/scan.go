package mods

import (
	"errors"
	"io/fs"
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
	o, s := l.options, &scan{watched: watch.Set{}}
	if o.Builtin != nil {
		s.listings = append(s.listings, &listing{name: builtinName})
	}
	if o.Root != "" {
		if !o.FS.IsDir(o.Root) {
			pos := diag.Pos{File: filepath.ToSlash(o.Root)}
			s.problems.Add(tree.Base, diag.Warningf(pos, "the root is not a folder that can be read; check --root"))
		}
		s.watched.AddPath(o.FS, o.Root)
		s.addBase(o, o.child(o.Root, packName), false)
		s.addBase(o, o.child(o.Root, assetsName), true)
	}
	if o.UserDir != "" && !o.FS.Same(o.UserDir, o.Root) { // where the files are unpacked to if the root is read-only
		s.addBase(o, o.child(o.UserDir, assetsName), true)
	}
	folders := o.modFolders()
	for i, dir := range folders {
		s.watched.AddPath(o.FS, dir)
		// The user folder may be the root.
		seen := slices.ContainsFunc(folders[:i], func(other string) bool { return o.FS.Same(dir, other) })
		if info, err := o.FS.Stat(dir); err == nil && !seen {
			s.addMods(o, dir, info)
		}
	}
	if o.ChoicesFile != "" {
		s.watched.AddPath(o.FS, absolute(o.ChoicesFile))
	}
	inParallel(s.listings, l.list)
	for _, listing := range s.listings {
		for _, dir := range listing.folders {
			s.watched.AddFolder(dir)
		}
	}
	return s
}

func (s *scan) addBase(o Options, path string, isFolder bool) {
	s.watched.AddPath(o.FS, path)
	pos := diag.Pos{File: o.display(path)}
	switch info, err := o.FS.Stat(path); {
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

func (s *scan) addMods(o Options, dir string, info fs.FileInfo) {
	if !info.IsDir() {
		s.strays.Add("", diag.Errorf(diag.Pos{File: o.display(dir)}, "this must be a folder; move the file away"))
		return
	}
	entries, err := o.FS.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.strays.Add("", diag.Errorf(diag.Pos{File: o.display(dir)}, "cannot be read: %v", volume.Cause(err)))
	}
	if target, err := o.FS.Real(dir); err == nil {
		s.watched.AddFolder(target)
	}
	for _, entry := range entries {
		if filename.IsJunk(entry.Name()) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		pos := diag.Pos{File: o.display(path)}
		isLink := entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 // a Windows junction is irregular
		if isLink {
			s.watched.AddPath(o.FS, path)
		}
		switch info, err := o.FS.Stat(path); {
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
		found, s.err = volume.ListFolder(l.options.FS, s.path, volume.Links(!s.isMod))
		s.folders = found.Folders
	case !s.info.Mode().IsRegular():
		s.err = volume.ErrNotFile
	default:
		if s.archive, s.err = volume.ListArchive(l.options.FS, s.path, s.info.Size()); s.err == nil {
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
