package modedit

import (
	"strings"
	"sync"

	"duskward/internal/data"
	"duskward/internal/data/merge"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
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
// Each of its values has its place in the edited text. The base game's files hold no operator such as append, which a
// mod's would be added to.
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
	case standsAlone(base, patch):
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
