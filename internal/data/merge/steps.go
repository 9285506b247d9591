package merge

import (
	"slices"

	"duskward/internal/data/tree"
)

// step is one write of a data script. Steps work on whole entries, one after another, once the files' defaults,
// extends and ["*"] are in them. So what a script has read is what it changes, and nothing applies to a value twice.
type step struct {
	write
	// key is an id, everyKey or DefaultsKey.
	key string
}

// staging is an entry's state among the steps.
type staging struct {
	hasStep bool
	// overruled is set if a later write replaces all that the steps did.
	overruled bool
	// written is the entry after the files' writes, and current after their ["*"] and the steps so far, once isMade.
	written, current *tree.Node
	isMade           bool
	// above are the writes that wait for all steps: the overrides, and the patches that came before a script made the entry.
	above []write
}

func (e *entry) madeByScript() bool { return e.maker.Phase == tree.Scripts && !e.overruled }

// isStaged reports whether an entry's value comes by way of the steps.
func (m *Result) isStaged(e *entry) bool {
	return !e.overruled && (e.hasStep || e.of.hasEveryStep || m.draft != nil)
}

func inPhase(writes []write, phase tree.Phase) []write {
	return slices.DeleteFunc(slices.Clone(writes), func(w write) bool { return w.source.Phase != phase })
}

// applyAroundScripts stops short of the overrides for the steps, and goes on through them for the entry's heirs.
func (m *Result) applyAroundScripts(e *entry) {
	e.written, e.above = m.applyWrites(e, e.floor, inPhase(e.writes, tree.Files), nil), inPhase(e.writes, tree.Overrides)
	e.inherited = m.applyWrites(e, e.written, e.above, spareAccount())
}

// staged returns an entry as the steps so far have left it.
func (m *Result) staged(e *entry) *tree.Node {
	switch {
	case e.isMade:
		return e.current
	case e.madeByScript():
		return m.sharedDefaults(e.of)
	}
	value := m.inherited(e)
	if e.resolving { // a part that names itself
		return nil
	}
	if m.isStaged(e) {
		value = e.written
	} else if files := inPhase(e.writes, tree.Files); len(files) < len(e.writes) { // it is only a parent
		value = m.applyWrites(e, e.floor, files, spareAccount())
	}
	e.current, e.isMade = value, true
	e.current = m.applyEvery(e, value, inPhase(m.everyEntry(e.of), tree.Files))
	return e.current
}

func (m *Result) finalOverScripts(e *entry) *tree.Node {
	e.final = m.staged(e)
	if e.isMade {
		e.final = m.applyWrites(e, e.final, e.above, nil)
		e.final = m.applyEvery(e, e.final, m.overridingEvery(e.of))
	}
	return e.final
}

// overridingEvery returns the ["*"] of the overrides, which are the last.
func (m *Result) overridingEvery(c *collection) []write {
	first := len(c.everyEntry)
	for first > 0 && c.everyEntry[first-1].source.Phase == tree.Overrides {
		first--
	}
	return c.everyEntry[first:]
}

// takeSteps takes all of a kind's steps, once.
func (m *Result) takeSteps(c *collection) {
	if c.stepped {
		return
	}
	c.stepped = true
	for _, s := range c.steps {
		m.takeStep(c, s)
	}
}

func (m *Result) takeStep(c *collection, s step) {
	switch s.key {
	case DefaultsKey:
		c.scriptDefaults[s.source.Namespace] = append(c.scriptDefaults[s.source.Namespace], s.write)
	case everyKey:
		for _, e := range c.entries {
			if !m.account(s.source).spend(visitCost, s.node) {
				return
			}
			if !e.overruled && (e.maker.Phase == tree.Files || (e.madeByScript() && e.isMade)) {
				m.restage(e, m.applyEvery(e, m.staged(e), []write{s.write}))
			}
		}
	default:
		if e := c.find(s.key); e != nil && !e.overruled {
			m.stepEntry(e, s.write)
		}
	}
}

func (m *Result) stepEntry(e *entry, w write) {
	switch {
	case !e.madeByScript() || e.isMade:
		m.staged(e)
		m.refuseNewParent(e, w)
	case w.node != e.made:
		e.above = append(e.above, w)
		return
	default:
		m.draft.keep(e)
		m.takeParent(e, w)
		e.floor = m.floor(e)
		e.current, e.isMade = e.floor, true
		e.above = slices.Concat(inPhase(e.writes, tree.Files), e.above, inPhase(e.writes, tree.Overrides))
	}
	value := e.current
	if flag := w.node.Field(ReplaceKey); flag.IsTrue() && w.node != e.made {
		m.cursor(w.source, e.path).removal(ReplaceKey, value, flag)
		value = e.floor
	}
	m.restage(e, m.applyWrites(e, value, []write{w}, nil))
}

// refuseNewParent reports an extends for an entry that is whole already.
func (m *Result) refuseNewParent(e *entry, w write) {
	name := w.node.Field(extendsKey)
	if name == nil {
		return
	}
	if parent, _ := m.findParentNamed(e, name.Text, w.source); parent == nil || parent != e.parent {
		m.cursor(w.source, e.path+"."+extendsKey).errorf(name,
			"the entry is there already; write extends in the data.set that makes it")
	}
}

func (m *Result) restage(e *entry, value *tree.Node) {
	m.draft.keep(e)
	e.current, e.final, e.part = value, nil, nil
}
