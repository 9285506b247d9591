package merge

import (
	"fmt"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// cursor applies one layer's write to one entry, and knows where in it it stands.
type cursor struct {
	m       *Result
	source  *tree.Source
	account *account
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
	// derived is tree.Node.Derived of the value in hand.
	derived bool
	// firstProblem is all that a scripted cursor keeps of what is wrong.
	firstProblem *diag.Diagnostic

	// These count the values taken, those refused, unknown fields, and the references to removed things.
	writes, errors, unknowns, drops int
}

func (m *Result) cursor(source *tree.Source, entryPath string) *cursor {
	path := append(make([]string, 0, 4), entryPath)
	return &cursor{m: m, source: source, account: m.account(source), path: path}
}

// silence keeps the cursor from touching the Result, and has it draw on another account.
func (c *cursor) silence(a *account) { c.scripted, c.account = true, a }

func (c *cursor) spend(cost int, at *tree.Node) bool { return c.account.spend(cost, at) }

// general reports whether the write is for many entries, not all of which it need suit.
func (c *cursor) general() bool { return c.everyEntry || c.filling }

func (c *cursor) budget() *diag.Budget { return &c.account.advice }

func (c *cursor) here() string { return strings.Join(c.path, ".") }

// chargedPath is here for a path that is made for each value, and may be kept.
func (c *cursor) chargedPath(at *tree.Node) string {
	path := c.here()
	c.spend(visitCost+len(path), at)
	return path
}

func (c *cursor) enter(step string) { c.path = append(c.path, step) }

func (c *cursor) leave() { c.path = c.path[:len(c.path)-1] }

func (c *cursor) report(severity diag.Severity, at *tree.Node, format string, args ...any) {
	if !c.spend(visitCost, at) {
		return
	}
	id := problemID{at.Pos, severity, c.chargedPath(at)}
	if c.firstProblem != nil || (!c.scripted && c.m.reported[id]) {
		return
	}
	reason := fmt.Sprintf(format, args...)
	if space := parse.OddSpace(at.Text); space != "" && severity == diag.Error {
		reason += "; it holds " + space
	}
	c.spend(valueCost+2*len(reason)+len(at.Text), at)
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
	return strings.HasPrefix(key, "_") && (tree.SameName(key, RemoveKey) || tree.SameName(key, ReplaceKey))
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
	if !c.spend(valueCost+len(patch.Text)+len(patch.Comment)+slotCost*len(patch.Keys)+keyBytes(patch), patch) {
		return beneath
	}
	c.derived = patch.Derived
	if c.filling && beneath != nil && beneath.Kind != tree.Table && !c.isDefault(beneath) {
		return beneath
	}
	if patch.Kind == tree.Table {
		if c.flag(patch, RemoveKey) {
			c.remove(beneath, patch)
			return nil
		}
		if c.flag(patch, ReplaceKey) {
			c.removal(ReplaceKey, beneath, patch.Field(ReplaceKey))
			beneath = floor
		}
		rest := withoutFlags(patch)
		if rest != patch && len(rest.Keys) == 0 && (beneath != nil || t.Kind != schema.Any) {
			return beneath
		}
		patch = rest
		if c.everyEntry && c.passesOver(t, beneath, patch) {
			return beneath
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
		if model := c.model(beneath); model != nil {
			return c.modelled(model, beneath, floor, patch)
		}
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

// remove notes a _remove, and warns of one that finds nothing, unless another layer was there first.
func (c *cursor) remove(beneath, patch *tree.Node) {
	switch {
	case c.scripted:
	case c.everyEntry:
		c.reach(patch, lacksValue, beneath != nil || c.m.Dropped(c.entryPath(patch)))
	case beneath == nil && !c.filling && !c.wasDropped(patch):
		c.report(diag.Warning, patch, "this changes nothing, as there is nothing here to remove")
	}
	c.removal(RemoveKey, beneath, patch.Field(RemoveKey))
}

// wasDropped reports whether the value here was removed from this entry or from one that it inherits from.
func (c *cursor) wasDropped(at *tree.Node) bool {
	path := c.chargedPath(at)
	for e := c.entry; e != nil && c.spend(visitCost+len(path), at); e = e.parent {
		if c.m.Dropped(e.path + strings.TrimPrefix(path, c.path[0])) {
			return true
		}
	}
	return c.m.Dropped(path)
}

// passesOver reports whether a "*" has nothing to say here, as what it would change is not there.
func (c *cursor) passesOver(t *schema.Type, beneath, patch *tree.Node) bool {
	var passes bool
	switch {
	case beneath == nil:
		passes = c.onlyChanges(patch)
	case t.Kind != schema.Any:
	case onlyKeys(patch, numberOperators):
		passes = beneath.Kind != tree.Number
	case onlyKeys(patch, listOperators):
		passes = beneath.Kind != tree.List
	default:
		passes = beneath.Kind < tree.List && !hasOperator(patch) && c.onlyChanges(patch)
	}
	c.reach(patch, lacksValue, !passes)
	return passes
}

// onlyChanges reports whether a patch has nothing to say unless there is something beneath it.
func (c *cursor) onlyChanges(patch *tree.Node) bool {
	if patch.Kind != tree.Table || len(patch.Keys) == 0 || !c.spend(visitCost*len(patch.Keys)+keyBytes(patch), patch) {
		return false
	}
	for i, key := range patch.Keys {
		if !isOperator(key, changeOperators) && !c.onlyChanges(patch.Items[i]) && !patch.Items[i].Field(RemoveKey).IsTrue() {
			return false
		}
	}
	return true
}

// isDefault reports whether a value is from a default tag, a "_defaults" or a part's declaration.
func (c *cursor) isDefault(value *tree.Node) bool {
	kind, _, _ := strings.Cut(c.path[0], ".")
	return !strings.HasPrefix(value.Write.Entry, kind+".") || value.Write.Entry == kind+"."+DefaultsKey
}

// entryPath is here, with the entry's own id in place of a "*".
func (c *cursor) entryPath(at *tree.Node) string {
	path := c.chargedPath(at)
	if c.everyEntry && c.entry != nil {
		c.spend(len(c.entry.path), at)
		return c.entry.path + strings.TrimPrefix(path, c.path[0])
	}
	return path
}

// removal notes that the key at flag drops a value.
func (c *cursor) removal(op string, was, flag *tree.Node) {
	if c.scripted || !c.spend(valueCost, flag) {
		return
	}
	path := c.entryPath(flag)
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
		c.m.changed(c.source, "change", c.chargedPath(&made.node))
	}
	if op == "" && !c.filling && !c.derived {
		contested, steps := contest(&made.node)
		if c.spend(slotCost*steps, &made.node) && contested {
			c.m.contests.add(c.chargedPath(&made.node), &made.node)
		}
	}
	return &made.node
}
