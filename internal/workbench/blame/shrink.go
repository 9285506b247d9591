// Package blame finds the few mods, among many, that a fault needs.
package blame

import (
	"slices"

	"duskward/internal/workbench/modset"
)

// Shrink returns a part of a set that still shows a fault, and from which no mod can be taken without
// losing it. It is delta debugging in which a mod takes its dependants with it, so shows is only
// asked about sets that can load, and about each once.
func Shrink(set modset.Set, shows func(modset.Set) bool) modset.Set {
	var cleared [][]string
	for size := len(set); size > 0; {
		shrunk := false
		for at := 0; at < len(set); {
			rest := set.Without(set[at:min(at+size, len(set))])
			known := slices.ContainsFunc(cleared, func(ids []string) bool { return slices.Equal(ids, rest.IDs()) })
			if !known && shows(rest) {
				set, shrunk = rest, true
				continue
			}
			cleared, at = append(cleared, rest.IDs()), at+size
		}
		// Taking one mod away may free another that was tried before it.
		if size > 1 || !shrunk {
			size = min(size/2, len(set))
		}
	}
	return set
}
