package merge

import (
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// cursor applies one layer's write to one entry, and knows where in it it stands.
type cursor struct {
	m      *Result
	source *tree.Source
	// path starts with the entry's path as one step.
	path []string

	entry *entry

	// filling is set for a mod's _defaults, which yield to what an entry inherits from a parent.
	filling bool
	// everyEntry is set for ["*"], whose operators pass over entries that lack the field.
	everyEntry bool
	// scripted is set once merging is over, and the Result must not be touched.
	scripted      bool
	reportChanges bool
	// firstProblem is all that a scripted cursor keeps of what is wrong.
	firstProblem *diag.Diagnostic

	// These count the values taken, those refused, unknown fields, and the references to removed things.
	writes, errors, unknowns, drops int
}

func (m *Result) cursor(source *tree.Source, entryPath string) *cursor {
	path := append(make([]string, 0, 4), entryPath)
	return &cursor{m: m, source: source, path: path}
}

func (c *cursor) silence() { c.scripted = true }

// general reports whether the write is for many entries, not all of which it need suit.
func (c *cursor) general() bool { return c.everyEntry || c.filling }

// budget bounds the advice on one layer's files. Scripts have limits of their own.
func (c *cursor) budget() *diag.Budget {
	if c.scripted {
		return nil
	}
	return c.m.budgets[c.source]
}

func (c *cursor) here() string { return strings.Join(c.path, ".") }

func (c *cursor) enter(step string) { c.path = append(c.path, step) }

func (c *cursor) leave() { c.path = c.path[:len(c.path)-1] }

func (c *cursor) report(severity diag.Severity, at *tree.Node, format string, args ...any) {
	id := problemID{at.Pos, severity, c.here()}
	if c.firstProblem != nil || (!c.scripted && c.m.reported[id]) {
		return
	}
	reason := fmt.Sprintf(format, args...)
	problem := &diag.Diagnostic{Pos: at.Pos, Severity: severity, Path: id.path, Message: id.path + ": " + reason}
	if c.scripted {
		c.firstProblem = problem
		return
	}
	c.m.reported[id] = true
	c.m.Problems.Add(c.source.Namespace, problem)
	if severity == diag.Error {
		c.m.Refusals = append(c.m.Refusals, Refusal{Path: id.path, Reason: reason, Source: c.source, Pos: at.Pos})
	}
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

func isFlag(key string) bool {
	return strings.HasPrefix(key, "_") && (tree.SameName(key, removeKey) || tree.SameName(key, replaceKey))
}

// withoutFlags returns a patch whose _remove and _replace have been dealt with.
func withoutFlags(patch *tree.Node) *tree.Node {
	if !slices.ContainsFunc(patch.Keys, isFlag) {
		return patch
	}
	rest := patch.Copy(0)
	for _, key := range patch.Keys {
		if isFlag(key) {
			rest.Put(key, nil)
		}
	}
	rest.Compact()
	return rest
}

// apply returns the value that results from writing patch over beneath. floor is what remains when
// the lower layers are dropped: defaults and inheritance. A nil result means no value.
func (c *cursor) apply(t *schema.Type, beneath, floor, patch *tree.Node) *tree.Node {
	if c.filling && beneath != nil && beneath.Kind != tree.Table && !c.isDefault(beneath) {
		return beneath
	}
	if patch.Kind == tree.Table {
		if c.flag(patch, removeKey) {
			c.removal(removeKey, beneath, patch.Field(removeKey))
			return nil
		}
		if c.flag(patch, replaceKey) {
			c.removal(replaceKey, beneath, patch.Field(replaceKey))
			beneath = floor
		}
		if rest := withoutFlags(patch); rest != patch && len(rest.Keys) == 0 && (beneath != nil || t.Kind != schema.Any) {
			return beneath
		} else if patch = rest; beneath == nil && c.everyEntry && onlyChanges(patch) {
			return nil
		}
	}
	if patch.Kind == tree.Null && (t.Kind != schema.Prose || !patch.Bare) {
		if patch.Typed() != patch.Text {
			c.errorf(patch, `YAML reads "#" as the start of a comment; put the value in quotes: "%s"`, patch.Comment)
		}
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

// onlyChanges reports whether a patch has nothing to say unless there is something beneath it.
func onlyChanges(patch *tree.Node) bool {
	if patch.Kind != tree.Table || len(patch.Keys) == 0 {
		return false
	}
	for i, key := range patch.Keys {
		if !isOperator(key, changeOperators) && !onlyChanges(patch.Items[i]) && !patch.Items[i].Field(removeKey).IsTrue() {
			return false
		}
	}
	return true
}

// isDefault reports whether a value is from a default tag, a "_defaults" or a part's declaration.
func (c *cursor) isDefault(value *tree.Node) bool {
	kind, _, _ := strings.Cut(c.path[0], ".")
	return !strings.HasPrefix(value.Write.Entry, kind+".") || value.Write.Entry == kind+"."+defaultsKey
}

// removal notes that the key at flag drops a value.
func (c *cursor) removal(op string, was, flag *tree.Node) {
	if c.scripted {
		return
	}
	path := c.here()
	if c.everyEntry && c.entry != nil {
		path = c.entry.path + strings.TrimPrefix(path, c.path[0])
	}
	c.m.Removals = append(c.m.Removals, Removal{Path: path, Op: op, Source: c.source, Pos: flag.Pos, Was: was})
	c.m.dropped[tree.Fold(path)] = true
	if isFlag(op) && !c.general() {
		c.m.changed(c.source, "remove", path)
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
	c.writes++
	if c.scripted || !c.source.IsMod() {
		return &made.node
	}
	if c.reportChanges {
		c.m.changed(c.source, "change", c.here())
	}
	if op == "" && !c.filling && Contested(&made.node) {
		c.m.contests.add(c.here(), &made.node)
	}
	return &made.node
}
