package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
	"duskward/internal/mods"
)

// resolve gives a name for require in full, as "namespace:name". A bare one is looked for in the mod of
// the file that asks, which for a library may be another, and then in the base game.
func (m *mod) resolve(name string) string {
	name = strings.NewReplacer("/", ".", `\`, ".").Replace(strings.TrimSuffix(strings.ToLower(name), ".lua"))
	namespace, bare, qualified := strings.Cut(name, ":")
	if qualified {
		return namespace + ":" + strings.TrimPrefix(bare, "lib.")
	}
	namespace, bare = m.askingMod(), strings.TrimPrefix(name, "lib.")
	if _, own := m.host.bundle.Libraries[namespace][bare]; own {
		return namespace + ":" + bare
	}
	m.noteMissing(namespace + ":" + bare)
	if _, inBase := m.host.bundle.Libraries[tree.Base][bare]; inBase {
		return tree.Base + ":" + bare
	}
	m.noteMissing(tree.Base + ":" + bare)
	return namespace + ":" + bare
}

// noteMissing makes the mod start again if there comes to be a library of this name.
func (m *mod) noteMissing(name string) {
	if len(m.libraries) <= maxRequired {
		m.libraries[name] = nil
	}
}

// askingMod returns the mod whose file is running. The base game's libraries count as the mod's own, so
// that it can replace those which they require.
func (m *mod) askingMod() string {
	file := m.where().File
	m.state.Debit(len(m.libraries))
	for name := range m.libraries {
		if library, _ := m.library(name); library.File == file && library.Mod != tree.Base {
			return library.Mod
		}
	}
	return m.id
}

// library finds a file of Scripts/lib/ by its full name.
func (m *mod) library(name string) (mods.Script, bool) {
	namespace, bare, _ := strings.Cut(name, ":")
	library, found := m.host.bundle.Libraries[namespace][bare]
	return library, found
}

// maxRequired bounds the names that a mod has asked for, found or not.
const maxRequired = 2000

func (m *mod) require(name string) (*lua.Chunk, error) {
	namespace, bare, _ := strings.Cut(name, ":")
	asker := m.askingMod()
	if namespace != asker && namespace != m.id && namespace != tree.Base && !m.host.dependsOn(asker, namespace) {
		m.noteRead(readMod + namespace)
		return nil, fmt.Errorf("%s is not among the dependencies of %s that are on; list it under dependencies in mod.toml", namespace,
			asker)
	}
	if len(m.libraries) > maxRequired {
		return nil, fmt.Errorf("a mod may require %d names", maxRequired)
	}
	library, ok := m.library(name)
	m.libraries[name] = library.Compiled
	if s := m.host.loading; s != nil && s.fallingBack && m.proven[name] != nil {
		return m.proven[name], nil
	}
	if !ok {
		names := slices.Sorted(maps.Keys(m.host.bundle.Libraries[namespace]))
		return nil, fmt.Errorf("there is no usable Scripts/lib/%s.lua in %s%s", strings.ReplaceAll(bare, ".", "/"), namespace,
			diag.DidYouMean(bare, names))
	}
	return library.Compiled, nil
}

// dependsOn reports whether a mod lists another that is on as a dependency, optional or not.
func (h *Host) dependsOn(mod, other string) bool {
	return h.hasMod(other) && h.world.Content().DependsOn(mod, other)
}
