package mods

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
)

// The keys of the places that hold scripts.
const (
	scriptsFolder = "scripts/"
	spawnSlot     = "scripts/spawn.lua"
	spawnFolder   = "scripts/spawn.d/"
	libFolder     = "scripts/lib/"
	standInFolder = "basescripts/"
)

// addScripts lists the winning spawn.lua, then spawn.d/, then the rest, each by load order and name.
func (a *assembly) addScripts() {
	// Within the base game a script replaces the one of the same path, so its layers share their stacks.
	namespaces := []string{tree.Base}
	owned := map[string]stacks{tree.Base: {}}
	var standIns []supply
	for _, layer := range a.layers {
		if owned[layer.Namespace] == nil {
			namespaces, owned[layer.Namespace] = append(namespaces, layer.Namespace), stacks{}
		}
		for _, f := range layer.ofKind(layout.Script) {
			if strings.HasPrefix(f.Key, standInFolder) {
				standIns = append(standIns, supply{f, layer})
			} else {
				owned[layer.Namespace][f.Key] = append(owned[layer.Namespace][f.Key], supply{f, layer})
			}
		}
	}
	a.addStandIns(owned[tree.Base], standIns)
	a.disableScripts(owned)
	a.withoutOtherModes(owned)

	var slot stack
	var spawners, others []supply
	a.Libraries = map[string]map[string]Script{}
	for _, namespace := range namespaces {
		slot = append(slot, owned[namespace][spawnSlot]...)
		delete(owned[namespace], spawnSlot)
		for _, s := range a.winners(owned[namespace]) {
			_, key := s.runsAs()
			if name, isLibrary := strings.CutPrefix(key, libFolder); isLibrary {
				if a.Libraries[namespace] == nil {
					a.Libraries[namespace] = map[string]Script{}
				}
				a.Libraries[namespace][strings.ReplaceAll(filename.Stem(name), "/", ".")] = a.script(s)
			} else if strings.HasPrefix(key, spawnFolder) {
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

// addStandIns lays the files of BaseScripts/ over the base game's scripts. One that covers none is left out: after a slip in
// its name, or an update that moves the original, it would run beside that.
func (a *assembly) addStandIns(base stacks, standIns []supply) {
	a.standIns = map[string]string{}
	var advice diag.Budget
	for _, s := range standIns {
		if _, key := s.runsAs(); base[key] != nil {
			base[key], a.standIns[s.name] = append(base[key], s), s.layer.Namespace
			continue
		}
		name, hint := tree.Base+":"+strings.TrimPrefix(s.Key, standInFolder), ""
		if advice.Allows(name, len(base)) {
			hint = diag.DidYouMean(name, scriptNames(map[string]stacks{tree.Base: base}))
		}
		a.Diagnostics.Add(s.layer.Namespace, diag.Warningf(diag.Pos{File: s.name},
			"this does not run, as there is no script %q for it to stand in for%s", name,
			cmp.Or(hint, "; a new script belongs in Scripts/")))
	}
}

// runsAs returns the namespace and the key that a script has when it runs.
func (s supply) runsAs() (namespace, key string) {
	if path, standsIn := strings.CutPrefix(s.Key, standInFolder); standsIn {
		return tree.Base, scriptsFolder + path
	}
	return s.layer.Namespace, s.Key
}

// Blamed returns the mod that is at fault for a script's problem: the one that it ran as, unless the file is in another's BaseScripts/.
func (b *Bundle) Blamed(problem diag.Diagnostic) string {
	return cmp.Or(b.standIns[problem.File], problem.Mod)
}

func (a *assembly) script(s supply) Script {
	namespace, key := s.runsAs()
	a.fingerprint.add("script", namespace, key, string(s.good.sum[:]))
	return Script{Mod: namespace, Path: key, File: s.name, Compiled: s.good.value.(*lua.Chunk)}
}
