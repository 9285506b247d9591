package mods

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/manifest"
)

// disableScripts takes what disable_scripts names, in the manifests and in the mode, out of each namespace's scripts.
func (a *assembly) disableScripts(owned map[string]stacks) {
	byKey := make(map[string]stacks, len(owned))
	for namespace, scripts := range owned {
		byKey[manifest.Key(namespace)] = scripts
	}
	names := sync.OnceValue(func() []string { return scriptNames(byKey) })
	var disabled [][2]string
	for _, entry := range a.scriptsToDisable() {
		namespace, key := scriptName(entry.Text)
		// As with any reference, a bare name is the mod's own script, or else the base game's.
		if namespace == "" && owned[entry.Mod][key] != nil {
			namespace = manifest.Key(entry.Mod)
		}
		namespace = cmp.Or(namespace, tree.Base)
		switch scripts, isOn := byKey[namespace]; {
		case scripts[key] != nil:
			disabled = append(disabled, [2]string{namespace, key})
		case isOn || diag.Nearest(namespace, []string{tree.Base}) != "": // naming a mod that is off is no mistake
			advice := cmp.Or(diag.DidYouMean(namespace+":"+strings.TrimPrefix(key, scriptsFolder), names()),
				`; write a mod's id and a path in its Scripts/, as in "base:weather.lua"`)
			a.Diagnostics.Add(entry.Mod, diag.Warningf(entry.Pos, "there is no script %q to disable%s", entry.Text, advice))
		}
	}
	for _, script := range disabled { // only now, as two mods may name the same one
		delete(byKey[script[0]], script[1])
	}
}

func (a *assembly) scriptsToDisable() (entries []data.Written) {
	for _, layer := range a.layers[a.baseLayers:] {
		if layer.Name != layer.Namespace { // a mode's folder, which shares its mod's manifest
			continue
		}
		for _, entry := range layer.mod.DisableScripts {
			entries = append(entries, data.Written{Text: entry.Value, Mod: layer.Namespace, Pos: entry.Pos})
		}
	}
	if a.modes.Modes.Get(a.Mode) != nil {
		entries = append(entries, a.modes.ModeField(a.Mode, "disable_scripts")...)
	}
	return entries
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
