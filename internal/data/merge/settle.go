package merge

import (
	"cmp"
	"slices"

	"duskward/internal/data/tree"
)

// settle puts each entry's writes in their final order, and finds out which entries are removed.
func (m *Result) settle(c *collection) {
	m.warnOfBareNames(c)
	m.warnOfIdleDefaults(c)
	for _, w := range c.foreign {
		if e := c.find(w.id); e != nil {
			e.writes = append(e.writes, w.write)
		} else if !w.source.IsSettings() {
			m.warnOfLostPatch(c, w)
		}
	}
	for _, drop := range slices.CompactFunc(c.replaces, func(a, b write) bool { return a.source == b.source }) {
		c.everyEntry = slices.DeleteFunc(c.everyEntry, func(w write) bool { return w.source.Rank() < drop.source.Rank() })
		for _, e := range c.entries {
			if !m.account(drop.source).spend(valueCost+slotCost*len(e.writes), drop.node) {
				break
			}
			if e.maker.Rank() < drop.source.Rank() {
				e.writes = append([]write{drop}, e.writes...)
			}
		}
	}
	removeAll := slices.IndexFunc(c.everyEntry, func(w write) bool {
		return m.cursor(w.source, c.Name+"."+everyKey).flag(w.node, RemoveKey)
	})
	for _, e := range c.entries {
		// A patch from below its entry's maker waits for the maker, whose writes were collected first.
		slices.SortStableFunc(e.writes, func(a, b write) int {
			return cmp.Compare(max(a.source.Rank(), e.maker.Rank()), max(b.source.Rank(), e.maker.Rank()))
		})
		m.settleRemoval(e)
		if removeAll >= 0 && (e.maker.Phase != tree.Scripts || c.everyEntry[removeAll].source.Phase == tree.Overrides) {
			w := c.everyEntry[removeAll]
			e.cut(RemoveKey, w.source, w.node.Field(RemoveKey), e.writes)
			e.removed = true
		}
		if e.cuts != nil {
			m.dropped[tree.Fold(e.path)] = true
		}
	}
}

// settleRemoval leaves e.writes with the writes that count. A removed entry keeps them, for its heirs.
func (m *Result) settleRemoval(e *entry) {
	var kept []write
	var dropper *tree.Source
	for _, w := range e.writes {
		if w.dropAll {
			e.cut(ReplaceKey, w.source, w.node, kept)
			e.removed, dropper = true, w.source
			continue
		}
		c := m.cursor(w.source, e.path)
		byScript := w.source.Phase == tree.Scripts
		e.hasStep = e.hasStep || byScript
		if replaces := c.flag(w.node, ReplaceKey); replaces && byScript { // the steps before it still need the files' values
			e.removed = false
		} else if replaces {
			e.cut(ReplaceKey, w.source, w.node.Field(ReplaceKey), kept)
			m.changed(w.source, "remove", e.path)
			kept, e.removed = nil, false
		} else if w.source == dropper {
			kept, e.removed, dropper = nil, false, nil
		}
		if kept == nil && len(e.cuts) > 0 && !byScript {
			e.overruled = e.hasStep || w.source.Phase == tree.Overrides
		}
		if c.flag(w.node, RemoveKey) {
			e.cut(RemoveKey, w.source, w.node.Field(RemoveKey), kept)
			m.changed(w.source, "remove", e.path)
			e.removed = true
		} else if w.node.Field(RemoveKey).Is(tree.Bool) {
			e.removed = false
		}
		kept = append(kept, w)
	}
	e.writes = kept
}

func (e *entry) cut(op string, source *tree.Source, flag *tree.Node, writes []write) {
	e.cuts = append(e.cuts, cut{Removal{Path: e.path, Op: op, Source: source, Pos: flag.Pos}, writes})
}
