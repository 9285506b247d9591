package merge

import (
	"slices"
	"strings"

	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// partDeclaration is a part's parameters, and their defaults.
type partDeclaration struct {
	params   *schema.Type
	defaults *tree.Node
}

// part merges a table whose "type" chooses its other fields. When the type changes, the
// parameters that were written and that the new type has too are kept.
func (c *cursor) part(t *schema.Type, beneath, floor, patch *tree.Node) *tree.Node {
	switch patch.Kind {
	case tree.Table:
	case tree.String:
		patch = wrap("type", patch)
	default:
		c.errorf(patch, `must be a table, such as { type = "..." }, not %s`, patch.Kind)
		return beneath
	}
	errors, drops := c.errors, c.drops
	name := c.partName(t, beneath.Get("type"), patch.Field("type"))
	if c.everyEntry {
		c.reach(patch, lacksType, name != nil || c.errors > errors || c.drops > drops || (c.entry != nil && c.entry.hasDrops))
	}
	if name == nil {
		if c.errors == errors && c.drops == drops && !c.everyEntry && (c.entry == nil || !c.entry.hasDrops) {
			c.errorf(patch, `needs a "type" from %s`, t.Family)
		}
		return beneath
	}

	declared := c.m.declaration(t.Family, name.Text)
	if !c.spend(valueCost+2*copyCost(declared.defaults), patch) {
		return beneath
	}
	start := wrap("type", name)
	for _, f := range declared.params.Fields {
		value := beneath.Get(f.Name)
		if value == nil || !c.fits(f.Type, value, patch, t.Family) {
			value = declared.defaults.Get(f.Name)
		}
		start.Set(f.Name, value)
	}
	params := patch.Copy(0)
	params.Set(patch.Spelling("type"), nil)
	if c.general() && (patch.Field("type") == nil || name == beneath.Get("type")) {
		c.dropOthersParams(t.Family, declared, params)
	}
	result := c.fields(declared.params, start, floor, params)
	if missing := missingField(declared.params, result); missing != "" {
		if c.errors == errors && c.drops == drops {
			c.errorf(patch, "%q needs a %q", name.Text, missing)
		}
		return beneath
	}
	return result
}

// dropOthersParams lets a write for many entries name parameters that only some of their types have.
func (c *cursor) dropOthersParams(family string, declared *partDeclaration, params *tree.Node) {
	parts := c.m.kinds[family]
	for i, key := range params.Keys {
		value := params.Items[i]
		has := func(e *entry) bool {
			return c.spend(slotCost+len(key), value) && c.m.declaration(family, e.id).params.Field(key) != nil
		}
		if declared.params.Field(key) != nil {
			c.reach(value, lacksParameter, true)
		} else if slices.ContainsFunc(parts.entries, has) {
			c.reach(value, lacksParameter, false)
			params.Put(key, nil)
		}
	}
	params.Compact()
}

// fits reports whether a parameter written for one type of part can be kept for another.
func (c *cursor) fits(t *schema.Type, value, patch *tree.Node, family string) bool {
	if !c.spend(visitCost+len(value.Text), patch) {
		return false
	}
	if value.Write != nil && (value.Write.Source == schema.DefaultSource || strings.HasPrefix(value.Write.Entry, family+".")) {
		return false
	}
	switch t.Kind {
	case schema.Number, schema.Whole:
		return value.Kind == tree.Number && value.Number >= t.Min && value.Number <= t.Max
	case schema.Bool:
		return value.Kind == tree.Bool
	case schema.Any:
		return true
	case schema.List:
		misfit := func(item *tree.Node) bool { return !c.fits(t.Elem, item, patch, family) }
		return value.Kind == tree.List && !slices.ContainsFunc(value.Items, misfit)
	case schema.Struct, schema.Map, schema.Choice:
		return value.Kind == tree.Table
	}
	trial := c.m.cursor(c.source, family)
	trial.silence(c.account)
	text, ok := trial.text(t, value)
	return value.Kind == tree.String && ok && text == value.Text
}

func (c *cursor) partName(t *schema.Type, beneath, patch *tree.Node) *tree.Node {
	if patch == nil || (c.filling && beneath != nil && !c.isDefault(beneath)) {
		return beneath
	}
	c.enter("type")
	defer c.leave()
	if patch.Kind != tree.String {
		c.errorf(patch, "must be a name in quotes, not %s", patch.Kind)
		return beneath
	}
	id, ok := c.reference([]string{t.Family}, patch.Text, patch)
	if !ok || id == "" {
		return beneath
	}
	return c.written(tree.Node{Kind: tree.String, Text: strings.TrimPrefix(id, tree.Base+":"), Pos: patch.Pos}, beneath, "")
}

func (m *Result) declaration(family, name string) *partDeclaration {
	c := m.kinds[family]
	e, _ := m.find([]string{family}, name, schema.DefaultSource)
	if e.part != nil {
		return e.part
	}
	declared := &partDeclaration{params: c.typeOf(e), defaults: m.final(c, e)}
	if declared.params == c.Type {
		declared.defaults = declared.defaults.Copy(0)
		declared.defaults.Set(declared.defaults.Spelling("type"), nil)
		declared.params = schema.Like(declared.defaults)
	}
	e.part = declared
	return declared
}
