package merge

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

// Status is what a reference leads to.
type Status uint8

// The statuses.
const (
	Found Status = iota
	// Gone is a removed entry, or one of an optional mod that is off. Nothing is wrong.
	Gone
	Unknown
)

// Resolve returns the full id that a name stands for when source writes it, among these kinds.
func (m *Result) Resolve(kinds []string, name string, source *tree.Source) (string, Status) {
	e, status := m.find(kinds, name, source)
	if status != Found {
		return "", status
	}
	return e.id, Found
}

func (m *Result) find(kinds []string, name string, source *tree.Source) (*entry, Status) {
	var gone *entry
	for _, kind := range kinds {
		e := m.findIn(m.kinds[kind], name, source)
		if e != nil && !e.removed {
			return e, Found
		} else if e != nil {
			gone = e
		}
	}
	namespace, _, qualified := strings.Cut(strings.ToLower(name), ":")
	if gone != nil || (qualified && !m.namespaces[namespace] && slices.Contains(source.Optional, namespace)) {
		return gone, Gone
	}
	return nil, Unknown
}

func (m *Result) findIn(c *collection, name string, source *tree.Source) *entry {
	m.draft.consult(c)
	if c.Shape == Entries && strings.ContainsAny(name, `/\.`) {
		return m.findByFile(c, name, source)
	}
	if c.Shape == Loose || strings.Contains(name, ":") {
		return c.find(name)
	}
	if e := c.find(source.Namespace + ":" + name); e != nil || !source.IsMod() {
		return e
	}
	return c.find(tree.Base + ":" + name)
}

// findByFile finds the entry that a path such as "loot/bones.json" or "base:loot/bones.json" stands for.
func (m *Result) findByFile(c *collection, file string, source *tree.Source) *entry {
	namespaces := []string{source.Namespace, tree.Base}
	if namespace, rest, qualified := strings.Cut(file, ":"); qualified {
		namespaces, file = []string{strings.ToLower(namespace)}, rest
	}
	if !strings.ContainsAny(file, `/\`) && !parse.Knows(file) {
		return nil
	}
	stem := EntryName(file)
	for _, namespace := range namespaces {
		key := c.byFile[[2]string{namespace, stem}]
		if e := cmp.Or(c.find(key), c.find(namespace+":"+key), c.find(tree.Base+":"+key), c.find(namespace+":"+stem)); e != nil {
			return e
		}
	}
	return c.find(m.in.EntryFiles[[2]string{c.Name, stem}])
}

// EntryName returns the name of the entry that a file holds when it gives no id.
func EntryName(file string) string {
	name := path.Base(strings.ReplaceAll(file, `\`, "/"))
	return strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
}

// NotFound words a reference whose status is Unknown. It gives advice if the search for that is cheap.
func (m *Result) NotFound(kinds []string, name string, source *tree.Source) string {
	if diag.IsCheap(name, m.count(kinds)) {
		return m.advise(kinds, name, source)
	}
	return noSuchEntry(kinds, name)
}

func (m *Result) count(kinds []string) (entries int) {
	for _, kind := range kinds {
		entries += len(m.kinds[kind].entries)
	}
	return entries
}

func (m *Result) advise(kinds []string, name string, source *tree.Source) string {
	message := noSuchEntry(kinds, name)
	namespace, bare, qualified := strings.Cut(strings.ToLower(name), ":")
	if !qualified {
		bare = namespace
	}
	suffix := ":" + bare
	var near []string
	for _, kind := range kinds {
		c := m.kinds[kind]
		near = append(near, c.names(source.Namespace, func(e *entry) bool {
			maker := e.maker.Namespace
			return !e.removed && (maker == tree.Base || maker == source.Namespace || (qualified && maker == namespace))
		})...)
		for _, e := range c.entries {
			if !e.removed && strings.HasSuffix(e.id, suffix) {
				return message + `; did you mean "` + e.id + `"?`
			}
		}
	}
	for _, try := range []string{name, bare} {
		if advice := diag.DidYouMean(try, near); advice != "" {
			return message + advice
		}
	}
	const fewEnoughToList = 30
	switch {
	case qualified && !m.namespaces[namespace]:
		return fmt.Sprintf("%s, as no mod %q is on; name it in dependencies or optional_dependencies", message, namespace)
	case len(near) > 0 && len(near) <= fewEnoughToList:
		return message + "; choose from " + strings.Join(near, ", ")
	}
	return message
}

// reference resolves a name that a file gives. The id is empty when the thing is gone.
func (c *cursor) reference(kinds []string, name string, at *tree.Node) (id string, ok bool) {
	id, status := c.m.Resolve(kinds, name, c.source)
	switch status {
	case Unknown:
		c.refuseReference(kinds, name, at)
	case Gone:
		c.drops++
	}
	return id, status != Unknown
}

func noSuchEntry(kinds []string, name string) string {
	return fmt.Sprintf("there is no %q in %s", name, strings.Join(kinds, " or "))
}

func (c *cursor) refuseReference(kinds []string, name string, at *tree.Node) {
	// After the merge each check has a full budget of its own, which would bound nothing.
	if candidates := c.m.count(kinds); c.budget().Allows(name, candidates) && (!c.scripted || diag.IsCheap(name, candidates)) {
		c.errorf(at, "%s", c.m.advise(kinds, name, c.source))
	} else {
		c.errorf(at, "%s", noSuchEntry(kinds, name))
	}
}
