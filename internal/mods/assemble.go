package mods

import (
	"slices"
	"strings"

	"duskward/internal/asset/font"
	"duskward/internal/asset/shader"
	"duskward/internal/asset/sound"
	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/layout"
)

// assembly is the making of one bundle.
type assembly struct {
	*Bundle
	loader *Loader
	// layers are lowest first. They are all that is on but the settings and --set.
	layers     []*layer
	baseLayers int
	// modes holds only the entries of modes, and modeLayer is the folder of the one that is on, if any.
	modes     *data.Content
	modeLayer *layer
	// fileConflicts wait here to be put after those over fields.
	fileConflicts []data.Conflict
	fingerprint   fingerprint
}

// layer is an origin that is on.
type layer struct {
	tree.Source
	*origin
	// mod is nil for the base game.
	mod *candidate
}

// supply is a file in the layer that supplies it.
type supply struct {
	*file
	layer *layer
}

func (l *Loader) assemble(s *scan) *Bundle {
	choices, origins := l.options.choices(), l.adopt(s)
	bundle := l.assembleWith(s, origins, choices)
	if bundle == nil {
		choices.Mode = ""
		bundle = l.assembleWith(s, origins, choices)
	}
	return bundle
}

// assembleWith returns nil if the chosen mode turns out not to be there.
func (l *Loader) assembleWith(s *scan, origins []*origin, choices Choices) *Bundle {
	a := &assembly{Bundle: &Bundle{Diagnostics: slices.Clone(s.problems)}, loader: l}
	a.addBase(origins)
	a.pinBase()
	a.baseLayers = len(a.layers)
	a.addMods(origins, s.strays, choices)
	a.addMode(choices)
	a.pinMods()

	stacks := a.readFiles()
	a.noteSources()
	pictures := a.winners(stacks[layout.Picture])
	sounds := a.winners(stacks[layout.Sound])
	shaders, fonts := a.winners(stacks[layout.Shader]), a.winners(stacks[layout.Font])
	a.addScripts()
	a.addPlugins(choices.Trusted)
	a.addContent(data.Input{
		Pictures: paths(pictures), Sounds: paths(sounds), Shaders: paths(shaders), Fonts: paths(fonts),
		Maps: a.maps(stacks[layout.Map], pictures),
	}, choices.Sets)
	if !a.checkModes() {
		return nil
	}
	a.addPictures(pictures, stacks)
	a.Sounds, a.Shaders, a.Fonts = decoded[sound.Sound](sounds), decoded[shader.Program](shaders), font.NewSet(decoded[font.File](fonts))
	a.addMusic(sounds)
	a.Conflicts = slices.Concat(a.Content.Conflicts, a.fileConflicts)
	_, leftOut := a.Passes()
	a.Diagnostics = append(a.Diagnostics, leftOut...)
	a.dropEchoes()
	return a.Bundle
}

func (a *assembly) addBase(origins []*origin) {
	for _, o := range origins {
		if o.latest.isMod {
			continue
		}
		if o.fault != nil {
			a.Diagnostics.Add(tree.Base, o.fault)
		}
		if o.good != nil {
			a.addLayer(&layer{Source: tree.Source{Name: o.good.name, Namespace: tree.Base}, origin: a.withoutLeftovers(o)})
		}
	}
}

func (a *assembly) addMods(origins []*origin, strays diag.List, choices Choices) {
	found, problems := a.loader.arrange(origins, strays, choices)
	a.Diagnostics = append(a.Diagnostics, problems...)
	for _, c := range found {
		a.Mods = append(a.Mods, c.public())
		if !c.Active {
			continue
		}
		source := tree.Source{Name: c.ID, Namespace: c.ID, Needs: c.Needs}
		for _, ref := range c.OptionalDependencies {
			source.Optional = append(source.Optional, ref.ID)
		}
		a.addLayer(&layer{Source: source, origin: c.origin.within(""), mod: c})
	}
}

func (a *assembly) addLayer(layer *layer) {
	layer.Order = len(a.layers)
	a.layers = append(a.layers, layer)
	a.report(layer.Namespace, layer.problems)
}

func (a *assembly) report(mod string, problems diag.List) {
	for i := range problems {
		a.Diagnostics.Add(mod, &problems[i])
	}
}

// usable reports a file's problem, if it has one, and whether there is a version of it to use.
func (a *assembly) usable(s supply) bool {
	if s.problem != nil {
		a.Diagnostics.Add(s.layer.Namespace, s.problem)
	}
	if s.good != nil {
		a.parts = append(a.parts, s.good)
	}
	return s.good != nil
}

// dropEchoes keeps one of the reports that the layers of the base game make alike, as they do
// when one is a copy of another: that of the highest, which is the one to mend.
func (a *assembly) dropEchoes() {
	all := make(map[diag.Diagnostic]bool, len(a.Diagnostics))
	for _, d := range a.Diagnostics {
		all[d] = true
	}
	a.Diagnostics = slices.DeleteFunc(a.Diagnostics, func(d diag.Diagnostic) bool {
		place, path, _ := strings.Cut(d.File, "/")
		above := false
		for _, layer := range a.layers[:a.baseLayers] {
			d.File = layer.Name + "/" + path
			if above && all[d] {
				return true
			}
			above = above || layer.Name == place
		}
		return false
	})
}
