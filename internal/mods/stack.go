package mods

import (
	"maps"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/mods/layout"
)

// stack is the files that the layers have at one path, lowest first.
type stack []supply

// stacks holds the stack of each key.
type stacks map[string]stack

// readFiles reads all that will be used, in parallel. Of a stack of pictures or sounds that is
// only as many, from the top, as it takes to find a usable one.
func (a *assembly) readFiles() map[layout.Kind]stacks {
	byKind := map[layout.Kind]stacks{
		layout.Picture: {}, layout.Atlas: {}, layout.Sound: {}, layout.Map: {}, layout.Shader: {}, layout.Font: {},
	}
	var texts []stack
	for _, layer := range a.layers {
		for _, f := range layer.files {
			if byKey := byKind[f.Kind]; byKey != nil {
				byKey[f.Key] = append(byKey[f.Key], supply{f, layer})
			}
			if slices.Contains([]layout.Kind{layout.Document, layout.Script, layout.DataScript, layout.Atlas, layout.Map}, f.Kind) {
				texts = append(texts, stack{{f, layer}})
			}
		}
	}
	// Sounds take longest, so they go first.
	var media []stack
	for _, kind := range []layout.Kind{layout.Sound, layout.Font, layout.Shader, layout.Picture} {
		media = slices.AppendSeq(media, maps.Values(byKind[kind]))
	}
	inParallel(append(media, texts...), func(files stack) {
		for _, s := range slices.Backward(files) {
			a.loader.refresh(s.file)
			if s.layer.IsMod() {
				s.layer.release() // hundreds of open archives would use up the process's files
			}
			if s.good != nil {
				return
			}
		}
	})
	return byKind
}

// winners returns the winner of each stack that has one, sorted by key.
func (a *assembly) winners(all stacks) []supply {
	var winners []supply
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if winner, found := a.winner(all[key]); found {
			winners = append(winners, winner)
		}
	}
	return winners
}

// decoded returns what was made of each file, by its key.
func decoded[T any](files []supply) map[string]*T {
	values := make(map[string]*T, len(files))
	for _, f := range files {
		values[f.Key] = f.good.value.(*T)
	}
	return values
}

// winner returns the highest usable file of a stack, and reports those above it and any conflict.
func (a *assembly) winner(files stack) (supply, bool) {
	for i, s := range slices.Backward(files) {
		if a.usable(s) {
			a.checkConflict(s, files[:i])
			return s, true
		}
	}
	return supply{}, false
}

// checkConflict reports the mods whose file is covered by a mod that does not depend on them.
func (a *assembly) checkConflict(winner supply, beneath stack) {
	var mods []string
	for _, s := range beneath {
		if s.layer.IsMod() && !slices.Contains(winner.layer.Needs, s.layer.Namespace) {
			mods = append(mods, s.layer.Namespace)
		}
	}
	if len(mods) == 0 {
		return
	}
	id := winner.layer.Namespace
	warning := diag.Warningf(diag.Pos{File: winner.name},
		"conflict: %s and %s each supply %s, and %s wins; to choose another, move it later in the load order",
		strings.Join(mods, ", "), id, winner.Path, id)
	warning.Path = winner.Path
	a.Diagnostics.Add(id, warning)
	a.fileConflicts = append(a.fileConflicts, data.Conflict{Path: winner.Path, Mods: append(mods, id), Winner: id})
}
