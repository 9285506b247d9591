package merge

import (
	"strings"

	"duskward/internal/data/tree"
)

// keySet holds every key that some layer gave a table, so that a keyof string may name one
// that is written later, or that has been removed.
type keySet struct {
	spelled map[string]string // by folded name
	present map[string]bool   // by folded name
	names   []string
}

// lay follows one write to the table.
func (s *keySet) lay(table *tree.Node) {
	if !table.Is(tree.Table) {
		return
	}
	if table.Field(ReplaceKey).IsTrue() || table.Field(RemoveKey).IsTrue() {
		s.present = map[string]bool{}
	}
	for i, key := range table.Keys {
		if isFlag(key) || key == everyKey || key == "" || table.Items[i].Kind == tree.Null {
			continue
		}
		folded := tree.Fold(key)
		if !s.present[folded] {
			s.spelled[folded] = key
			s.names = append(s.names, key)
		}
		s.present[folded] = !table.Items[i].Field(RemoveKey).IsTrue()
	}
}

// keysOf returns the keys of the table that a keyof tag names.
func (c *cursor) keysOf(path string, at *tree.Node) *keySet {
	kind, field, full := strings.Cut(path, ".")
	known := &c.m.keySets
	if !full && c.entry != nil {
		known = &c.entry.keySets
	}
	if s := (*known)[path]; s != nil {
		return s
	}
	s := &keySet{spelled: map[string]string{}, present: map[string]bool{}}
	lay := func(table *tree.Node) {
		if c.spend(slotCost+2*copyCost(table), at) {
			s.lay(table)
		}
	}
	if full {
		c.m.draft.consult(c.m.kinds[kind])
		for _, w := range c.m.kinds[kind].defaults {
			if c.source.Phase == tree.Scripts { // it can have them listed again and again
				lay(w.node.Field(field))
			} else {
				s.lay(w.node.Field(field))
			}
		}
		clear(s.present)
		s.lay(c.m.Root.Get(kind).Get(field))
	} else if c.entry != nil {
		lay(c.entry.floor.Get(path))
		for _, w := range c.entry.writes {
			lay(w.node.Field(path))
		}
		for _, w := range c.entry.of.everyEntry {
			lay(w.node.Field(path))
		}
	}
	if !c.scripted {
		if *known == nil {
			*known = map[string]*keySet{}
		}
		(*known)[path] = s
	}
	return s
}

// key resolves a keyof string. The key is empty when it has been removed.
func (c *cursor) key(path string, patch *tree.Node) (key string, ok bool) {
	s, folded := c.keysOf(path, patch), tree.Fold(patch.Text)
	key, known := s.spelled[folded]
	switch {
	case !known:
		c.refuseWord(s.names, patch)
	case !s.present[folded]:
		c.drops++
		key = ""
	}
	return key, known
}
