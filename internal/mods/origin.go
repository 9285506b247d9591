package mods

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/volume"
)

// maxUnread is how many files that nothing reads are named for one layer.
const maxUnread = 20

// origin is a folder or archive as it is remembered from one load to the next.
type origin struct {
	// latest is the last listing, and good the last that could be used, if any.
	latest, good *listing
	// fault says why latest is not good.
	fault *diag.Diagnostic
	// implied is the manifest that its name implies.
	implied *manifest.Manifest

	// The rest is about good. wrapper is the folder inside it that holds the mod.
	wrapper string
	laid    []layout.File
	// files are those that the game reads, sorted by key, and byKey has them by their slots.
	files []*file
	byKey map[string]*file
	// modeFolders names the folders in Modes/ that hold any of them, sorted.
	modeFolders []string
	problems    diag.List
	unpacked    knownRecord
}

// adopt makes the origins follow a scan, and forgets those that are gone.
func (l *Loader) adopt(s *scan) []*origin {
	origins := make([]*origin, len(s.listings))
	byPath := make(map[string]*origin, len(origins))
	for i, listing := range s.listings {
		origins[i] = l.origins[listing.path]
		if origins[i] == nil {
			origins[i] = &origin{}
		}
		origins[i].latest = listing
		byPath[listing.path] = origins[i]
	}
	l.origins = byPath
	inParallel(origins, (*origin).update)
	return origins
}

// update takes on the latest listing, and keeps what is known of each file that is still there.
func (o *origin) update() {
	s := o.latest
	err := s.err
	o.fault = nil
	switch {
	case err != nil:
	case o.good != nil && o.good.volume == s.volume:
		return
	case o.good != nil && slices.EqualFunc(o.good.volume.Files, s.volume.Files, func(a, b volume.File) bool { return a.Path == b.Path }):
	case s.isMod:
		var laid []layout.File
		var wrapper string
		if laid, wrapper, err = layout.Mod(s.volume.Paths()); err == nil {
			o.laid, o.wrapper = laid, wrapper
		}
	default:
		o.laid = layout.Base(s.volume.Paths())
	}
	if err != nil {
		o.fault = diag.Errorf(diag.Pos{File: s.name}, "%s", explain(err))
		return
	}

	known := o.byKey
	o.good, o.files, o.byKey, o.modeFolders = s, nil, make(map[string]*file, len(o.laid)), nil
	for i, laid := range o.laid {
		if laid.Kind == layout.Unread {
			continue
		}
		source := s.volume.Files[i]
		f := known[laid.Slot()]
		if f == nil || f.source.Path != source.Path {
			f = &file{name: s.name + "/" + source.Path}
		}
		f.File, f.source, f.listedAt = laid, source, s.listedAt
		o.files, o.byKey[laid.Slot()] = append(o.files, f), f
		if laid.Mode != "" {
			o.modeFolders = append(o.modeFolders, laid.Mode)
		}
	}
	slices.Sort(o.modeFolders)
	o.modeFolders = slices.Compact(o.modeFolders)
	slices.SortFunc(o.files, func(a, b *file) int { return strings.Compare(a.Key, b.Key) })
	o.listProblems()
}

func (o *origin) listProblems() {
	o.problems = nil
	at := func(path string) diag.Pos { return diag.Pos{File: o.good.name + "/" + path} }
	for _, problem := range o.good.volume.Problems {
		o.problems.Add("", diag.Errorf(at(problem.Path), "%s", explain(problem.Err)))
	}
	for i, laid := range o.laid {
		if path := o.good.volume.Files[i].Path; laid.Advice != "" {
			o.problems.Add("", diag.Warningf(at(path), "%s", laid.Advice))
		} else if laid.Kind == layout.Manifest && !o.good.isMod {
			o.problems.Add("",
				diag.Warningf(at(path), "nothing reads a manifest here; a mod belongs in a folder of its own in %s/", modsName))
		}
	}
	if more := len(o.problems) - maxUnread; more > 0 {
		o.problems = o.problems.ErrorsFirst()[:maxUnread]
		o.problems.Add("", diag.Warningf(diag.Pos{File: o.good.name}, "%d more of its files are not read either", more))
	}
}

// explain words an error for a message that already names the file.
func explain(err error) string {
	if errors.Is(err, fs.ErrPermission) {
		return "permission to read it is denied; change its permissions"
	}
	return err.Error()
}

// title returns the name of the folder, or of the archive without its ending.
func (o *origin) title() string {
	name := filepath.Base(o.latest.path)
	if o.latest.info.IsDir() {
		return name
	}
	return filename.Stem(name)
}

// within returns the layer of a mod that is one folder in its Modes/, or for "" all that lies outside those.
func (o *origin) within(mode string) *origin {
	if mode == "" && len(o.modeFolders) == 0 {
		return o
	}
	view := *o
	view.files, view.byKey = nil, map[string]*file{}
	for _, f := range o.files {
		if f.Mode == mode {
			view.files, view.byKey[f.Key] = append(view.files, f), f
		}
	}
	return &view
}

// ofKind returns the files of one kind, sorted by key.
func (o *origin) ofKind(kind layout.Kind) []*file {
	var files []*file
	for _, f := range o.files {
		if f.Kind == kind {
			files = append(files, f)
		}
	}
	return files
}

func (o *origin) release() {
	if o.good != nil && o.good.archive != nil {
		o.good.archive.Release()
	}
}
