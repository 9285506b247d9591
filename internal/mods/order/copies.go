package order

import (
	"cmp"
	"fmt"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/mods/manifest"
)

// pickCopies keeps the best copy of each id, and returns the others.
func (r *resolver) pickCopies(found []*Mod) (spares []*Mod) {
	for _, m := range slices.SortedFunc(slices.Values(found), compareCopies) {
		if key := manifest.Key(m.ID); r.byKey[key] != nil {
			spares = append(spares, m)
		} else {
			r.byKey[key] = m
			r.mods = append(r.mods, m)
		}
	}
	return spares
}

// compareCopies sorts by id, and the copy that loads first. The shorter name is the
// original: "a" before "a (1)".
func compareCopies(a, b *Mod) int {
	if byID := cmp.Compare(manifest.Key(a.ID), manifest.Key(b.ID)); byID != 0 {
		return byID
	}
	return cmp.Or(
		falseFirst(a.Unusable != nil, b.Unusable != nil),
		b.Version.Compare(a.Version),
		falseFirst(a.Archive, b.Archive),
		cmp.Compare(len(a.Location), len(b.Location)),
		cmp.Compare(a.Location, b.Location),
	)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

func (r *resolver) reportCopies(spares []*Mod) {
	for _, spare := range spares {
		used := r.byKey[manifest.Key(spare.ID)]
		spare.Spare, spare.Enabled = true, used.Enabled
		spare.Reason = fmt.Sprintf("another copy is used: %s, version %s", used.Location, used.Version)
		if !used.Enabled {
			continue
		}
		if spare.Unusable != nil {
			r.problems.Add(spare.ID, spare.Unusable)
		}
		r.problems.Add(spare.ID, diag.Warningf(spare.Pos,
			"the mod %s is there twice: %s (version %s) is used and %s (version %s) is not; delete one, or give it another id",
			used.ID, used.Location, used.Version, spare.Location, spare.Version))
	}
}
