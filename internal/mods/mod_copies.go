package mods

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"duskward/internal/mods/filename"
)

// nameCopies gives a mod that a sync tool or file manager has copied the id of the original beside it, unless its manifest
// gives one. It is then a second copy of that id, and only one of them loads.
func nameCopies(found []*candidate) {
	fold := func(path string) string { return strings.ToLower(norm.NFC.String(path)) }
	byPath := make(map[string]*candidate, len(found))
	for _, c := range found {
		byPath[fold(c.origin.latest.path)] = c
	}
	// Shorter names come first, so that a copy of a copy gets the original's id too.
	byLength := func(a, b *candidate) int { return cmp.Compare(len(a.Location), len(b.Location)) }
	for _, c := range slices.SortedStableFunc(slices.Values(found), byLength) {
		dir, name := filepath.Split(c.origin.latest.path)
		for other, mark := range filename.Originals(name, name[len(c.origin.title()):]) {
			original := byPath[fold(dir+other)]
			if original == nil || c.DeclaresID || original.DeclaresID && mark == filename.Numbered {
				continue
			}
			if mark != filename.Numbered || c.origin.sharesAFileWith(original.origin) { // else it is a sequel
				renamed := *c.Manifest
				renamed.ID = original.ID
				c.Manifest = &renamed
				break
			}
		}
	}
}

// sharesAFileWith reports whether two origins have a file with the same path and content.
func (o *origin) sharesAFileWith(other *origin) bool {
	defer o.release()
	defer other.release()
	return slices.ContainsFunc(o.files, func(f *file) bool {
		twin := other.byKey[f.Key]
		return twin != nil && twin.source.Size == f.source.Size && twin.sum() == f.sum()
	})
}
