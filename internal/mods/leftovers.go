package mods

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/disk"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/unpacked"
	"duskward/internal/mods/volume"
)

// knownRecord is the record of a folder of unpacked files, as it was last read.
type knownRecord struct {
	read   reading
	record unpacked.Record
	err    error
}

// copyReading is what is known of a file as a copy of the base game's, or as the original of one.
type copyReading struct {
	summed reading
	sum    string
	// edits is the part of a data file that the player has changed, as worked out from editsOf.
	edits   *version
	editsOf editsKey
}

type editsKey struct {
	edited, current *version
	original        string
}

func (o *origin) readRecord(fsys disk.FS) (unpacked.Record, error) {
	info, err := fsys.Stat(filepath.Join(o.good.path, unpacked.Name))
	if err != nil {
		return nil, nil
	}
	if known, stamp := &o.unpacked, volume.StampOf(info); !known.read.final || known.read.stamp != stamp {
		known.read = reading{stamp, stamp.SettledAt(time.Now())}
		known.record, known.err = unpacked.Read(fsys, o.good.path)
	}
	return o.unpacked.record, o.unpacked.err
}

// sum returns "" for a file that is missing or cannot be read.
func (f *file) sum() string {
	if f == nil {
		return ""
	}
	if !f.asCopy.summed.holdsFor(f) {
		content, err := f.source.Read(limits[f.Kind].bytes)
		if err != nil {
			return ""
		}
		f.asCopy.summed, f.asCopy.sum = f.readNow(), unpacked.Sum(content)
	}
	return f.asCopy.sum
}

// withoutLeftovers returns a layer of the base game less what was unpacked into it and never changed.
// That would otherwise mask a later release.
func (a *assembly) withoutLeftovers(o *origin) *origin {
	if o.good.path == "" || !o.good.info.IsDir() {
		return o
	}
	record, err := o.readRecord(a.loader.options.FS)
	if err != nil {
		a.Diagnostics.Add(tree.Base, diag.Warningf(diag.Pos{File: o.good.name + "/" + unpacked.Name},
			"%v, so every file here counts as edited, and hides what a release changes; "+
				"keep only those that you edited, and delete this", err))
	}
	if record == nil {
		return o
	}
	view := *o
	view.files, view.byKey = nil, make(map[string]*file, len(o.files))
	for _, f := range o.files {
		if original, recorded := record[f.Key]; recorded {
			f = a.playersPart(f, original)
		}
		if f != nil {
			view.files, view.byKey[f.Key] = append(view.files, f), f
		}
	}
	return &view
}

// playersPart returns what counts of an unpacked file, or nil.
func (a *assembly) playersPart(f *file, original unpacked.Original) *file {
	edited := f.sum() != original.Sum
	if !edited && f.Kind != layout.Document { // a data file stays while it is current, for explain to name
		return nil
	}
	var current *file
	for _, layer := range slices.Backward(a.layers) {
		current = layer.byKey[f.Key]
		if current != nil {
			break
		}
	}
	switch {
	case current.sum() == original.Sum || current.sum() == f.sum():
		return f
	case !edited:
		return nil
	case current == nil:
		return f
	case f.Kind == layout.Document:
		return a.loader.editsIn(f, original, current)
	}
	a.Diagnostics.Add(tree.Base, diag.Warningf(diag.Pos{File: f.name},
		"the game has changed this file since you edited it, and yours wins; delete yours, or unpack again to get the new one beside it"))
	return f
}

// editsIn returns a stand-in for an edited data file that holds only the edits.
func (l *Loader) editsIn(f *file, original unpacked.Original, current *file) *file {
	l.refresh(f)
	l.refresh(current)
	if f.good == nil || current.good == nil {
		return f
	}
	if key := (editsKey{f.good, current.good, original.Sum}); key != f.asCopy.editsOf {
		before, _ := parse.File(f.name, []byte(original.Text)) // without it, all counts as edited
		f.asCopy.editsOf, f.asCopy.edits = key, &version{
			value: unpacked.Edits(f.good.value.(*tree.Node), before, current.good.value.(*tree.Node)),
			sum:   sha256.Sum256(fmt.Appendf(nil, "%x %s", f.good.sum, original.Sum)),
		}
	}
	standIn := *f
	standIn.good = f.asCopy.edits
	return &standIn
}
