package script

import (
	"slices"

	"duskward/internal/game/rng"
	"duskward/internal/mods"
	"duskward/internal/mods/script/sandbox"
)

// script is one file whose top level has been run.
type script struct {
	mods.Script
	mod *mod
	// good is the last version whose top level succeeded. It stands in for one that fails.
	good  *sandbox.Chunk
	hooks []*hook
	// effects are its top level's calls that change the world, until they can be carried out.
	effects []*call
}

// load makes the host run a bundle's scripts. Mods that are as they were are left alone.
func (h *Host) load(bundle *mods.Bundle) {
	contentChanged := h.bundle == nil || h.bundle.Content != bundle.Content
	h.bundle, h.byKey = bundle, nil
	wanted := map[string][]mods.Script{}
	for _, s := range bundle.Scripts {
		wanted[s.Mod] = append(wanted[s.Mod], s)
	}

	before := map[[2]string]*script{}
	for _, m := range h.active {
		for _, s := range m.scripts {
			before[[2]string{m.id, s.Path}] = s
		}
		if m.params = nil; m.outdated(wanted[m.id], contentChanged) {
			h.problems.forget(m, wanted[m.id])
			m.close()
		}
	}

	h.active, h.scripts = nil, nil
	reopened := map[*mod]bool{}
	for _, file := range bundle.Scripts {
		m, s := h.mod(file.Mod), before[[2]string{file.Mod, file.Path}]
		if m.state == nil {
			m.open()
			reopened[m] = true
		}
		if !slices.Contains(h.active, m) {
			h.active = append(h.active, m)
		}
		if reopened[m] {
			s = m.runScript(file, s)
		}
		h.scripts, h.byKey = append(h.scripts, s), nil
	}
}

func (m *mod) outdated(wanted []mods.Script, contentChanged bool) bool {
	for name, compiled := range m.libraries {
		if library, _ := m.library(name); library.Compiled != compiled {
			return true
		}
	}
	return (contentChanged && m.readsContent) ||
		!slices.EqualFunc(m.scripts, wanted, func(s *script, file mods.Script) bool { return s.Script == file })
}

// runScript runs a file's top level. before is its predecessor in the mod's last state, if any.
func (m *mod) runScript(file mods.Script, before *script) *script {
	s := &script{Script: file, mod: m}
	m.scripts = append(m.scripts, s)
	if !s.runTopLevel(file.Compiled.(*sandbox.Chunk)) {
		m.readsContent = true // what it missed may be in the next version of the data
		if before == nil || before.good == nil || !s.runTopLevel(before.good) {
			return s
		}
	}
	if before != nil && before.good == s.good {
		// It runs again only for its mod's sake: its effects have been had, and its strikes stand.
		s.effects = nil
		for i := range min(len(s.hooks), len(before.hooks)) {
			s.hooks[i].strikes = before.hooks[i].strikes
		}
	}
	return s
}

func (s *script) runTopLevel(chunk *sandbox.Chunk) bool {
	m := s.mod
	m.loading, m.loadRandom = s, rng.New(m.host.world.Setup.Seed, m.id+":"+s.Path)
	m.grant(loadBudget)
	_, err := m.call(&hook{script: s, fn: m.state.Load(chunk)})
	m.loading, m.grantedStep = nil, -1
	if err != nil {
		s.hooks, s.effects = nil, nil
		m.report(diagnose(err, m.firstPos()))
		return false
	}
	s.good = chunk
	return true
}

func (h *Host) applyEffects() {
	for _, s := range h.scripts {
		effects := s.effects
		s.effects = nil
		for _, c := range effects {
			c.carryOut()
		}
	}
}
