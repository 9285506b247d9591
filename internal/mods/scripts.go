package mods

import (
	"slices"
	"strings"

	"duskward/internal/data/tree"
	"duskward/internal/lua"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
)

// The keys of the places in Scripts/.
const (
	scriptsFolder = "scripts/"
	spawnSlot     = "scripts/spawn.lua"
	spawnFolder   = "scripts/spawn.d/"
	libFolder     = "scripts/lib/"
)

// addScripts lists the winning spawn.lua, then spawn.d/, then the rest, each by load order and name.
func (a *assembly) addScripts() {
	// Within the base game a script replaces the one of the same path, so its layers share their stacks.
	namespaces := []string{tree.Base}
	owned := map[string]stacks{tree.Base: {}}
	for _, layer := range a.layers {
		if owned[layer.Namespace] == nil {
			namespaces, owned[layer.Namespace] = append(namespaces, layer.Namespace), stacks{}
		}
		for _, f := range layer.ofKind(layout.Script) {
			owned[layer.Namespace][f.Key] = append(owned[layer.Namespace][f.Key], supply{f, layer})
		}
	}
	a.disableScripts(owned)
	a.withoutOtherModes(owned)

	var slot stack
	var spawners, others []supply
	a.Libraries = map[string]map[string]Script{}
	for _, namespace := range namespaces {
		slot = append(slot, owned[namespace][spawnSlot]...)
		delete(owned[namespace], spawnSlot)
		for _, s := range a.winners(owned[namespace]) {
			if name, isLibrary := strings.CutPrefix(s.Key, libFolder); isLibrary {
				if a.Libraries[namespace] == nil {
					a.Libraries[namespace] = map[string]Script{}
				}
				a.Libraries[namespace][strings.ReplaceAll(filename.Stem(name), "/", ".")] = a.script(s)
			} else if strings.HasPrefix(s.Key, spawnFolder) {
				spawners = append(spawners, s)
			} else {
				others = append(others, s)
			}
		}
	}
	slices.SortStableFunc(slot, func(a, b supply) int { return a.layer.Order - b.layer.Order })
	if winner, found := a.winner(slot); found {
		a.Scripts = append(a.Scripts, a.script(winner))
	}
	for _, s := range append(spawners, others...) {
		a.Scripts = append(a.Scripts, a.script(s))
	}
}

func (a *assembly) script(s supply) Script {
	a.fingerprint.add("script", s.layer.Namespace, s.Key, string(s.good.sum[:]))
	return Script{Mod: s.layer.Namespace, Path: s.Key, File: s.name, Compiled: s.good.value.(*lua.Chunk)}
}
