package mods

import (
	"duskward/internal/lua"
	"duskward/internal/mods/datascript"
	"duskward/internal/mods/layout"
)

// dataScripts lists the Lua files in Data/, by load order and path, with the libraries that they may require.
// Within the base game one replaces that of the same path beneath it.
func (a *assembly) dataScripts() (program datascript.Program) {
	owned := stacks{}
	for i, layer := range a.layers {
		for _, f := range layer.ofKind(layout.DataScript) {
			owned[f.Key] = append(owned[f.Key], supply{f, layer})
		}
		if i < a.baseLayers-1 {
			continue
		}
		for _, s := range a.winners(owned) {
			a.fingerprint.add("data script", layer.Namespace, s.Key, string(s.good.sum[:]))
			program.Scripts = append(program.Scripts,
				datascript.Script{Layer: layer.Order, Path: s.Key, File: s.name, Compiled: s.good.value.(*lua.Chunk)})
		}
		clear(owned)
	}
	if program.Scripts == nil {
		return program
	}
	program.Libraries = map[string]datascript.Library{}
	for namespace, libraries := range a.Libraries {
		for name, library := range libraries {
			program.Libraries[namespace+":"+name] = datascript.Library{File: library.File, Compiled: library.Compiled}
		}
	}
	return program
}
