package datascript

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
)

// missCost is the work of each library that a missing one is compared with, and of remembering the name.
const missCost = 100

// resolve gives a name for require in full, as it does in a run: a bare one is looked for in the mod of the file
// that asks, and then in the base game.
func (r *running) resolve(name string) string {
	name = strings.NewReplacer("/", ".", `\`, ".").Replace(strings.TrimSuffix(strings.ToLower(name), ".lua"))
	if namespace, bare, qualified := strings.Cut(name, ":"); qualified {
		return namespace + ":" + strings.TrimPrefix(bare, "lib.")
	}
	bare := strings.TrimPrefix(name, "lib.")
	own := r.askingMod() + ":" + bare
	if r.library(own).Compiled == nil && r.library(tree.Base+":"+bare).Compiled != nil {
		return tree.Base + ":" + bare
	}
	return own
}

// askingMod returns the mod whose file is running. The base game's libraries count as the mod's own.
func (r *running) askingMod() string { return cmp.Or(r.owners[r.where().File], r.source.Namespace) }

func (r *running) library(name string) Library {
	r.state.Debit(missCost)
	r.required[name] = r.Libraries[name]
	return r.Libraries[name]
}

func (r *running) require(name string) (*lua.Chunk, error) {
	namespace, bare, _ := strings.Cut(name, ":")
	asker := r.sources[r.askingMod()]
	listed := r.sources[namespace] != nil && (slices.Contains(asker.Needs, namespace) || slices.Contains(asker.Optional, namespace))
	if !listed && namespace != asker.Namespace && namespace != r.source.Namespace && namespace != tree.Base {
		return nil, fmt.Errorf("%s is not among the dependencies of %s that are on; list it under dependencies in mod.toml",
			namespace, asker.Namespace)
	}
	library := r.library(name)
	if library.Compiled == nil {
		r.state.Debit(missCost * len(r.Libraries))
		var names []string
		for other := range r.Libraries {
			if other, found := strings.CutPrefix(other, namespace+":"); found {
				names = append(names, other)
			}
		}
		slices.Sort(names)
		return nil, fmt.Errorf("there is no usable Scripts/lib/%s.lua in %s%s",
			strings.ReplaceAll(bare, ".", "/"), namespace, diag.DidYouMean(bare, names))
	}
	if namespace != tree.Base {
		r.owners[library.File] = namespace
	}
	return library.Compiled, nil
}
