// Package blueprint rewrites files that hold one definition each into patches for the data
// files. It only moves values, which keep their positions: checking is left to merging.
package blueprint

import (
	"maps"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/data/tree"
)

var kinds = map[string]string{"entities": "enemies", "items": "items", "recipes": "recipes", "loot": "loot"}

// Kind returns the data file that the blueprints in a folder belong to, or "".
func Kind(folder string) string { return kinds[folder] }

// flattened lists the components whose members are fields of the entry itself, under these names.
// Any other component is the field of its own name.
var flattened = map[string]map[string]string{
	"health":   {"max": "health", "current": "health"},
	"movement": {"speed": "speed"},
	"damage":   {"amount": "damage"},
	"xp":       {"amount": "xp"},
}

// Entry returns a table that holds the definition under its id, or else under its file's name.
func Entry(file string, definition *tree.Node) *tree.Node {
	name := merge.EntryName(file)
	if id := definition.Field("id"); id.Is(tree.String) {
		name = id.Text
		definition = definition.Copy(0)
		definition.Set(definition.Spelling("id"), nil)
		definition.Pos = id.Pos
	}
	entries := tree.NewTable(definition.Pos)
	entries.Set(name, definition)
	return entries
}

// Definition returns a blueprint with its components turned into fields.
func Definition(kind string, root *tree.Node) (*tree.Node, diag.List) {
	components := root.Field("components")
	if !components.Is(tree.Table) {
		return root, nil
	}
	var problems diag.List
	definition := root.Copy(len(components.Keys))
	definition.Set(root.Spelling("components"), nil)
	set := func(field string, value *tree.Node) {
		if first := definition.Get(field); first != nil {
			problems = append(problems, *diag.Warningf(value.Pos,
				"%q is written twice, here and on line %d; keep one of them", field, first.Pos.Line))
		}
		definition.Set(field, value)
	}
	for i, name := range components.Keys {
		component, members := components.Items[i], flattened[tree.Fold(name)]
		if kind != "enemies" || members == nil || !component.Is(tree.Table) ||
			slices.ContainsFunc(component.Keys, isRule) {
			set(name, component)
			continue
		}
		for j, member := range component.Keys {
			if field, known := members[tree.Fold(member)]; !known {
				advice := diag.DidYouMean(member, slices.Sorted(maps.Keys(members)))
				problems = append(problems, *diag.Warningf(component.Items[j].Pos, "the %s component has no %q%s", name, member, advice))
			} else if tree.Fold(member) != "current" || component.Field("max") == nil { // all start at full health
				set(field, component.Items[j])
			}
		}
	}
	return definition, problems
}

// isRule reports whether a key tells merging what to do with the whole component.
func isRule(key string) bool {
	return strings.HasPrefix(key, "_") || tree.SameName(key, "mul") || tree.SameName(key, "add")
}
