package merge

import (
	"strconv"

	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

func (c *cursor) list(t *schema.Type, beneath, patch *tree.Node) *tree.Node {
	if !beneath.Is(tree.List) && patch.Kind == tree.Table && beneath != nil {
		c.errorf(patch, "there is no list beneath to edit, but %s", beneath.Kind)
		return beneath
	}
	errors, reporting := c.errors, c.reportChanges
	c.reportChanges = false // the list is one value, and one change
	items, op, ok := c.items(t, beneath, patch)
	c.reportChanges = reporting

	switch {
	case !ok || (c.errors > errors && (len(items) == 0 || (t.Length > 0 && len(items) != t.Length))):
		return beneath
	case t.Length > 0 && len(items) != t.Length:
		c.errorf(patch, "must be a list of exactly %d", t.Length)
		return beneath
	}
	result := c.written(tree.Node{Kind: tree.List, Items: items, Pos: patch.Pos}, beneath, op)
	if op == "" {
		c.linkTexts(result, beneath)
	}
	return result
}

func (c *cursor) items(t *schema.Type, beneath, patch *tree.Node) (items []*tree.Node, op string, ok bool) {
	switch {
	case patch.Kind == tree.List:
		return c.appended(t.Elem, nil, patch.Items), "", true
	case patch.Kind == tree.Table && len(patch.Keys) == 0: // Lua cannot tell an empty list from an empty table
		return nil, "", true
	case patch.Kind != tree.Table:
		c.errorf(patch, "must be a list; put it in square brackets: [%s]", patch.JSON())
		return nil, "", false
	}
	items, op = c.edited(t.Elem, beneath, patch)
	return items, op, op != ""
}

// linkTexts lets the texts of a list that is written anew cover those of the old one. Otherwise
// editing one line of a copied file would cost all its other lines their translations.
func (c *cursor) linkTexts(value, old *tree.Node) {
	switch {
	case value == old || !old.Is(value.Kind):
	case value.Kind == tree.Table:
		for i, key := range value.Keys {
			c.linkTexts(value.Items[i], old.Get(key))
		}
	case value.Kind == tree.List && len(old.Items) > 0:
		if !c.spend(4*visitCost*len(old.Items), value) {
			return
		}
		byName := make(map[string]*tree.Node, len(old.Items))
		for i, item := range old.Items {
			name := old.StepName(i)
			c.spend(len(name), value)
			byName[name] = item
		}
		for i, item := range value.Items {
			c.linkTexts(item, byName[value.StepName(i)])
		}
	case value.Write.Prose && value.Write.Entry == c.path[0] && value.Write.Beneath == nil:
		value.Write.Beneath = old
		if c.repeats(value.Text, old) {
			value.Write.Entry = old.Write.Entry
		}
	}
}

func (c *cursor) appended(t *schema.Type, items, more []*tree.Node) []*tree.Node {
	first := len(items) + 1
	for i, patch := range more {
		if c.account.refusal != nil {
			break
		}
		c.enter(strconv.Itoa(first + i))
		if item := c.element(t, patch); item != nil {
			items = append(items, item)
		}
		c.leave()
	}
	return items
}

// element checks a new list element. One with any bad field is left out whole: with that field's
// default it would do something that nobody wrote.
func (c *cursor) element(t *schema.Type, patch *tree.Node) *tree.Node {
	errors, drops, everyEntry := c.errors, c.drops, c.everyEntry
	c.everyEntry = false // a new element is the same in every entry, so there is nothing to pass over
	item := c.apply(t, nil, nil, patch)
	c.everyEntry = everyEntry
	if item == nil || c.errors > errors {
		return nil
	}
	if missing := missingField(t, item); missing != "" {
		if c.drops == drops {
			c.errorf(patch, "needs a %q", missing)
		}
		return nil
	}
	return item
}
