// Package datascript runs the Lua files in Data/, which compute data while the content is loaded. Each runs once, in a
// sandbox of its own, and all that comes of it is a list of patches, which are then merged like those of any file.
package datascript

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
)

// Limits, in the sandbox's units of work. A script may use less than its mod, so that an endless loop spares the others.
const (
	ScriptWork = 20_000_000
	ModWork    = 50_000_000
	// startCost is that of making a sandbox.
	startCost = 20_000
	// maxPrinted is how many lines of one mod are kept, and maxLine how many characters of each.
	maxPrinted, maxLine = 200, 1000
)

// Script is one data script.
type Script struct {
	// Layer is the Order of the layer that it writes for.
	Layer int
	// Path is data.PathKey of its path in the layer, and File its name for messages.
	Path, File string
	Compiled   *lua.Chunk
}

// Library is a file of Scripts/lib/.
type Library struct {
	File     string
	Compiled *lua.Chunk
}

// Program is all the Lua of the data stage.
type Program struct {
	// Scripts are in the order in which they run.
	Scripts []Script
	// Libraries are keyed by "namespace:name".
	Libraries map[string]Library
}

// Stage runs a Program, unless nothing that it read the last time has changed. Its zero value has no scripts.
type Stage struct {
	program Program
	last    *outcome
}

// outcome is what came of running a Program, and what that depended on.
type outcome struct {
	layers   []data.Layer
	problems diag.List
	basis    data.Basis
	// required holds each library that was looked for, whether it was there or not.
	required map[string]Library
}

// Use takes on a program, and reports whether it may write anything else than the one before.
func (s *Stage) Use(program Program) (changed bool) {
	changed = !slices.Equal(program.Scripts, s.program.Scripts)
	if s.last != nil {
		for name, library := range s.last.required {
			changed = changed || program.Libraries[name] != library
		}
	}
	s.program = program
	if changed {
		s.last = nil
	}
	return changed
}

// Run is data.Input.RunScripts.
func (s *Stage) Run(in data.Input) ([]data.Layer, diag.List) {
	if len(s.program.Scripts) == 0 {
		return nil, nil
	}
	if s.last == nil || !s.last.basis.Holds(in) {
		s.last = runAll(s.program, in)
	}
	return s.last.layers, s.last.problems
}

// pass is one run of a whole Program.
type pass struct {
	*outcome
	Program
	draft *data.Draft
	// sources holds the layer of each namespace that is on, and accounts what its scripts have used.
	sources  map[string]*tree.Source
	accounts map[string]*account
}

type account struct{ work, printed int }

func runAll(program Program, in data.Input) *outcome {
	p := &pass{
		outcome: &outcome{required: map[string]Library{}}, Program: program, draft: data.NewDraft(in),
		sources: map[string]*tree.Source{}, accounts: map[string]*account{},
	}
	for _, layer := range in.Layers {
		if p.sources[layer.Namespace] == nil {
			p.sources[layer.Namespace], p.accounts[layer.Namespace] = layer.Source, &account{}
		}
	}
	for _, script := range program.Scripts {
		files := in.Layers[script.Layer]
		if files.NoScripts {
			continue
		}
		if len(p.layers) == 0 || p.layers[len(p.layers)-1].Order != files.Order {
			source := *files.Source
			source.Phase = tree.Scripts
			p.layers = append(p.layers, data.Layer{Source: &source})
		}
		layer := &p.layers[len(p.layers)-1]
		layer.Documents = append(layer.Documents, p.run(script, layer.Source)...)
	}
	p.basis = p.draft.Basis()
	return p.outcome
}
