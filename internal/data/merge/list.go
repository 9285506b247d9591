package merge

import (
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// listOperators are done in this order, so that a remove and an append swap an element.
var listOperators = []string{"remove", "update", "append"}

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
	return c.written(tree.Node{Kind: tree.List, Items: items, Pos: patch.Pos}, beneath, op)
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
	list := &tree.Node{Kind: tree.List}
	if beneath != nil {
		list = beneath.Copy(0)
	}
	if !onlyKeys(patch, listOperators) {
		return c.addressed(t.Elem, list, patch)
	}
	var done []string
	for _, operator := range listOperators {
		operand := patch.Field(operator)
		if operand == nil {
			continue
		}
		operands := operand.Items
		if operand.Kind != tree.List {
			operands = []*tree.Node{operand}
		}
		if operator == "append" {
			list.Items = c.appended(t.Elem, list.Items, operands)
		} else {
			for _, one := range operands {
				c.edit(t.Elem, list, operator, one)
			}
		}
		done = append(done, operator)
	}
	return list.Items, strings.Join(done, ", "), true
}

func (c *cursor) appended(t *schema.Type, items, more []*tree.Node) []*tree.Node {
	for _, patch := range more {
		c.enter(strconv.Itoa(len(items) + 1))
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
	errors, drops := c.errors, c.drops
	item := c.apply(t, nil, nil, patch)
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

// edit removes or updates the elements that operand names.
func (c *cursor) edit(t *schema.Type, list *tree.Node, operator string, operand *tree.Node) {
	if operator == "update" && operand.Identity() == nil {
		c.errorf(operand, `update needs tables with an "id" or "item" that says which to change`)
		return
	}
	matches, found := c.matcher(operand), false
	for i := 0; i < len(list.Items); i++ {
		if !matches(list.Items[i]) {
			continue
		}
		found = true
		var updated *tree.Node
		if operator == "update" {
			c.enter(list.StepName(i))
			updated = c.apply(t, list.Items[i], nil, operand)
			c.leave()
		}
		if list.Items[i] = updated; updated == nil {
			list.Items = slices.Delete(list.Items, i, i+1)
			i--
		}
	}
	// Another mod may have removed it first, so only a near miss or a lost update is worth a word.
	if name := nameOf(operand); !found && !c.everyEntry {
		advice := diag.DidYouMean(name, elementNames(list))
		if advice != "" || operator == "update" {
			c.report(diag.Warning, operand, "the list holds no %q to %s%s", name, operator, advice)
		}
	}
}

func nameOf(element *tree.Node) string {
	if id := element.Identity(); id != nil {
		return id.Text
	}
	return element.Text
}

func elementNames(list *tree.Node) []string {
	var names []string
	for _, item := range list.Items {
		names = append(names, strings.TrimPrefix(nameOf(item), tree.Base+":"))
	}
	return names
}

// matcher returns the test for the elements that operand names: by identity, else by the fields given.
func (c *cursor) matcher(operand *tree.Node) func(*tree.Node) bool {
	same := func(written, kept *tree.Node) bool {
		if !written.Is(tree.String) || !kept.Is(tree.String) {
			return tree.Equal(written, kept)
		}
		return slices.ContainsFunc([]string{"", c.source.Namespace + ":", tree.Base + ":"}, func(prefix string) bool {
			return tree.SameName(prefix+written.Text, kept.Text)
		})
	}
	if id := operand.Identity(); id != nil {
		operand = id
	}
	return func(item *tree.Node) bool {
		switch {
		case item.Kind != tree.Table:
			return same(operand, item)
		case operand.Kind != tree.Table:
			return same(operand, item.Identity()) || same(operand, item.Get("type"))
		}
		for i, key := range operand.Keys {
			if !same(operand.Items[i], item.Field(key)) {
				return false
			}
		}
		return true
	}
}

// addressed changes elements that a path names, as "drops.gold_coin.chance" does.
func (c *cursor) addressed(t *schema.Type, list, patch *tree.Node) (items []*tree.Node, op string, ok bool) {
	for i, key := range patch.Keys {
		at := list.Position(key)
		if at < 0 {
			c.errorf(patch.Items[i], "must be a list, or an edit such as { append = [...] }; the list holds no %q%s",
				key, diag.DidYouMean(key, append(elementNames(list), listOperators...)))
			return nil, "", false
		}
		c.enter(list.StepName(at))
		if list.Items[at] = c.apply(t, list.Items[at], nil, patch.Items[i]); list.Items[at] == nil {
			list.Items = slices.Delete(list.Items, at, at+1)
		}
		c.leave()
	}
	return list.Items, "update", true
}
