package merge

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// The keys that steer merging. They never appear in the result.
const (
	DefaultsKey = "_defaults"
	RemoveKey   = "_remove"
	ReplaceKey  = "_replace"
	extendsKey  = "extends"
	everyKey    = "*"
)

// BaseDefaultsKey is the name under which a mod changes the base game's _defaults, which cover the entries of all mods.
const BaseDefaultsKey = tree.Base + ":" + DefaultsKey

func (m *Result) resolveKind(c *collection) *tree.Node {
	if c.Shape == Single {
		return m.resolveSingle(c)
	}
	table := &tree.Node{Kind: tree.Table}
	m.takeSteps(c)
	for _, e := range c.entries {
		if value := m.final(c, e); value != nil && !e.removed {
			size := sizer{ledger: m.in.Ledger, maker: m.account(e.maker), made: e.made}
			if !size.charge(value, len(e.path)) {
				continue
			}
			if c.Constrain != nil {
				value = c.Constrain(e.path, value, &m.Problems)
			}
			table.Set(e.id, value)
			if c.Builtin != nil {
				// Made now, since Check must not write. Required parameters are given where a part is used.
				m.declaration(c.Name, e.id)
			} else if name := missingField(c.Type, value); name != "" && !e.hasDrops {
				m.Problems.Add(e.maker.Namespace, diag.Errorf(e.writes[0].node.Pos, "%s needs a %q", e.path, name))
			}
		}
	}
	holder := &tree.Node{Kind: tree.Table}
	holder.Set(DefaultsKey, m.sharedDefaults(c))
	m.Defaults.Set(c.Name, holder)
	return table
}

func (m *Result) resolveSingle(c *collection) *tree.Node {
	value := c.empty()
	for i := range c.defaults {
		value = m.applyToSingle(c, value, i)
	}
	size := sizer{ledger: m.in.Ledger, maker: &account{endless: true}}
	size.charge(value, len(c.Name))
	return value
}

func (c *collection) empty() *tree.Node { return cmp.Or(c.Type.Defaults, &tree.Node{Kind: tree.Table}) }

// applyToSingle lays the i-th write over the value that those before it have left.
func (m *Result) applyToSingle(c *collection, value *tree.Node, i int) *tree.Node {
	w := c.defaults[i]
	cursor := m.cursor(w.source, c.Name)
	if cursor.flag(w.node, RemoveKey) {
		cursor.errorf(w.node.Field(RemoveKey),
			"a whole file cannot be removed; %s = true drops what lower layers said in it", ReplaceKey)
	}
	if cursor.flag(w.node, ReplaceKey) && w.source != c.replacer {
		cursor.removal(ReplaceKey, value, w.node.Field(ReplaceKey))
		value = c.empty()
		if w.source.Phase != tree.Scripts { // other files of the same layer stay
			c.replacer = w.source
			for _, earlier := range c.defaults[:i] {
				if earlier.source == w.source {
					value = cursor.fields(c.Type, value, nil, earlier.node)
				}
			}
		}
	}
	cursor.reportChanges = true
	return cursor.fields(c.Type, value, nil, w.node)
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
			cursor := m.cursor(w.source, c.Name+"."+DefaultsKey)
			c.sharedDefaults = cursor.apply(c.Type, c.sharedDefaults, c.Type.Defaults, w.node)
			c.defaultsHaveDrops = c.defaultsHaveDrops || cursor.drops > 0
		}
		if c.sharedDefaults == nil {
			c.sharedDefaults = &tree.Node{Kind: tree.Table}
		}
	}
	return c.sharedDefaults
}

func (m *Result) final(c *collection, e *entry) *tree.Node {
	m.takeSteps(c)
	if e.final != nil {
		return e.final
	}
	if m.isStaged(e) {
		return m.finalOverScripts(e)
	}
	e.final = m.inherited(e) // a ["*"] among the parts may name this very part
	e.final = m.applyEvery(e, e.final, m.everyEntry(c))
	return e.final
}

// everyEntry returns the ["*"] of all layers but those that have overspent.
func (m *Result) everyEntry(c *collection) []write {
	if overspent := func(w write) bool { return m.account(w.source).refusal != nil }; slices.ContainsFunc(c.everyEntry, overspent) {
		c.everyEntry = slices.DeleteFunc(slices.Clone(c.everyEntry), overspent) // a caller may be ranging over it
	}
	return c.everyEntry
}

func (m *Result) applyEvery(e *entry, value *tree.Node, writes []write) *tree.Node {
	c := e.of
	for _, w := range writes {
		cursor := m.cursor(w.source, c.Name+"."+everyKey)
		cursor.entry, cursor.everyEntry = e, true
		switch {
		case !cursor.spend(visitCost, w.node):
		case c.Shape == Loose && isOperation(w.node):
			value = cursor.apply(c.Type, value, nil, w.node)
		case value.Is(tree.Table):
			value = cursor.fields(c.typeOf(e), value, e.floor, w.node)
		}
	}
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
