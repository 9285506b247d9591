package merge

import (
	"fmt"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// cursor applies one layer's write to one entry, and knows where in it it stands.
type cursor struct {
	m        *Result
	problems *diag.List
	source   *tree.Source
	// path starts with the entry's path as one step.
	path []string

	entry *entry
	floor *tree.Node // what the entry inherits

	// filling is set for a mod's _defaults, which yield to what an entry inherits from a parent.
	filling bool
	// everyEntry is set for ["*"], whose operators pass over entries that lack the field.
	everyEntry bool
	// scripted is set once merging is over, and the Result must not be touched.
	scripted      bool
	reportChanges bool

	// errors and drops count the values refused, and the references to removed things.
	errors, drops int
}

func (m *Result) cursor(source *tree.Source, entryPath string) *cursor {
	path := append(make([]string, 0, 4), entryPath)
	return &cursor{m: m, problems: &m.Problems, source: source, path: path}
}

func (c *cursor) here() string { return strings.Join(c.path, ".") }

func (c *cursor) enter(step string) { c.path = append(c.path, step) }

func (c *cursor) leave() { c.path = c.path[:len(c.path)-1] }

func (c *cursor) report(severity diag.Severity, at *tree.Node, format string, args ...any) {
	c.problems.Add(c.source.Namespace, &diag.Diagnostic{
		Pos: at.Pos, Severity: severity, Path: c.here(), Message: c.here() + ": " + fmt.Sprintf(format, args...),
	})
}

func (c *cursor) errorf(at *tree.Node, format string, args ...any) {
	c.errors++
	c.report(diag.Error, at, format, args...)
}

// flag reads _remove or _replace from a table.
func (c *cursor) flag(table *tree.Node, key string) bool {
	value := table.Field(key)
	if value != nil && value.Kind != tree.Bool {
		c.errorf(value, "%s must be true or false, without quotes", key)
	}
	return value.IsTrue()
}

// apply returns the value that results from writing patch over beneath. floor is what remains when
// the lower layers are dropped: defaults and inheritance. A nil result means no value.
func (c *cursor) apply(t *schema.Type, beneath, floor, patch *tree.Node) *tree.Node {
	if patch.Kind == tree.Table {
		if c.flag(patch, removeKey) {
			c.removal(removeKey, patch)
			return nil
		}
		if c.flag(patch, replaceKey) {
			c.removal(replaceKey, patch)
			beneath = floor
		}
	}
	if patch.Kind == tree.Null && (t.Kind != schema.Prose || !patch.Bare) {
		return beneath
	}
	if c.filling && beneath != nil && beneath.Kind != tree.Table && !isDefault(beneath) {
		return beneath
	}
	switch t.Kind {
	case schema.Any:
		return c.freeForm(beneath, floor, patch)
	case schema.Struct, schema.Map:
		return c.table(t, beneath, floor, patch)
	case schema.Choice:
		return c.part(t, beneath, floor, patch)
	case schema.List:
		return c.list(t, beneath, patch)
	case schema.Number, schema.Whole:
		return c.number(t, beneath, patch)
	}
	return c.scalar(t, beneath, patch)
}

func isDefault(value *tree.Node) bool {
	return value.Write.Source == schema.DefaultSource || strings.HasSuffix(value.Write.Entry, defaultsKey)
}

func (c *cursor) removal(op string, patch *tree.Node) {
	if !c.scripted {
		c.m.removal(c.source, op, c.here(), patch.Pos)
	}
}

// merged is a value and its Write in one allocation.
type merged struct {
	node  tree.Node
	write tree.Write
}

// written returns value as this layer's write over beneath. op is empty for a plain value.
func (c *cursor) written(value tree.Node, beneath *tree.Node, op string) *tree.Node {
	made := &merged{node: value, write: tree.Write{Source: c.source, Entry: c.path[0], Op: op, Beneath: beneath}}
	made.node.Write = &made.write
	if c.scripted || !c.source.IsMod() {
		return &made.node
	}
	if c.reportChanges {
		c.m.changed(c.source, "change", c.here())
	}
	if op == "" && Contested(&made.node) {
		c.m.contests.add(c.here(), &made.node)
	}
	return &made.node
}
