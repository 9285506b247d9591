package merge

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// warnOfBareNames points out new entries that look like attempts to patch an existing one.
func (m *Result) warnOfBareNames(c *collection) {
	if len(c.bare) == 0 {
		return
	}
	var base []*entry
	ofMods := map[string][]*entry{}
	for _, e := range c.entries {
		if _, name, _ := strings.Cut(foldID(e.id), ":"); e.maker.IsMod() {
			ofMods[name] = append(ofMods[name], e)
		} else {
			base = append(base, e)
		}
	}
	var beneath []string
	for i, w := range c.bare {
		_, name, _ := strings.Cut(w.id, ":")
		if i == 0 || w.source != c.bare[i-1].source {
			beneath = (&collection{entries: base}).names("", func(e *entry) bool { return e.maker.Order < w.source.Order })
		}
		meant := ""
		if m.in.Ledger.Advice(w.source).Allows(name, len(beneath)) {
			meant = diag.Nearest(name, beneath)
		}
		for _, e := range ofMods[tree.Fold(name)] {
			if e.maker != w.source {
				meant = e.id
				break
			}
		}
		if meant != "" {
			m.Problems.Add(w.source.Namespace, diag.Warningf(w.node.Pos,
				"%q makes a new entry; did you mean %q? If it is meant to be new, write it in full: %q", name, meant, w.id))
		} else if w.node.Field(RemoveKey).IsTrue() {
			m.Problems.Add(w.source.Namespace, diag.Warningf(w.node.Pos, "%s has no %q to remove", c.Name, name))
		}
	}
}

// warnOfLostPatch stays quiet about a patch for a mod that is simply off.
func (m *Result) warnOfLostPatch(c *collection, w foreignWrite) {
	namespace, _, _ := strings.Cut(w.id, ":")
	var problem *diag.Diagnostic
	if m.namespaces[namespace] {
		var ids []string
		if m.in.Ledger.Advice(w.source).Allows(w.id, len(c.entries)) {
			for _, e := range c.entries {
				if e.maker.Namespace == namespace {
					ids = append(ids, e.id)
				}
			}
		}
		advice := cmp.Or(diag.DidYouMean(w.id, ids), "; a new entry starts with \""+w.source.Namespace+":\"")
		problem = diag.Warningf(w.node.Pos, "%s has no %q to change%s", c.Name, w.id, advice)
	} else if !slices.Contains(w.source.Optional, namespace) && m.in.Ledger.Advice(w.source).Allows(namespace, len(m.namespaces)) {
		if meant := diag.Nearest(namespace, slices.Sorted(maps.Keys(m.namespaces))); meant != "" {
			problem = diag.Warningf(w.node.Pos, "%q does nothing, as no mod %q is on; did you mean %q?", w.id, namespace, meant)
		}
	}
	if problem != nil {
		m.Problems.Add(w.source.Namespace, problem)
	}
}
