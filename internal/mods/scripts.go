package mods

import (
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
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
		if layer.IsMod() {
			namespaces, owned[layer.Namespace] = append(namespaces, layer.Namespace), stacks{}
		}
		for _, f := range layer.ofKind(layout.Script) {
			owned[layer.Namespace][f.Key] = append(owned[layer.Namespace][f.Key], supply{f, layer})
		}
	}
	a.disableScripts(owned)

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
	if winner, found := a.winner(slot); found {
		a.Scripts = append(a.Scripts, a.script(winner))
	}
	for _, s := range append(spawners, others...) {
		a.Scripts = append(a.Scripts, a.script(s))
	}
}

func (a *assembly) script(s supply) Script {
	a.fingerprint.add("script", s.layer.Namespace, s.Key, string(s.good.sum[:]))
	return Script{Mod: s.layer.Namespace, Path: s.Key, File: s.name, Compiled: s.good.value}
}

// disableScripts takes out what the manifests' disable_scripts name.
func (a *assembly) disableScripts(owned map[string]stacks) {
	byKey := make(map[string]stacks, len(owned))
	for namespace, scripts := range owned {
		byKey[manifest.Key(namespace)] = scripts
	}
	var deletions []func()
	for _, layer := range a.layers[a.baseLayers:] {
		for _, entry := range layer.mod.DisableScripts {
			namespace, key := scriptName(entry.Value)
			// As with any reference, a bare name is the mod's own script, or else the base game's.
			if namespace == "" && owned[layer.Namespace][key] != nil {
				namespace = manifest.Key(layer.Namespace)
			} else if namespace == "" {
				namespace = tree.Base
			}
			scripts, isOn := byKey[namespace]
			if scripts[key] != nil {
				deletions = append(deletions, func() { delete(scripts, key) })
			} else if meant := diag.Nearest(namespace+":"+strings.TrimPrefix(key, scriptsFolder), scriptNames(byKey)); meant != "" {
				a.Diagnostics.Add(layer.Namespace, diag.Warningf(entry.Pos, "there is no script %q to disable; did you mean %q?", entry.Value, meant))
			} else if isOn {
				a.Diagnostics.Add(layer.Namespace, diag.Warningf(entry.Pos,
					`there is no script %q to disable; write a mod's id and a path in its Scripts/, as in "base:spawn.d/swarm.lua"`, entry.Value))
			}
		}
	}
	for _, deletion := range deletions { // only now, as two mods may name one script
		deletion()
	}
}

// scriptName parts "base:spawn.d/swarm.lua", in which Scripts/ and the ending are optional.
func scriptName(text string) (namespace, key string) {
	namespace, path, qualified := strings.Cut(text, ":")
	if !qualified {
		namespace, path = "", text
	}
	path = strings.TrimSuffix(strings.TrimPrefix(data.PathKey(path), scriptsFolder), ".lua")
	return manifest.Key(namespace), scriptsFolder + path + ".lua"
}

func scriptNames(owned map[string]stacks) []string {
	var names []string
	for namespace, scripts := range owned {
		for key := range scripts {
			names = append(names, namespace+":"+strings.TrimPrefix(key, scriptsFolder))
		}
	}
	slices.Sort(names)
	return names
}
