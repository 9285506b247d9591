package data

import (
	"maps"
	"slices"

	"duskward/internal/data/tree"
)

// SameMods reports whether two contents were built with the same mods on.
func (c *Content) SameMods(other *Content) bool {
	return maps.EqualFunc(c.sources, other.sources, func(_, _ *tree.Source) bool { return true })
}

// DependsOn reports whether a mod that is on lists another as a dependency, optional or not.
func (c *Content) DependsOn(mod, other string) bool {
	source := c.sources[mod]
	return source != nil && (slices.Contains(source.Needs, other) || slices.Contains(source.Optional, other))
}
