package merge

import (
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// The base game's scripts read free-form values, which have no declaration. So what the base game wrote stands in
// for one: a mistake in a later layer is then reported at its own line, and not at a line of Lua.

const maxCustom = 1e6

var (
	customNumber = &schema.Type{Kind: schema.Number, Min: -maxCustom, Max: maxCustom}
	customAmount = &schema.Type{Kind: schema.Number, Max: maxCustom}
)

// model returns the base game's value that lies beneath, or nil if it wrote none there.
func (c *cursor) model(beneath *tree.Node) *tree.Node {
	if c.source.Order == 0 { // the base game itself
		return nil
	}
	// A table has no writer of its own, but its first key is its oldest.
	first := beneath
	for first.Is(tree.Table) && len(first.Items) > 0 {
		first = first.Items[0]
	}
	isTable := first != beneath
	for ; first != nil && first.Write != nil && c.spend(visitCost, first); first = first.Write.Beneath {
		if source := first.Write.Source; source != nil && !source.IsMod() {
			if isTable {
				return beneath
			}
			return first
		}
	}
	return nil
}

// modelled merges a value as one of its model's type. False switches off anything but a number.
func (c *cursor) modelled(model, beneath, floor, patch *tree.Node) *tree.Node {
	switch {
	case model.Kind == tree.Number:
		return c.number(numberLike(model), beneath, patch)
	case model.Kind == tree.Bool || (patch.Kind == tree.Bool && !patch.Bool):
		return c.scalar(anyBool, beneath, patch)
	case model.Kind == tree.String:
		return c.scalar(anyText, beneath, patch)
	case model.Kind == tree.List:
		return c.list(listLike(model), beneath, patch)
	case patch.Kind != tree.Table:
		c.errorf(patch, "must be a table, such as { %s = ... }, or false, not %s", model.Keys[0], patch.Kind)
		return beneath
	}
	if !c.source.IsMod() { // a mod's new keys are its own
		c.warnOfSlips(model, patch)
	}
	return c.freeForm(beneath, floor, patch)
}

func numberLike(model *tree.Node) *schema.Type {
	if model.Number > 0 {
		return customAmount
	}
	return customNumber
}

func listLike(model *tree.Node) *schema.Type {
	if len(model.Items) == 0 || slices.ContainsFunc(model.Items, func(item *tree.Node) bool { return item.Kind != tree.Number }) {
		return anyList
	}
	elem := customAmount
	if slices.ContainsFunc(model.Items, func(item *tree.Node) bool { return item.Number < 0 }) {
		elem = customNumber
	}
	return &schema.Type{Kind: schema.List, Elem: elem}
}

// warnOfSlips reports each new key that is nearly one which the patch leaves out.
func (c *cursor) warnOfSlips(model, patch *tree.Node) {
	for i, key := range patch.Keys {
		if model.Field(key) != nil || isFlag(key) || !c.budget().Allows(key, len(model.Keys)) {
			continue
		}
		if meant := diag.Nearest(key, model.Keys); meant != "" && patch.Field(meant) == nil {
			c.report(diag.Warning, patch.Items[i], "the base game has no %q here; did you mean %q?", key, meant)
		}
	}
}
