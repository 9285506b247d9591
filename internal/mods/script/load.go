package script

import (
	"maps"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/lua"
	"duskward/internal/mods"
)

// script is one file whose top level has been run.
type script struct {
	mods.Script
	mod *mod
	// good is the last version whose top level succeeded. It stands in for one that fails.
	good *lua.Chunk
	// failure is why its latest top level failed, if it did.
	failure *diag.Diagnostic
	// halfRun is set while loading, if that failed in a mod that calls others, and the last good version ran after it.
	halfRun bool
	hooks   []*hook
	topLevel
}

// topLevel is one run of a file's top level.
type topLevel struct {
	// effects are its calls that change the world, until they can be carried out.
	effects []*call
	// reserved holds the ids of what it has asked to spawn.
	reserved []game.ID
	// random is its own: running it again, on a reload or resume, must not disturb the run's.
	random rng.Source
	// repeated is set if this run has had its effects before, and fallingBack if it stands in for a failure.
	repeated, fallingBack bool
}

// load makes the host run a bundle's scripts. Mods that are as they were are left alone.
// resumed holds the mods whose top levels had their effects before the run was saved.
func (h *Host) load(bundle *mods.Bundle, resumed map[string]Kept) {
	h.loadChanged(bundle, resumed)
	// What a top level registered with another mod before it failed would be there twice. So those mods start
	// again, and this time only the last good version runs.
	if slices.ContainsFunc(h.scripts, isHalfRun) {
		h.loadChanged(bundle, resumed)
	}
	for _, s := range h.scripts {
		s.halfRun = false
	}
}

func isHalfRun(s *script) bool { return s.halfRun }

func (h *Host) loadChanged(bundle *mods.Bundle, resumed map[string]Kept) {
	h.bundle, h.byKey, h.seasons = bundle, nil, seasons{}
	h.problems.forgetData()
	var order []*mod
	wanted := map[string][]mods.Script{}
	for _, s := range bundle.Scripts {
		if wanted[s.Mod] == nil {
			order = append(order, h.mod(s.Mod))
		}
		wanted[s.Mod] = append(wanted[s.Mod], s)
	}
	before := map[[2]string]*script{}
	remember := func(m *mod) {
		for _, s := range m.scripts {
			before[[2]string{m.id, s.Path}] = s
		}
	}
	for _, m := range h.active {
		remember(m)
		clear(m.paramsByNode)
	}
	afresh := h.retire(wanted)
	// restarted holds what each mod whose top levels are to run had kept before that.
	restarted := map[*mod]*Kept{}
	for _, m := range order {
		if m.state != nil {
			continue
		}
		h.problems.forget(m.id, wanted[m.id])
		if !afresh[m.id] && m.resumeImage(wanted[m.id]) {
			remember(m)
			continue
		}
		kept := m.kept
		kept.Timers, kept.Reserved = slices.Clone(kept.Timers), maps.Clone(kept.Reserved)
		restarted[m], m.kept.Image = &kept, nil
		m.open()
	}
	h.active, h.scripts = order, nil
	for _, file := range bundle.Scripts {
		m, s := h.mod(file.Mod), before[[2]string{file.Mod, file.Path}]
		if kept := restarted[m]; kept != nil {
			_, had := resumed[m.id]
			s = m.runScript(file, s, had || kept.Image != nil)
		}
		h.scripts, h.byKey = append(h.scripts, s), nil
	}
	for _, m := range slices.Clone(order) {
		if kept := restarted[m]; kept != nil && kept.Image != nil && m.brokenSince(kept.Image) {
			h.setAside(m, *kept)
		}
	}
}

// setAside treats a mod that an update has broken as if it were off, so that half of it cannot spoil
// what it had saved.
func (h *Host) setAside(m *mod, kept Kept) {
	m.report(diag.Warningf(m.mainPos(), "the scripts of %s are off in this run until they all load; what they had saved is kept", m.id))
	m.drop()
	m.kept, h.byKey = kept, nil
	h.active = slices.DeleteFunc(h.active, func(other *mod) bool { return other == m })
	h.scripts = slices.DeleteFunc(h.scripts, func(s *script) bool { return s.mod == m })
}

// retire closes the state of each mod whose top levels must run again, and returns their ids: those for
// which anything that they depend on has changed, and their partners.
func (h *Host) retire(wanted map[string][]mods.Script) (afresh map[string]bool) {
	afresh = map[string]bool{}
	partners := map[string][]string{} // both ways
	for id, m := range h.mods {
		called := slices.Collect(maps.Keys(m.partners))
		if m.state == nil && m.kept.Image != nil {
			called = m.kept.Image.Partners
		}
		for _, other := range called {
			partners[id], partners[other] = append(partners[id], other), append(partners[other], id)
		}
	}
	var restart func(id string)
	restart = func(id string) {
		if !afresh[id] {
			afresh[id] = true
			for _, other := range partners[id] {
				restart(other)
			}
		}
	}
	for id, m := range h.mods {
		if m.outdated(wanted[id], len(partners[id]) > 0) {
			restart(id)
		}
	}
	for id, m := range h.mods {
		if afresh[id] && len(wanted[id]) == 0 && m.kept.Image != nil {
			m.kept.Image = &Image{} // it has had its effects, but must start again
		}
	}
	for _, m := range h.active {
		switch {
		case len(wanted[m.id]) == 0 && !afresh[m.id] && h.world.Started && m.id != consoleMod:
			m.kept.Image = m.takeImage()
			h.problems.forget(m.id, nil)
		case len(wanted[m.id]) == 0 || m.librariesChanged(): // any hook may have failed in one, so all get another chance
			for _, s := range m.scripts {
				s.hooks = nil
			}
			h.problems.forget(m.id, nil)
		case afresh[m.id]:
			h.problems.forget(m.id, wanted[m.id])
		default:
			continue
		}
		m.close()
	}
	return afresh
}

// outdated reports whether a mod's Lua, live or saved, is not that of these files and the data as it is now.
func (m *mod) outdated(wanted []mods.Script, hasPartners bool) bool {
	switch {
	case len(wanted) == 0: // it is off, and can wait to be back unless it has left something with another
		return hasPartners && (m.state != nil || (m.kept.Image != nil && m.kept.Image.Heap != nil))
	case m.state == nil:
		return m.kept.Image == nil || !m.fits(m.kept.Image, wanted)
	}
	same := func(s *script, file mods.Script) bool { return s.Script == file }
	return m.librariesChanged() || !m.readsHold(m.reads) || !slices.EqualFunc(m.scripts, wanted, same) ||
		slices.ContainsFunc(m.scripts, isHalfRun)
}

func (m *mod) librariesChanged() bool {
	for name, compiled := range m.libraries {
		if library, _ := m.library(name); library.Compiled != compiled {
			return true
		}
	}
	return false
}

// runScript runs a file's top level. before is its predecessor in the mod's last state, if any.
func (m *mod) runScript(file mods.Script, before *script, resumed bool) *script {
	s := &script{Script: file, mod: m}
	m.scripts = append(m.scripts, s)
	if before == nil {
		before = &script{}
	}
	s.good = before.good
	chunk, applied := file.Compiled, len(before.effects) == 0
	if before.halfRun {
		s.failure = before.failure
		m.report(s.failure)
	}
	if !before.halfRun && s.runTopLevel(chunk, topLevel{repeated: resumed || (chunk == before.good && applied)}) {
		maps.Copy(m.proven, m.libraries)
	} else {
		m.noteRead(readAll) // what it missed may be in the next version of the data
		if before.good != nil {
			s.halfRun = len(m.partners) > 0
			m.state.ForgetModules()
			s.runTopLevel(before.good, topLevel{repeated: applied, fallingBack: true})
		}
	}
	if before.Script == file { // it runs again only for its mod's sake
		for i := range min(len(s.hooks), len(before.hooks)) {
			s.hooks[i].strikes = before.hooks[i].strikes
		}
	}
	return s
}

func (s *script) runTopLevel(chunk *lua.Chunk, how topLevel) bool {
	m := s.mod
	s.topLevel, s.random = how, rng.New(m.host.world.Setup.Seed, m.id+":"+s.Path)
	if m.loadLeft < reserve {
		s.failure = diag.Errorf(diag.Pos{File: s.File},
			"not run, as the top levels of %s are over their work limit of %d units together", m.id, loadBudget)
		m.report(s.failure)
		return false
	}
	m.host.loading = s
	m.grant(min(fileBudget, m.loadLeft))
	_, err := m.call(&hook{script: s, fn: m.state.Load(chunk)})
	m.host.loading, m.grantedStep, m.loadLeft = nil, -1, m.loadLeft-m.granted+m.state.Left()
	switch {
	case err != nil:
		m.hooks -= len(s.hooks)
		s.hooks, s.effects = nil, nil
		s.failure = diagnose(err, diag.Pos{File: s.File})
		m.report(s.failure)
		return false
	case s.repeated:
		s.effects = nil
	case len(s.reserved) == 0:
		delete(m.kept.Reserved, s.Path)
	case m.kept.Reserved == nil:
		m.kept.Reserved = map[string][]game.ID{s.Path: s.reserved}
	default:
		m.kept.Reserved[s.Path] = s.reserved
	}
	s.good = chunk
	return true
}

// reserveID returns the id of what a top level asks to spawn: on a repeat, of what it spawned before.
func (s *script) reserveID() game.ID {
	var id game.ID
	if earlier := s.mod.kept.Reserved[s.Path]; !s.repeated {
		id = s.mod.host.world.NewID()
	} else if len(s.reserved) < len(earlier) {
		id = earlier[len(s.reserved)]
	}
	s.reserved = append(s.reserved, id)
	return id
}

// applyEffects carries out the calls that have waited, on the budget of loading.
func (h *Host) applyEffects() {
	spent := map[*mod]int{}
	for _, s := range h.scripts {
		effects, limit := s.effects, min(spent[s.mod]+fileBudget, loadBudget)
		s.effects = nil
		for _, c := range effects {
			if spent[s.mod] > limit {
				s.mod.report(diag.Errorf(c.pos, "over the work limit of %d units: this call and those after it were left out", limit))
				break
			}
			c.work = 0
			c.carryOut()
			spent[s.mod] += c.work
		}
	}
}
