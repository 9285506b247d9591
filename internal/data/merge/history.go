package merge

import (
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// Removal is one use of _remove or _replace, or of a field that replaces another.
type Removal struct {
	Path, Op string
	Source   *tree.Source
	Pos      diag.Pos
	// Was is the value that it dropped, if any. Of a whole entry, Cuts has it.
	Was *tree.Node
}

// Refusal is a write that was left out.
type Refusal struct {
	Path, Reason string
	Source       *tree.Source
	Pos          diag.Pos
}

func (m *Result) entry(kind, name string) *entry {
	if c := m.kinds[kind]; c != nil {
		return m.findIn(c, name, schema.DefaultSource)
	}
	return nil
}

// Ancestry lists the paths whose writes reach an entry: its own, its ancestors', the "_defaults" and "*".
func (m *Result) Ancestry(kind, name string) (paths []string) {
	for e := m.entry(kind, name); e != nil; e = e.parent {
		paths = append(paths, e.path)
	}
	if paths == nil {
		return nil
	}
	return append(paths, kind+"."+DefaultsKey, kind+"."+everyKey)
}

// Cuts lists the times that an entry was removed or replaced whole.
func (m *Result) Cuts(kind, name string) (removals []Removal) {
	if e := m.entry(kind, name); e != nil {
		spare := spareAccount()
		for _, cut := range e.cuts {
			cut.Was = m.applyWrites(e, e.floor, cut.writes, spare)
			removals = append(removals, cut.Removal)
		}
	}
	return removals
}

// cut is the removal of a whole entry, with the writes that had been made until then.
type cut struct {
	Removal
	writes []write
}

// WasRemoved reports whether some layer removed or replaced the value at a full path.
func (m *Result) WasRemoved(path string) bool { return m.dropped[tree.Fold(path)] }

// Dropped reports whether some layer removed or replaced the value at a full path, or a table round it.
func (m *Result) Dropped(path string) bool {
	for path = tree.Fold(path); !m.dropped[path]; {
		end := strings.LastIndexByte(path, '.')
		if end < 0 {
			return false
		}
		path = path[:end]
	}
	return true
}
