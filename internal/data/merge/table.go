package merge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

var (
	anyNumber = &schema.Type{Kind: schema.Number, Min: -maxExact, Max: maxExact}
	anyList   = &schema.Type{Kind: schema.List, Elem: schema.FreeForm}
	anyText   = &schema.Type{Kind: schema.Prose}
	anyBool   = &schema.Type{Kind: schema.Bool}
)

// maxExact is the largest whole number that a float64 holds exactly.
const maxExact = 1 << 53

// freeForm merges a value that has no declaration, by what it looks like.
func (c *cursor) freeForm(beneath, floor, patch *tree.Node) *tree.Node {
	switch {
	case patch.Kind == tree.Bool:
		return c.scalar(anyBool, beneath, patch)
	case patch.Kind == tree.String:
		return c.scalar(anyText, beneath, patch)
	case patch.Kind == tree.Number || onlyKeys(patch, numberOperators) || (beneath.Is(tree.Number) && hasOperator(patch)):
		return c.number(anyNumber, beneath, patch)
	case patch.Kind == tree.List || onlyKeys(patch, listOperators) || (beneath.Is(tree.List) && len(patch.Keys) > 0):
		return c.list(anyList, beneath, patch)
	}
	return c.fieldsOrNothing(schema.FreeForm, beneath, floor, patch)
}

// hasOperator reports whether a table looks like a change to a number, if a misspelled one.
func hasOperator(patch *tree.Node) bool {
	return slices.ContainsFunc(patch.Keys, func(key string) bool { return diag.Nearest(key, numberOperators) != "" })
}

func (c *cursor) table(t *schema.Type, beneath, floor, patch *tree.Node) *tree.Node {
	if patch.Kind != tree.Table {
		if t.Short == nil || (patch.Kind == tree.List) != (t.Short.Type.Kind == schema.List) {
			c.errorf(patch, "must be a table, such as { %s = ... }, not %s", exampleKey(t), patch.Kind)
			return beneath
		}
		patch = wrap(t.Short.Name, patch)
	}
	errors, drops := c.errors, c.drops
	result := c.fieldsOrNothing(t, beneath, floor, patch)
	if result == beneath {
		return beneath
	}
	if missing := missingField(t, result); missing != "" && len(c.path) > 1 {
		if c.errors == errors && c.drops == drops {
			c.errorf(patch, "needs a %q", missing)
		}
		return beneath
	}
	return result
}

// fieldsOrNothing makes no table out of mistakes alone: one that is there at all may mean
// something, as an enemy's spawn does.
func (c *cursor) fieldsOrNothing(t *schema.Type, beneath, floor, patch *tree.Node) *tree.Node {
	writes, mistakes := c.writes, c.errors+c.unknowns
	result := c.fields(t, beneath, floor, patch)
	if !beneath.Is(tree.Table) && c.writes == writes && c.errors+c.unknowns > mistakes {
		return beneath
	}
	return result
}

func exampleKey(t *schema.Type) string {
	if len(t.Fields) > 0 {
		return t.Fields[0].Name
	}
	return "name"
}

func wrap(key string, value *tree.Node) *tree.Node {
	table := tree.NewTable(value.Pos)
	table.Set(key, value)
	return table
}

// fields merges each key of a table patch.
func (c *cursor) fields(t *schema.Type, beneath, floor, patch *tree.Node) *tree.Node {
	if !beneath.Is(tree.Table) {
		beneath = t.Defaults
	}
	if !c.spend(valueCost+copyCost(beneath)+visitCost*len(patch.Keys)+keyBytes(patch), patch) {
		return beneath
	}
	every := patch.Get(everyKey)
	// In a mod's own table "*" may be a name, unless what it holds makes sense only as a change.
	if t.Kind != schema.Map && (t.Kind != schema.Any || every == nil || beneath.Get(everyKey) != nil || !c.onlyChanges(every)) {
		every = nil
	}
	result := tree.NewTable(patch.Pos)
	if beneath != nil {
		result = beneath.Copy(len(patch.Keys))
		result.Pos = patch.Pos
	}
	spelling := result.Spelling
	if t.Kind == schema.Any { // a mod's own table may have both "a" and "A"
		spelling = beneath.Spelling
	}
	var respelled map[string]*tree.Node
	for i, key := range patch.Keys {
		value := patch.Items[i]
		if c.steers(key) || (every != nil && key == everyKey) {
			continue
		}
		name, valueType := c.member(t, key, value, spelling)
		if valueType == nil {
			continue
		}
		if name != key {
			if other := cmp.Or(respelled[name], patch.Get(name)); other != nil {
				c.report(diag.Warning, value, twiceFormat, name, other.Pos.Line)
			}
			if respelled == nil {
				respelled = map[string]*tree.Node{}
			}
			respelled[name] = value
		}
		c.field(t.Field(name), name, valueType, result, floor, patch, value)
	}
	result.Compact()
	if every != nil {
		c.everyMember(cmp.Or(t.Elem, t), result, floor, every)
	}
	return result
}

const twiceFormat = "%q is also written on line %d, spelled another way; keep one of them"

// field merges one value of patch into result. f is nil unless the table is a Struct.
func (c *cursor) field(f *schema.Field, name string, t *schema.Type, result, floor, patch, value *tree.Node) {
	var rival *tree.Node
	if f != nil && f.Excludes != "" && patch.Field(f.Excludes) == nil {
		rival = result.Get(f.Excludes)
	}
	if rival != nil && c.filling && !c.isDefault(rival) {
		return
	}
	c.enter(name)
	old := result.Get(name)
	merged := c.apply(t, old, floor.Get(name), value)
	c.leave()
	result.Put(name, merged)

	if rival != nil && merged != nil && merged != old && (merged.Write == nil || merged.Write.Op == "") {
		c.enter(f.Excludes)
		c.removal("replaced by "+name, rival, value)
		c.leave()
		result.Put(f.Excludes, nil)
	}
}

// everyMember applies a "*" within a table to the members that it has so far.
func (c *cursor) everyMember(t *schema.Type, table, floor, patch *tree.Node) {
	c.reach(patch, lacksMembers, len(table.Keys) > 0)
	before := c.everyEntry
	c.everyEntry = true
	for i, key := range table.Keys {
		c.enter(key)
		table.Items[i] = c.apply(t, table.Items[i], floor.Get(key), patch)
		c.leave()
	}
	c.everyEntry = before
	table.Compact()
}

// steers reports whether a key was dealt with before its table's fields.
func (c *cursor) steers(key string) bool {
	return isFlag(key) || len(c.path) == 1 && (key == "$schema" || (c.entry != nil && !c.everyEntry && tree.SameName(key, extendsKey)))
}

// member returns the name and type under which a key is kept, or a nil type if it is not.
func (c *cursor) member(t *schema.Type, key string, value *tree.Node, spelling func(string) string) (string, *schema.Type) {
	switch {
	case t.Kind == schema.Any:
		return spelling(key), t
	case t.Kind == schema.Struct:
		if f := t.Field(key); f != nil {
			return f.Name, f.Type
		}
		c.unknownField(t, key, value)
	case key == "":
		c.errorf(value, "a name cannot be empty")
	case t.Keys == "":
		return spelling(key), t.Elem
	case t.Keys == "hours":
		if hour, err := strconv.Atoi(key); err == nil && hour >= 0 && hour <= 23 {
			return strconv.Itoa(hour), t.Elem
		}
		c.errorf(value, "%q is not an hour; write a whole number from 0 to 23", key)
	default:
		if id, ok := c.reference([]string{t.Keys}, key, value); ok && id != "" {
			return id, t.Elem
		}
	}
	return "", nil
}

func (c *cursor) unknownField(t *schema.Type, key string, value *tree.Node) {
	c.unknowns++
	if !c.budget().Allows(key, len(t.Fields)+1) {
		c.report(diag.Warning, value, "unknown field %q", key)
		return
	}
	advice := diag.DidYouMean(key, append(t.FieldNames(), extendsKey, RemoveKey, ReplaceKey))
	if tree.SameName(key, extendsKey) {
		advice = "; only an entry can extend another"
	} else if key == everyKey || tree.SameName(key, DefaultsKey) {
		advice = "; only a file of entries, such as enemies, has one"
	}
	if space := parse.OddSpace(key); space != "" {
		advice = "; it holds " + space
	}
	for _, f := range t.Fields {
		if inner := f.Type.Field(key); advice == "" && inner != nil {
			advice = `; did you mean "` + f.Name + "." + inner.Name + `"?`
		}
	}
	if advice == "" {
		advice = "; the fields are " + strings.Join(t.FieldNames(), ", ")
		if len(t.Fields) == 0 {
			advice = "; there are no fields here"
		}
	}
	c.report(diag.Warning, value, "unknown field %q%s", key, advice)
}
