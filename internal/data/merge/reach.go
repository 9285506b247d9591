package merge

import (
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// A write for many entries passes over those that lack what it changes. reaches finds the writes that
// pass over all of them, and so do nothing.
type reaches struct {
	found  map[reachID]bool
	misses []miss
}

// reachID stands for one part of a write. The depth is needed as all the values of a --set have one position.
type reachID struct {
	pos   diag.Pos
	depth int
	lack  string
}

type miss struct {
	id     reachID
	source *tree.Source
	path   string
}

// What the entries lack, as the end of a sentence.
const (
	lacksValue     = "has a value here to change"
	lacksElement   = "has such an element"
	lacksMembers   = `has anything here for "*" to stand for`
	lacksType      = `has a "type" here`
	lacksParameter = "has a type with this parameter"
)

// reach notes whether a part of a write found what it changes, this time.
func (c *cursor) reach(at *tree.Node, lack string, found bool) {
	if c.scripted {
		return
	}
	r, id := &c.m.reaches, reachID{at.Pos, len(c.path), lack}
	before, known := r.found[id]
	if !known && !found {
		r.misses = append(r.misses, miss{id, c.source, c.here()})
	}
	if !known || (found && !before) {
		r.found[id] = found
	}
}

func (m *Result) warnOfMisses() {
	for _, miss := range m.reaches.misses {
		if !m.reaches.found[miss.id] {
			warning := diag.Warningf(miss.id.pos, "%s: this changes nothing, as none of those that it is for %s", miss.path, miss.id.lack)
			warning.Path = miss.path
			m.Problems.Add(miss.source.Namespace, warning)
		}
	}
	m.reaches = reaches{}
}

// warnOfIdleDefaults points out a mod's _defaults in a file where the mod makes no entry.
func (m *Result) warnOfIdleDefaults(c *collection) {
	if len(c.modDefaults) == 0 {
		return
	}
	makers := map[string]bool{}
	for _, e := range c.entries {
		makers[e.maker.Namespace] = true
	}
	for _, source := range m.in.Sources {
		defaults := c.modDefaults[source.Namespace]
		if defaults != nil && defaults[0].source == source && !makers[source.Namespace] && len(defaults[0].node.Keys) > 0 {
			m.Problems.Add(source.Namespace, diag.Warningf(defaults[0].node.Pos,
				`this changes nothing: a mod's %s cover only its own %s, and it has none; to change all of them, write ["*"]`,
				DefaultsKey, c.Name))
		}
	}
}
