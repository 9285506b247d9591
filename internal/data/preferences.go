package data

import (
	"slices"
	"strings"

	"duskward/internal/data/tree"
)

// IsPreference reports whether a PATH=VALUE is about how one machine shows the game and reads its devices:
// the volume, the language, the keys. The rules are built without those.
func IsPreference(assignment string) bool {
	file := strings.FieldsFunc(assignment, func(r rune) bool { return strings.ContainsRune(".= \"'", r) })
	return len(file) > 0 && (tree.SameName(file[0], "settings") || tree.SameName(file[0], "input"))
}

// WithoutPreferences returns the assignments that are about the rules.
func WithoutPreferences(assignments []string) []string {
	return slices.DeleteFunc(slices.Clone(assignments), IsPreference)
}
