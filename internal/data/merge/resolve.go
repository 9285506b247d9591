package merge

import (
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// The keys that steer merging. They never appear in the result.
const (
	defaultsKey = "_defaults"
	removeKey   = "_remove"
	replaceKey  = "_replace"
	extendsKey  = "extends"
)

func (m *Result) resolveKind(c *collection) *tree.Node {
	if c.Shape == Single {
		return m.resolveSingle(c)
	}
	table := &tree.Node{Kind: tree.Table}
	for _, e := range c.entries {
		if value := m.final(c, e); value != nil && !e.removed {
			table.Set(e.id, value)
			if c.Builtin != nil {
				// Made now, since Check must not write. Required parameters are given where a part is used.
				m.declaration(c.Name, e.id)
			} else if name := missingField(c.Type, value); name != "" {
				m.Problems.Add(e.maker.Namespace, diag.Errorf(e.writes[0].node.Pos, "%s needs a %q", e.path, name))
			}
		}
	}
	holder := &tree.Node{Kind: tree.Table}
	holder.Set(defaultsKey, m.sharedDefaults(c))
	m.Defaults.Set(c.Name, holder)
	return table
}

func (m *Result) resolveSingle(c *collection) *tree.Node {
	value := &tree.Node{Kind: tree.Table}
	for i, w := range c.defaults {
		cursor := m.cursor(w.source, c.Name)
		if cursor.flag(w.node, replaceKey) {
			// Other files of the same layer stay.
			m.removal(w.source, replaceKey, c.Name, w.node.Pos)
			value = &tree.Node{Kind: tree.Table}
			for _, earlier := range c.defaults[:i] {
				if earlier.source == w.source {
					value = cursor.fields(c.Type, value, nil, earlier.node)
				}
			}
		}
		cursor.reportChanges = true
		value = cursor.fields(c.Type, value, nil, w.node)
	}
	return value
}

func (c *collection) typeOf(e *entry) *schema.Type {
	if t := c.Builtin[strings.TrimPrefix(e.id, tree.Base+":")]; t != nil {
		return t
	}
	return c.Type
}

func (m *Result) sharedDefaults(c *collection) *tree.Node {
	if c.sharedDefaults == nil {
		c.sharedDefaults = c.Type.Defaults
		for _, w := range c.defaults {
			c.sharedDefaults = m.cursor(w.source, c.Name+"."+defaultsKey).apply(c.Type, c.sharedDefaults, c.Type.Defaults, w.node)
		}
		if c.sharedDefaults == nil {
			c.sharedDefaults = &tree.Node{Kind: tree.Table}
		}
	}
	return c.sharedDefaults
}

// inherited returns an entry as all layers have left it, before ["*"].
func (m *Result) inherited(c *collection, e *entry) *tree.Node {
	if e.inherited != nil {
		return e.inherited
	}
	e.resolving = true
	t, floor := c.typeOf(e), m.sharedDefaults(c)
	if t != c.Type {
		floor = t.Defaults
	} else if parent := m.parent(c, e); parent != nil {
		floor = m.inherited(c, parent)
	}
	for _, w := range c.modDefaults[e.maker.Namespace] {
		cursor := m.cursor(w.source, c.Name+"."+defaultsKey)
		cursor.filling = true
		floor = cursor.apply(t, floor, floor, w.node)
	}

	value := floor
	for i, w := range e.writes {
		cursor := m.cursor(w.source, e.path)
		cursor.entry, cursor.floor, cursor.reportChanges = e, floor, w.source != e.maker
		switch {
		case c.Shape == Entries || (w.node.Kind == tree.Table && !isOperation(w.node)):
			value = cursor.fields(t, value, floor, w.node)
		case i == 0: // a loose file's plain value has nothing beneath it
			value = cursor.apply(t, nil, nil, w.node)
		default:
			value = cursor.apply(t, value, nil, w.node)
		}
	}
	e.inherited, e.resolving = value, false
	return value
}

// parent returns the entry that the last usable extends names, or nil.
func (m *Result) parent(c *collection, e *entry) *entry {
	for _, w := range slices.Backward(e.writes) {
		name := w.node.Field(extendsKey)
		if name == nil {
			continue
		}
		cursor := m.cursor(w.source, e.path+"."+extendsKey)
		if name.Kind != tree.String {
			cursor.errorf(name, "must be the id of an entry, in quotes")
			continue
		}
		if name.Text == "" {
			return nil
		}
		parent, status := m.find([]string{c.Name}, name.Text, w.source)
		switch {
		case status == Unknown:
			cursor.errorf(name, "%s", m.NotFound([]string{c.Name}, name.Text, w.source))
		case parent == nil:
		case parent.resolving:
			cursor.errorf(name, "%s and %s inherit from each other; take one extends out", e.id, parent.id)
		default:
			return parent
		}
	}
	return nil
}

func (m *Result) final(c *collection, e *entry) *tree.Node {
	if e.final != nil {
		return e.final
	}
	value := m.inherited(c, e)
	for _, w := range c.everyEntry {
		cursor := m.cursor(w.source, c.Name+".*")
		cursor.entry, cursor.floor, cursor.everyEntry = e, value, true
		if value.Is(tree.Table) {
			value = cursor.fields(c.typeOf(e), value, m.sharedDefaults(c), w.node)
		}
	}
	e.final = value
	return value
}

func missingField(t *schema.Type, table *tree.Node) string {
	for _, f := range t.Fields {
		if f.Required && table.Get(f.Name) == nil {
			return f.Name
		}
	}
	return ""
}
