package editor

import (
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data/rewrite"
	"duskward/internal/data/tree"
	"duskward/internal/mods"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
)

// addDependencies names in the manifest the mods whose entries or values the changes patch, or refer to.
// The mod cannot do without one whose entry it extends.
func (d *draft) addDependencies(p Patch, all []mods.Entry) error {
	needed := map[string]bool{d.seen.ModeOwner(): false}
	var mention func(value *tree.Node, hard bool)
	mention = func(value *tree.Node, hard bool) {
		if owner, _, isID := strings.Cut(value.Text, ":"); isID {
			needed[owner] = needed[owner] || hard
		}
		for _, item := range value.Items {
			mention(item, hard)
		}
	}
	for key := range p {
		steps, merged := spelled(d.seen.Rules, key)
		for _, step := range steps {
			mention(&tree.Node{Text: step}, false)
		}
		for _, write := range writes(steps, merged) {
			mention(&tree.Node{Text: write.Write.Source.Namespace + ":"}, false)
		}
		mention(p.value(key), steps[len(steps)-1] == "extends")
	}
	own := d.mod.Manifest
	for _, other := range all {
		hard, isNeeded := needed[other.ID]
		if isNeeded && other.Active && other.ID != own.ID && !names(slices.Concat(own.Dependencies, own.OptionalDependencies), other.ID) &&
			!loadsAfter(other.Manifest, own, all, map[string]bool{}) {
			if err := d.depend(other.ID, hard); err != nil {
				return err
			}
		}
	}
	return nil
}

func names(refs []manifest.Ref, id string) bool {
	return slices.ContainsFunc(refs, func(ref manifest.Ref) bool { return ref.ID == manifest.Key(id) })
}

// loadsAfter reports whether the manifests put one mod after another. To depend on it would then close a cycle, and switch both off.
func loadsAfter(late, early *manifest.Manifest, all []mods.Entry, tried map[string]bool) bool {
	follows := func(other *manifest.Manifest) bool {
		return names(slices.Concat(late.Dependencies, late.OptionalDependencies, late.LoadAfter), other.ID) ||
			names(other.LoadBefore, late.ID)
	}
	tried[late.ID] = true
	return follows(early) || slices.ContainsFunc(all, func(between mods.Entry) bool {
		return between.Active && !tried[between.ID] && follows(between.Manifest) && loadsAfter(between.Manifest, early, all, tried)
	})
}

// depend adds an id to a field of the manifest, in whichever form that is written.
func (d *draft) depend(id string, hard bool) error {
	name := d.mod.Wrapper + "mod.toml"
	if own, found := d.mod.File(layout.Manifest); found {
		name = own.Path
	}
	f, err := d.read(name)
	if err != nil {
		return err
	}
	root, err := (&file{name: f.name, before: string(f.content)}).parsed()
	if err != nil {
		return err
	}
	field := "optional_dependencies"
	if hard {
		field = "dependencies"
	}
	steps, list := manifest.Spelling(root, field), &tree.Node{Kind: tree.List}
	switch old := rewrite.At(root, steps); {
	case old.Is(tree.Table) && old.Field("id") == nil:
		steps, list = append(steps, id), &tree.Node{Kind: tree.Bool, Bool: true}
	case old.Is(tree.List):
		list = old.Copy(1)
	case old != nil && !old.Is(tree.Null):
		list.Items = []*tree.Node{old}
	}
	if list.Is(tree.List) {
		list.Items = append(list.Items, &tree.Node{Kind: tree.String, Text: id})
	}
	if err := f.set(steps, list); err != nil {
		return fmt.Errorf("%s: add %q to %s yourself, as %w", f.name, id, field, err)
	}
	return nil
}
