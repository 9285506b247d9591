package mods

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
)

// modeFolder is a folder in a mod's Modes/.
type modeFolder struct{ mod, name string }

// readModes merges the modes alone, since they decide which layers and scripts all the rest comes from.
// What is wrong with them is reported when they are merged again with the rest.
func (a *assembly) readModes(settings []string) *data.Content {
	var input data.Input
	found := false
	for _, layer := range a.layers {
		part := data.Layer{Source: &layer.Source}
		for _, f := range layer.ofKind(layout.Document) {
			if isModesFile(f.Key) {
				a.loader.refresh(f)
				if f.good != nil {
					root := f.good.value.(*tree.Node)
					part.Documents, found = append(part.Documents, data.Document{Path: f.Path, Root: root}), found || len(root.Keys) > 0
				}
			}
		}
		if layer.IsMod() {
			layer.release()
		}
		input.Layers = append(input.Layers, part)
	}
	sets := data.Layer{Source: &tree.Source{Name: "--set", Namespace: tree.Base, Order: len(a.layers), Phase: tree.Overrides}}
	for _, set := range slices.Concat(settings, a.loader.options.Sets) {
		if document, err := data.Override(set, diag.Pos{File: sets.Name}); err == nil && isModesFile(data.PathKey(document.Path)) {
			sets.Documents, found = append(sets.Documents, document), true
		}
	}
	if !found {
		return &data.Content{}
	}
	input.Layers = append(input.Layers, sets)
	modes, _ := data.Build(input)
	return modes
}

func isModesFile(key string) bool {
	return filename.Stem(key) == "data/modes" || strings.HasPrefix(key, "data/modes/")
}

// folderOf returns a mode's folder. One that it inherits lies in the mod that named it.
func folderOf(content *data.Content, id string) modeFolder {
	mod, name, _ := strings.Cut(id, ":")
	if content.Modes.Get(id) != nil {
		for _, folder := range content.ModeField(id, "folder") {
			name = strings.TrimPrefix(data.PathKey(folder.Text), data.PathKey(layout.ModesFolder)+"/")
			if folder.Mod != tree.Base {
				mod = folder.Mod
			}
		}
	}
	return modeFolder{mod, name}
}

// ModeFolder returns the name of the folder in a mod's Modes/ that is on in the bundle's mode, or "".
func (b *Bundle) ModeFolder() string { return folderOf(b.Rules, b.Mode).name }

// ModeOwner returns the mod that the folder belongs to. Another's of that name counts only if it depends on this one.
func (b *Bundle) ModeOwner() string { return folderOf(b.Rules, b.Mode).mod }

// addMode puts in the layers of a mode, if there is to be one, and takes out those that are only for other modes.
func (a *assembly) addMode(choices Choices) {
	a.modes = a.readModes(choices.Sets)
	mod, _, _ := strings.Cut(choices.Mode, ":")
	if slices.ContainsFunc(a.layers, func(l *layer) bool { return l.Namespace == mod }) {
		a.Mode = choices.Mode
		a.fingerprint.add("mode", a.Mode)
	}
	folder := folderOf(a.modes, a.Mode)
	a.dropAddOns(folder.mod)
	if a.Mode != "" {
		a.insertModeLayers(folder)
	}
	for i, layer := range a.layers {
		layer.Order = i
	}
}

// dropAddOns takes out the mods that require a mod with a main mode, and have no modes of their own, unless it is that mod's
// mode that is played. All that they build on is there only then.
func (a *assembly) dropAddOns(played string) {
	hasModes, absent := map[string]bool{}, map[string]bool{}
	for _, mode := range a.modes.Modes.All() {
		key := manifest.Key(mode.Mod())
		hasModes[key], absent[key] = true, absent[key] || mode.Main && mode.Mod() != played
	}
	a.layers = slices.DeleteFunc(a.layers, func(l *layer) bool {
		key := manifest.Key(l.Namespace)
		if !l.IsMod() || hasModes[key] {
			return false
		}
		absent[key] = slices.ContainsFunc(l.mod.Dependencies, func(ref manifest.Ref) bool { return absent[manifest.Key(ref.ID)] })
		return absent[key]
	})
}

// insertModeLayers puts a mode's folder above the other mods, but beneath the first that depends on its mod. A mod that
// does so can have a folder of the same name.
func (a *assembly) insertModeLayers(folder modeFolder) {
	owner := slices.IndexFunc(a.layers, func(l *layer) bool { return l.IsMod() && l.Namespace == folder.mod })
	if owner < 0 {
		return
	}
	claimed := foldersOf(a.modes)
	mods := a.layers
	a.layers = nil
	for _, l := range mods {
		dependant := slices.Contains(l.Needs, folder.mod)
		if dependant && a.modeLayer == nil {
			a.modeLayer = a.addModeLayer(mods[owner], folder.name)
		}
		a.layers = append(a.layers, l)
		if dependant && !claimed[modeFolder{l.Namespace, folder.name}] && slices.Contains(l.mod.origin.modeFolders, folder.name) {
			a.addModeLayer(l, folder.name)
		}
	}
	if a.modeLayer == nil {
		a.modeLayer = a.addModeLayer(mods[owner], folder.name)
	}
}

func (a *assembly) addModeLayer(of *layer, folder string) *layer {
	l := &layer{Source: of.Source, origin: of.mod.origin.within(folder), mod: of.mod}
	l.Name, l.Needs = of.Name+"/"+layout.ModesFolder+"/"+folder, nil
	// The player has chosen the mode, so covering another mod is no conflict.
	for _, beneath := range a.layers[a.baseLayers:] {
		l.Needs = append(l.Needs, beneath.Namespace)
	}
	a.layers = append(a.layers, l)
	return l
}

func foldersOf(content *data.Content) map[modeFolder]bool {
	folders := map[modeFolder]bool{}
	for _, id := range content.Modes.Keys {
		folders[folderOf(content, id)] = true
	}
	return folders
}

// checkModes reports what the mode that is on lacks, and folders that no mode has. It reports false if there is no such mode.
func (a *assembly) checkModes() bool {
	if a.Mode != "" {
		mode := a.Rules.Modes.Get(a.Mode)
		if mode == nil {
			return false
		}
		a.Diagnostics = append(a.Diagnostics, a.Rules.CheckMode(mode)...)
		return true
	}
	claimed := foldersOf(a.Rules)
	present := map[modeFolder]bool{}
	for _, l := range a.layers[a.baseLayers:] {
		for _, name := range l.mod.origin.modeFolders {
			present[modeFolder{l.Namespace, name}] = true
			isFor := func(mod string) bool { return claimed[modeFolder{mod, name}] }
			if len(l.Optional) == 0 && !isFor(l.Namespace) && !slices.ContainsFunc(l.Needs, isFor) {
				a.Diagnostics.Add(l.Namespace, diag.Warningf(diag.Pos{File: l.good.name + "/" + layout.ModesFolder + "/" + name},
					"nothing reads this folder, as no mode has it; add [%q] to Data/modes.toml", l.Namespace+":"+name))
			}
		}
	}
	for _, id := range a.Rules.Modes.Keys {
		for _, named := range a.Rules.ModeField(id, "folder") {
			if folder := folderOf(a.Rules, id); !present[folder] {
				a.Diagnostics.Add(cmp.Or(named.Mod, tree.Base), diag.Warningf(named.Pos,
					"modes.%s: %s has no files in %s/%s/", id, folder.mod, layout.ModesFolder, folder.name))
			}
		}
	}
	return true
}

// withoutOtherModes takes the scripts that only other modes list out of each namespace's. Those that this mode lists count as
// its layer's, so that its spawn.lua wins.
func (a *assembly) withoutOtherModes(owned map[string]stacks) {
	listed := map[[2]string]bool{} // true for this mode's
	for _, id := range a.modes.Modes.Keys {
		for _, name := range a.modes.ModeField(id, "scripts") {
			namespace, key := scriptName(name.Text)
			if (namespace == "" || namespace == manifest.Key(name.Mod)) && owned[name.Mod][key] != nil {
				script := [2]string{name.Mod, key}
				listed[script] = listed[script] || id == a.Mode
			} else if id == a.Mode {
				a.Diagnostics.Add(name.Mod, diag.Warningf(name.Pos, "modes.%s: %s has no script %q%s", id, name.Mod, name.Text,
					diag.DidYouMean(name.Mod+":"+strings.TrimPrefix(key, scriptsFolder), scriptNames(owned))))
			}
		}
	}
	for script, on := range listed {
		namespace, key := script[0], script[1]
		files := owned[namespace][key]
		switch {
		case !on: // a file of that name in this mode's folder stays
			owned[namespace][key] = slices.DeleteFunc(files, func(s supply) bool { return s.Mode == "" })
		case a.modeLayer != nil && a.modeLayer.Namespace == namespace:
			files[0].layer = a.modeLayer
		}
	}
}
