package modedit

import (
	"slices"
	"strings"
	"sync"

	"duskward/internal/data"
	"duskward/internal/data/merge"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// The operators on a list.
const (
	appendKey = "append"
	dropKey   = "remove"
)

// rivals maps a field to the one beside it that writing it removes, as a loot table's drops does its ref.
var rivals = sync.OnceValue(func() map[string]string {
	found, seen := map[string]string{}, map[*schema.Type]bool{}
	var visit func(t *schema.Type)
	visit = func(t *schema.Type) {
		if t == nil || seen[t] {
			return
		}
		seen[t] = true
		visit(t.Elem)
		for _, f := range t.Fields {
			if visit(f.Type); f.Excludes != "" {
				found[tree.Fold(f.Name)] = f.Excludes
			}
		}
	}
	visit(data.Files)
	return found
})

// rivalIn returns a table's key for the rival of a field, or "".
func rivalIn(table *tree.Node, field string) string {
	if rival := rivals()[tree.Fold(field)]; rival != "" && table.Field(rival) != nil {
		return table.Spelling(rival)
	}
	return ""
}

// patchOf returns what a mod must say for the base game's file to act as the edited one, or nil if that is nothing.
// Each of its values has its place in the edited text.
func patchOf(key string, base, edited *tree.Node) *tree.Node {
	if !strings.HasPrefix(key, "data/") && !tree.Equal(base.Field("id"), edited.Field("id")) {
		return edited // a dialogue with another id is a new one
	}
	patch := difference(base, edited)
	if patch == nil || !strings.HasPrefix(key, "data/") || edited.Get(merge.BaseDefaultsKey) != nil {
		return patch
	}
	return renamed(patch, patch.Spelling(merge.DefaultsKey), merge.BaseDefaultsKey)
}

// difference leaves out what the edited value lacks, since that comes from beneath in Assets/ too.
func difference(base, edited *tree.Node) *tree.Node {
	switch {
	case tree.Equal(base, edited) && base.Typed() == edited.Typed():
		return nil
	case !base.Is(tree.Table) || !edited.Is(tree.Table) || standsAlone(base, edited):
		return edited
	case isAppend(base) && edited.Get(appendKey).Is(tree.List):
		return appendDifference(base.Items[0], edited)
	}
	patch := tree.NewTable(edited.Pos)
	for i, key := range edited.Keys {
		patch.Set(key, difference(base.Get(key), edited.Items[i]))
	}
	if len(patch.Keys) == 0 {
		return nil
	}
	// What has not changed still counts where it keeps a change from undoing something.
	kept := []string{edited.Spelling(merge.RemoveKey)}
	for _, key := range patch.Keys {
		kept = append(kept, rivalIn(edited, key))
	}
	for _, key := range kept {
		if key != "" && patch.Get(key) == nil {
			patch.Set(key, edited.Get(key))
		}
	}
	return patch
}

// standsAlone reports whether a table takes little or nothing from the one beneath it.
func standsAlone(base, edited *tree.Node) bool {
	kind := edited.Field("type")
	return edited.Field(merge.ReplaceKey).IsTrue() || kind.Is(tree.String) && kind.Text != base.Field("type").Str()
}

// isAppend reports whether a value is { append = [...] }.
func isAppend(n *tree.Node) bool { return n.Get(appendKey).Is(tree.List) && len(n.Keys) == 1 }

// appendDifference takes back what the base game has appended and the edit no longer does, and appends the rest.
func appendDifference(appended, edited *tree.Node) *tree.Node {
	wanted, same := edited.Get(appendKey), 0
	for same < min(len(appended.Items), len(wanted.Items)) && tree.Equal(appended.Items[same], wanted.Items[same]) {
		same++
	}
	dropped := slices.Clone(appended.Items[same:])
	if own := edited.Get(dropKey); own.Is(tree.List) {
		dropped = append(dropped, own.Items...)
	} else if own != nil {
		dropped = append(dropped, own)
	}
	patch := edited.Copy(1)
	for i, items := range [][]*tree.Node{dropped, wanted.Items[same:]} {
		var list *tree.Node
		if len(items) > 0 {
			list = &tree.Node{Kind: tree.List, Items: items, Pos: wanted.Pos}
		}
		patch.Set([]string{dropKey, appendKey}[i], list)
	}
	return patch
}

// patched is the reverse of patchOf. It returns the base game's file as it would have been edited.
func patched(base, patch *tree.Node) *tree.Node {
	if patch.Get(merge.DefaultsKey) == nil {
		patch = renamed(patch, merge.BaseDefaultsKey, merge.DefaultsKey)
	}
	return overlaid(base, patch)
}

func overlaid(base, patch *tree.Node) *tree.Node {
	if !base.Is(tree.Table) || !patch.Is(tree.Table) || standsAlone(base, patch) {
		return patch
	}
	result := base.Copy(len(patch.Keys))
	if isAppend(base) {
		list := base.Items[0].Copy(0)
		if dropped := patch.Get(dropKey); dropped != nil {
			list.Items = slices.DeleteFunc(list.Items, func(item *tree.Node) bool {
				return slices.ContainsFunc(dropped.Items, func(other *tree.Node) bool { return tree.Equal(item, other) })
			})
		}
		if more := patch.Get(appendKey); more != nil {
			list.Items = append(list.Items, more.Items...)
		}
		result.Set(appendKey, list)
		return result
	}
	if patch.Field(merge.RemoveKey) == nil && len(base.Keys) == 1 {
		result.Set(merge.RemoveKey, nil) // the patch brings the table back
	}
	for i, key := range patch.Keys {
		result.Set(key, overlaid(base.Get(key), patch.Items[i]))
		if rival := rivalIn(base, key); rival != "" && rivalIn(patch, key) == "" {
			result.Set(rival, nil)
		}
	}
	return result
}

func renamed(table *tree.Node, key, name string) *tree.Node {
	if table.Get(key) == nil {
		return table
	}
	result := tree.NewTable(table.Pos)
	for i, other := range table.Keys {
		if other == key {
			other = name
		}
		result.Set(other, table.Items[i])
	}
	return result
}

// saysTheSame reports whether two patches of a file differ at most in values that repeat the base game's.
func saysTheSame(base, a, b *tree.Node) bool {
	base = renamed(base, merge.DefaultsKey, merge.BaseDefaultsKey)
	return tree.Equal(withoutRepeats(base, a), withoutRepeats(base, b))
}

func withoutRepeats(base, patch *tree.Node) *tree.Node {
	switch {
	case isAppend(base) || standsAlone(base, patch):
		return patch
	case tree.Equal(base, patch):
		return nil
	case !base.Is(tree.Table) || !patch.Is(tree.Table):
		return patch
	}
	rest := tree.NewTable(patch.Pos)
	for i, key := range patch.Keys {
		rest.Set(key, withoutRepeats(base.Get(key), patch.Items[i]))
	}
	if len(rest.Keys) == 0 {
		return nil
	}
	return rest
}
