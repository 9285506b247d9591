package data

import (
	"maps"

	"duskward/internal/data/tree"
)

// SameMods reports whether two contents were built with the same mods on.
func (c *Content) SameMods(other *Content) bool {
	return maps.EqualFunc(c.sources, other.sources, func(_, _ *tree.Source) bool { return true })
}
