package merge

import (
	"strconv"
	"strings"

	"duskward/internal/data/diag"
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
	case patch.Kind == tree.Number || onlyKeys(patch, numberOperators):
		return c.number(anyNumber, beneath, patch)
	case patch.Kind == tree.List || onlyKeys(patch, listOperators):
		return c.list(anyList, beneath, patch)
	}
	return c.fields(schema.FreeForm, beneath, floor, patch)
}

func (c *cursor) table(t *schema.Type, beneath, floor, patch *tree.Node) *tree.Node {
	if patch.Kind != tree.Table {
		if t.Short == nil || (patch.Kind == tree.List) != (t.Short.Type.Kind == schema.List) {
			c.errorf(patch, "must be a table, such as { %s = ... }, not %s", exampleKey(t), patch.Kind)
			return beneath
		}
		patch = wrap(t.Short.Name, patch)
	}
	errors := c.errors
	result := c.fields(t, beneath, floor, patch)
	if beneath == nil && c.errors > errors && (len(patch.Keys) == 1 || missingField(t, result) != "") {
		return nil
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
	result := tree.NewTable(patch.Pos)
	if beneath != nil {
		result = beneath.Copy(len(patch.Keys))
		result.Pos = patch.Pos
	}
	spelling := spellings(beneath)
	for i, key := range patch.Keys {
		value := patch.Items[i]
		if c.steers(key) {
			continue
		}
		name, valueType := c.member(t, key, value, spelling)
		if valueType == nil {
			continue
		}
		c.enter(name)
		old := result.Get(name)
		merged := c.apply(valueType, old, floor.Get(name), value)
		c.leave()
		result.Set(name, merged)

		if f := t.Field(name); f != nil && f.Excludes != "" && merged != nil && merged != old &&
			merged.Write.Op == "" && patch.Field(f.Excludes) == nil {
			result.Set(f.Excludes, nil)
		}
	}
	return result
}

// steers reports whether a key was dealt with before its table's fields.
func (c *cursor) steers(key string) bool {
	if strings.HasPrefix(key, "_") {
		return tree.SameName(key, removeKey) || tree.SameName(key, replaceKey)
	}
	return len(c.path) == 1 && (key == "$schema" || (c.entry != nil && !c.everyEntry && tree.SameName(key, extendsKey)))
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
	advice := diag.DidYouMean(key, append(t.FieldNames(), extendsKey, removeKey, replaceKey))
	if tree.SameName(key, extendsKey) {
		advice = "; only an entry can extend another"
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

// spellings returns what finds a table's own spelling of a key, quickly for a table of any size.
func spellings(table *tree.Node) func(string) string {
	const worthAnIndex = 64
	if table == nil || len(table.Keys) < worthAnIndex {
		return table.Spelling
	}
	var folded map[string]string
	return func(key string) string {
		if table.Get(key) != nil {
			return key
		}
		if folded == nil {
			folded = make(map[string]string, len(table.Keys))
			for _, k := range table.Keys {
				folded[tree.Fold(k)] = k
			}
		}
		if k, ok := folded[tree.Fold(key)]; ok {
			return k
		}
		return key
	}
}
