package mods

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/mods/layout"
)

// maxProblems is how many errors, and how many warnings, are listed for one mod's data.
const maxProblems = 1000

// built is the last call of data.Build.
type built struct {
	input    data.Input
	content  *data.Content
	problems diag.List
}

func (b *built) update(input data.Input) {
	if b.content == nil || !sameInput(input, b.input) {
		content, problems := data.Build(input)
		*b = built{input, content, problems.Capped(maxProblems)}
	}
}

// assignment is one PATH=VALUE and its place.
type assignment struct {
	text string
	pos  diag.Pos
}

// fingerprint gathers what Bundle.Hash covers.
type fingerprint []byte

func (f *fingerprint) add(parts ...string) {
	for _, part := range parts {
		*f = fmt.Appendf(*f, "%d:%s", len(part), part)
	}
}

// addContent merges the documents, unless they are those of the last time.
func (a *assembly) addContent(input data.Input, settings []string) {
	l := a.loader
	input.Layers = a.documents()
	if l.stage.Use(a.dataScripts()) {
		l.rules, l.shown = built{}, built{}
	}
	input.RunScripts = l.stage.Run
	known := l.sets
	l.sets = map[assignment]data.Document{}
	a.Settings = data.WithoutPreferences(settings)
	rules := a.withSets(input, a.Settings, data.WithoutPreferences(l.options.Sets), known)
	for _, set := range data.WithoutPreferences(slices.Concat(settings, l.options.Sets)) {
		path, _, _ := strings.Cut(set, "=")
		// What is stored for a mod that is off changes nothing.
		owner := data.OptionOwner(path)
		if owner == "" || slices.ContainsFunc(a.layers, func(l *layer) bool { return l.Namespace == owner }) {
			a.fingerprint.add("set", set)
		}
	}
	l.rules.update(rules)
	if slices.ContainsFunc(slices.Concat(settings, l.options.Sets), data.IsPreference) {
		l.shown.update(a.withSets(input, settings, l.options.Sets, known))
	} else {
		l.shown = l.rules
	}
	a.Content, a.Rules = l.shown.content, l.rules.content
	a.Diagnostics = append(a.Diagnostics, l.shown.problems...)
	a.dropCodeWithoutData()
	sum := sha256.Sum256(a.fingerprint)
	a.Hash = hex.EncodeToString(sum[:16])
}

// dropCodeWithoutData takes out the scripts and plugins of the mods whose data is left out, since they would only fail
// for the lack of it. What those mods replaced or disabled runs again. Their libraries stay, for others.
func (a *assembly) dropCodeWithoutData() {
	isLeftOut := func(l *layer) bool { return a.Rules.LeftOut(l.Namespace) }
	if !slices.ContainsFunc(a.layers, isLeftOut) {
		return
	}
	rest := *a
	rest.Bundle, rest.fingerprint, rest.fileConflicts = &Bundle{Mods: a.Mods, Mode: a.Mode}, nil, nil
	rest.layers = slices.DeleteFunc(slices.Clone(a.layers), isLeftOut)
	rest.addScripts()
	a.Scripts, a.Libraries[tree.Base] = rest.Scripts, rest.Libraries[tree.Base]
	a.Plugins = slices.DeleteFunc(a.Plugins, func(p Plugin) bool { return a.Rules.LeftOut(p.Mod) })
}

func paths(files []supply) []string {
	paths := make([]string, len(files))
	for i, f := range files {
		paths[i] = f.Path
	}
	return paths
}

// documents returns a data.Layer for each layer. A file of the base game that is the same as the
// one beneath it counts once: in the lower one's place, so that a copy changes nothing, but under
// the higher one's name, since that is the file to edit. A layer that is copied whole is named
// after its copy, too.
func (a *assembly) documents() []data.Layer {
	type place struct {
		layer, index int
		sum          checksum
	}
	layers := make([]data.Layer, len(a.layers))
	beneath := map[string]place{}
	twins := map[[2]int]int{} // how many documents of one layer another has too
	for i, layer := range a.layers {
		layers[i].Source = &tree.Source{}
		*layers[i].Source = layer.Source // a copy, or the content would keep this whole assembly alive
		if layer.IsMod() {
			layers[i].DataFiles = layer.mod.DataFiles
			a.fingerprint.add("mod", layer.Namespace, layer.mod.Version.String(),
				fmt.Sprintf("%q", [][]string{layer.mod.DataFiles, layer.Needs, layer.Optional}))
		}
		for _, f := range layer.ofKind(layout.Document) {
			if !a.usable(supply{f, layer}) {
				continue
			}
			document := data.Document{Path: f.Path, Root: f.good.value.(*tree.Node)}
			if twin, found := beneath[f.Key]; found && twin.sum == f.good.sum && !layer.IsMod() {
				lower := layers[twin.layer]
				lower.Documents[twin.index] = document
				twins[[2]int{twin.layer, i}]++
				if twins[[2]int{twin.layer, i}] == len(lower.Documents) {
					lower.Name = layer.Name
				}
				continue
			}
			beneath[f.Key] = place{i, len(layers[i].Documents), f.good.sum}
			layers[i].Documents = append(layers[i].Documents, document)
			a.fingerprint.add("document", layer.Namespace, f.Key, string(f.good.sum[:]))
		}
	}
	return layers
}

// withSets returns an input with the two highest layers on top.
func (a *assembly) withSets(input data.Input, settings, sets []string, known map[assignment]data.Document) data.Input {
	input.Layers = slices.Clone(input.Layers)
	a.addSets(&input, "settings", settings, known)
	a.addSets(&input, "--set", sets, known)
	return input
}

func (a *assembly) addSets(input *data.Input, name string, sets []string, known map[assignment]data.Document) {
	if len(sets) == 0 {
		return
	}
	layer := data.Layer{Source: &tree.Source{Name: name, Namespace: tree.Base, Order: len(input.Layers), Phase: tree.Overrides}}
	for i, text := range sets {
		set := assignment{text, diag.Pos{File: name, Line: i + 1}}
		document, found := known[set]
		if !found {
			document, found = a.loader.sets[set]
		}
		if !found {
			var err error
			if document, err = data.Override(text, set.pos); err != nil {
				if problem := diag.Errorf(set.pos, "%.200q: %v", text, err); !a.reported(problem.Message) {
					a.Diagnostics.Add(tree.Base, problem)
				}
				continue
			}
		}
		a.loader.sets[set] = document
		layer.Documents = append(layer.Documents, document)
	}
	input.Layers = append(input.Layers, layer)
}

func (a *assembly) reported(message string) bool {
	return slices.ContainsFunc(a.Diagnostics, func(d diag.Diagnostic) bool { return d.Message == message })
}

func sameInput(a, b data.Input) bool {
	return a.SameMedia(b) && slices.EqualFunc(a.Layers, b.Layers, data.Layer.Same) && slices.EqualFunc(a.Maps, b.Maps, sameMap)
}

func sameMap(a, b data.MapFile) bool {
	return a.Path == b.Path && a.Map == b.Map && data.Layer{Source: a.Source}.Same(data.Layer{Source: b.Source})
}
