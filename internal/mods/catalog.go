package mods

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/disk"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/volume"
)

// Catalog tells which mods there are, from their manifests alone. It merges no data and compiles no script, so no mod can
// keep it from working. Each call looks at the files afresh: it sees no last good version, and disturbs no Loader.
type Catalog struct{ options Options }

// NewCatalog returns the catalog of the places that the options name.
func NewCatalog(options Options) *Catalog { return &Catalog{options.completed()} }

// FS returns the file system in which the mods lie.
func (c *Catalog) FS() disk.FS { return c.options.FS }

// Entry is a mod that was found, with its files.
type Entry struct {
	Mod
	// Path is its folder or archive.
	Path      string
	IsArchive bool
	Manifest  *manifest.Manifest
	// Unusable says why it cannot be loaded at all. The rest may then be empty.
	Unusable *diag.Diagnostic
	// Volume lists its files, and Layout says what each of those is for. Call Release after reading any.
	Volume *volume.Volume
	Layout []layout.File
	// Wrapper is the folder in the volume that holds the whole mod. It is empty or ends in a slash.
	Wrapper string

	candidate *candidate
}

// Release closes the mod's archive until it is next read.
func (e Entry) Release() { e.candidate.origin.release() }

// File returns the first of the mod's files of a kind.
func (e Entry) File(kind layout.Kind) (file volume.File, found bool) {
	if i := slices.IndexFunc(e.Layout, func(f layout.File) bool { return f.Kind == kind }); i >= 0 {
		return e.Volume.Files[i], true
	}
	return volume.File{}, false
}

func (c *candidate) entry() Entry {
	o := c.origin
	e := Entry{Mod: c.public(), Path: o.latest.path, IsArchive: c.Archive, Manifest: c.Manifest, Unusable: c.Unusable, candidate: c}
	if o.good != nil {
		e.Volume, e.Layout, e.Wrapper = o.good.volume, o.laid, o.wrapper
	}
	return e
}

// Entries returns every mod, on or off, in load order, and what is wrong with their places, manifests and order.
func (c *Catalog) Entries() ([]Entry, diag.List) {
	fresh := NewLoader(c.options)
	s := fresh.scan()
	found, problems := fresh.arrange(fresh.adopt(s), s.strays, c.options.choices())
	entries := make([]Entry, len(found))
	for i, mod := range found {
		entries[i] = mod.entry()
	}
	return entries, problems
}

// Find returns the copy of a mod that would load, on or off.
func (c *Catalog) Find(id string) (Entry, error) {
	entries, _ := c.Entries()
	ids := make([]string, len(entries))
	for i, e := range entries {
		if manifest.Key(e.ID) == manifest.Key(id) && !e.Spare {
			return e, nil
		}
		ids[i] = e.ID
	}
	return Entry{}, fmt.Errorf("there is no mod %q%s", id, cmp.Or(diag.DidYouMean(id, ids), "; duskward mod list shows them all"))
}

// ModPath returns the folder or archive of the mod with the given id, on or off.
func (c *Catalog) ModPath(id string) (string, error) {
	e, err := c.Find(id)
	return e.Path, err
}

// Inspect describes the mod at any path, and refuses one that this game could never load.
func (c *Catalog) Inspect(path string) (Entry, error) {
	info, err := c.FS().Stat(path)
	if err != nil {
		return Entry{}, err
	}
	o := &origin{latest: &listing{path: path, name: filepath.Base(path), isMod: true, info: info}}
	defer o.release()
	fresh := NewLoader(c.options)
	fresh.list(o.latest)
	o.update()
	mod := &candidate{origin: o}
	fresh.describe(mod)
	wishes := c.options.wishes(Choices{})
	switch reason, _ := mod.Incompatible(wishes.Game, wishes.API); {
	case mod.Unusable != nil && mod.Unusable.Line == 0:
		return Entry{}, errors.New(diag.Printable(mod.Unusable.Message))
	case mod.Unusable != nil:
		return Entry{}, mod.Unusable
	case len(o.files) == 0:
		return Entry{}, errors.New("it is no mod: it has no mod.toml, and nothing in Data/, Scripts/, Sprites/ or the like")
	case mod.ID == tree.Base:
		return Entry{}, fmt.Errorf("the id %q belongs to the base game; give the mod another id in its mod.toml", tree.Base)
	case reason != "":
		return Entry{}, errors.New(reason)
	}
	return mod.entry(), o.good.volume.Verify()
}

// Shipped returns the layers that the game came with, lowest first: the built-in files and data.pak. Call release after reading.
func (c *Catalog) Shipped() (layers []*volume.Volume, release func()) {
	var archive *volume.Archive
	for _, s := range NewLoader(Options{FS: c.FS(), Root: c.options.Root, Builtin: c.options.Builtin}).scan().listings {
		if !s.isMod && s.volume != nil && (s.path == "" || s.archive != nil) {
			layers, archive = append(layers, s.volume), s.archive
		}
	}
	return layers, func() {
		if archive != nil {
			archive.Release()
		}
	}
}
