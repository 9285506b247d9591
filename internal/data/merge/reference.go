package merge

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"duskward/internal/data/diag"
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
	if c.Shape == Entries && strings.ContainsAny(name, `/\`) {
		name = EntryName(name)
		if id, ok := m.in.EntryFiles[[2]string{c.Name, name}]; ok {
			name = id
		}
	}
	if c.Shape == Loose || strings.Contains(name, ":") {
		return c.find(name)
	}
	if e := c.find(source.Namespace + ":" + name); e != nil || !source.IsMod() {
		return e
	}
	return c.find(tree.Base + ":" + name)
}

// EntryName returns the name of the entry that a file holds when it gives no id.
func EntryName(file string) string {
	name := path.Base(strings.ReplaceAll(file, `\`, "/"))
	return strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
}

// NotFound words a reference whose status is Unknown.
func (m *Result) NotFound(kinds []string, name string, source *tree.Source) string {
	message := fmt.Sprintf("there is no %q in %s", name, strings.Join(kinds, " or "))
	namespace, bare, qualified := strings.Cut(strings.ToLower(name), ":")
	if !qualified {
		bare = namespace
	}
	var near []string
	for _, kind := range kinds {
		c := m.kinds[kind]
		near = append(near, c.names(source.Namespace, func(e *entry) bool {
			return !e.removed && (!e.maker.IsMod() || e.maker.Namespace == source.Namespace || (qualified && e.maker.Namespace == namespace))
		})...)
		for _, e := range c.entries {
			if !e.removed && strings.HasSuffix(e.id, ":"+bare) {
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
		c.errorf(at, "%s", c.m.NotFound(kinds, name, c.source))
	case Gone:
		c.drops++
	}
	return id, status != Unknown
}
