// Package modset loads the same files again with other mods on.
package modset

import (
	"slices"
	"strings"

	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/manifest"
)

// Set is mods that are on together, in load order.
type Set []mods.Mod

// Active returns the mods that a library has on.
func Active(library *launcher.Library) Set {
	return slices.DeleteFunc(slices.Clone(library.Bundle().Mods), func(m mods.Mod) bool { return !m.Active })
}

// Load opens a library like another, with exactly these mods and what they depend on. It is in the same mode, if they have that.
func Load(like *launcher.Library, ids []string) *launcher.Library {
	options := like.Options
	options.Mods, options.NoMods = ids, len(ids) == 0
	library := launcher.OpenUnloaded(options)
	library.UseMode(like.Bundle().Mode)
	return library
}

// With returns a library that has one more mod on, if it can be.
func With(library *launcher.Library, id string) *launcher.Library {
	if active := Active(library); !active.Has(id) {
		return Load(library, append(active.IDs(), id))
	}
	return library
}

// IDs lists the mods' ids.
func (s Set) IDs() []string {
	ids := make([]string, len(s))
	for i, m := range s {
		ids[i] = m.ID
	}
	return ids
}

// Has reports whether a mod is in the set.
func (s Set) Has(id string) bool {
	return slices.ContainsFunc(s, func(m mods.Mod) bool { return manifest.Key(m.ID) == manifest.Key(id) })
}

// Without returns the set less some of its mods, and less all that depend on those.
func (s Set) Without(gone Set) Set {
	gone = slices.Clone(gone)
	var rest Set
	for _, m := range s { // a mod comes after all that it depends on
		if gone.Has(m.ID) || slices.ContainsFunc(needs(m), gone.Has) {
			gone = append(gone, m)
		} else {
			rest = append(rest, m)
		}
	}
	return rest
}

// Dependants returns the mods that name one among their dependencies.
func (s Set) Dependants(of mods.Mod) Set {
	return slices.DeleteFunc(slices.Clone(s), func(m mods.Mod) bool { return !slices.ContainsFunc(needs(m), Set{of}.Has) })
}

func needs(m mods.Mod) []string {
	ids := make([]string, len(m.Dependencies))
	for i, dependency := range m.Dependencies {
		ids[i], _, _ = strings.Cut(dependency, " ")
	}
	return ids
}
