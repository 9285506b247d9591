// Package plugin lets mods' WebAssembly modules steer whole crowds of enemies in one call.
package plugin

import (
	"slices"

	"duskward/internal/asset/wasm"
	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/mods"
)

// A call may take this many WebAssembly instructions, and this many more for each enemy.
const (
	CallWork     = 1_000_000
	WorkPerEnemy = 5_000
)

// Host is the plugins of one run. It implements game.BatchAI.
type Host struct {
	world   *game.World
	report  func(diag.Diagnostic)
	plugins []*loaded
	// bindings are keyed by the full id of an AI type.
	bindings map[string]binding
	warnings diag.List
}

// loaded is a plugin in a run.
type loaded struct {
	mods.Plugin
	// instance is nil until it is first needed.
	instance *wasm.Instance
	// failure is why it is switched off.
	failure *diag.Diagnostic
}

type binding struct {
	*loaded
	function string
	declared *tree.Node
}

// New attaches a bundle's plugins to a world. report, if set, gets each problem as it happens.
func New(world *game.World, bundle *mods.Bundle, report func(diag.Diagnostic)) *Host {
	h := &Host{world: world, report: report}
	h.Reload(bundle)
	world.AddBatchAI(h)
	return h
}

// Reload takes over a new bundle. A plugin that has failed gets another chance: its data may have been at fault.
func (h *Host) Reload(bundle *mods.Bundle) {
	before, warned := h.plugins, h.warnings
	h.plugins, h.bindings, h.warnings = nil, map[string]binding{}, nil
	for _, plugin := range bundle.Plugins {
		p := &loaded{Plugin: plugin}
		if i := slices.IndexFunc(before, func(old *loaded) bool { return old.Plugin == plugin }); i >= 0 {
			p.instance = before[i].instance
			before = slices.Delete(before, i, i+1)
		}
		h.plugins = append(h.plugins, p)
		h.bind(p, bundle.Rules)
	}
	for _, gone := range before {
		gone.stop()
	}
	for _, warning := range h.warnings {
		if h.report != nil && !slices.Contains(warned, warning) {
			h.report(warning)
		}
	}
}

// bind gives a plugin only the AI types of its own mod.
func (h *Host) bind(p *loaded, content *data.Content) {
	for _, name := range p.Compiled.Types {
		id := p.Mod + ":" + name
		if declared := content.Lookup("ai_types").Get(id); declared != nil {
			h.bindings[id] = binding{p, wasm.AIPrefix + name, declared}
			if names := paramNames(declared); len(names) > MaxParams {
				const format = "%.150s is over the limit of %d parameters, so the plugin gets none from %.80q on"
				h.warnings.Add(p.Mod, diag.Warningf(diag.Pos{File: p.File}, format, id, MaxParams, names[MaxParams]))
			}
		} else {
			const format = "nothing calls %.80q; declare [%.150q] in Data/ai_types.toml"
			h.warnings.Add(p.Mod, diag.Warningf(diag.Pos{File: p.File}, format, wasm.AIPrefix+name, id))
		}
	}
}

// Handles reports whether a plugin that works has an AI type.
func (h *Host) Handles(ai *data.Part) bool {
	b, bound := h.bindings[ai.Type]
	return bound && b.failure == nil
}

// Steer steers enemies, as many in one call as a batch holds.
func (h *Host) Steer(ai *data.Part, herd []game.Steered) {
	b := h.bindings[ai.Type]
	for part := range slices.Chunk(herd, MaxRows) {
		if b.failure != nil {
			return
		}
		if err := b.steer(h.world.Seconds(), ai.Values, part); err != nil {
			b.stop()
			b.failure = diag.Errorf(diag.Pos{File: b.File}, "the plugin is off until a file is saved: %v", err)
			b.failure.Mod = b.Mod
			if h.report != nil {
				h.report(*b.failure)
			}
		}
	}
}

func (b binding) steer(seconds float64, values *tree.Node, herd []game.Steered) (err error) {
	if b.instance == nil || !b.instance.Reset() {
		b.stop()
		if b.instance, err = b.Compiled.Start(batchSize); err != nil {
			return err
		}
	}
	writeBatch(b.instance.Batch(), seconds, b.declared, values, herd)
	if _, err := b.instance.Call(b.function, CallWork+WorkPerEnemy*len(herd), uint64(len(herd))); err != nil {
		return err
	}
	return readBatch(b.instance.Batch(), herd)
}

func (p *loaded) stop() {
	if p.instance != nil {
		p.instance.Close()
		p.instance = nil
	}
}

// Problems returns what the plugins as they are now have done wrong.
func (h *Host) Problems() diag.List {
	problems := slices.Clone(h.warnings)
	for _, p := range h.plugins {
		if p.failure != nil {
			problems = append(problems, *p.failure)
		}
	}
	return problems
}

// Close frees the plugins' memory.
func (h *Host) Close() {
	for _, p := range h.plugins {
		p.stop()
	}
}
