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

// maxScanned bounds the elements that one edit compares field by field.
const maxScanned = 1_000_000

// editor changes a copy of a list. A removed element is nil until the end, so places keep their meaning.
type editor struct {
	*cursor
	elem    *schema.Type
	beneath *tree.Node
	items   []*tree.Node
	places  map[string][]int // by matchKey
	scanned int
}

// edited applies operators, and keys that address an element as "drops.gold_coin.chance" does.
// It gives no op if the table held neither.
func (c *cursor) edited(elem *schema.Type, beneath, patch *tree.Node) (items []*tree.Node, op string) {
	if beneath == nil {
		beneath = &tree.Node{Kind: tree.List}
	}
	e := &editor{cursor: c, elem: elem, beneath: beneath, items: slices.Clone(beneath.Items)}
	var done []string
	for i, key := range patch.Keys {
		if !isOperator(key, listOperators) && e.address(key, patch.Items[i]) {
			done = []string{"update"}
		}
	}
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
			e.items = c.appended(elem, e.items, operands)
		} else {
			for _, one := range operands {
				e.edit(operator, one)
			}
		}
		if !slices.Contains(done, operator) {
			done = append(done, operator)
		}
	}
	return slices.DeleteFunc(e.items, func(item *tree.Node) bool { return item == nil }), strings.Join(done, ", ")
}

func (e *editor) address(key string, patch *tree.Node) bool {
	places := e.named(tree.NewString(key, patch.Pos))
	if place, err := strconv.Atoi(key); places == nil && err == nil && place >= 1 && place <= len(e.items) {
		places = []int{place - 1}
	}
	if places != nil {
		e.update(places[0], patch)
		return true
	}
	if !e.general() || diag.Nearest(key, listOperators) != "" {
		e.errorf(patch, "must be a list, or an edit such as { append = [...] }; the list holds no %q%s", key, e.advice(key, listOperators...))
	}
	return false
}

// edit removes or updates the elements that operand names.
func (e *editor) edit(operator string, operand *tree.Node) {
	name := operand.Identity()
	var places []int
	switch {
	case name != nil:
		places = e.named(name)
	case operator == "update":
		e.errorf(operand, `update needs tables with an "id" or "item" that says which to change`)
		return
	case operand.Kind == tree.Table:
		name, places = operand, e.like(operand)
	default:
		name, places = operand, e.named(operand)
	}
	for _, place := range places {
		if operator == "remove" {
			e.items[place] = nil
			continue
		}
		changes := operand.Copy(0)
		changes.Set(operand.Keys[slices.Index(operand.Items, name)], nil)
		e.update(place, changes)
	}
	// Another mod may have removed it first, so only a near miss or a lost update is worth a word.
	if places == nil && !e.general() && !e.isGone(name) {
		if advice := e.advice(name.Text); advice != "" || operator == "update" {
			e.report(diag.Warning, operand, "the list holds no %q to %s%s", name.Text, operator, advice)
		}
	}
}

// isGone reports whether a name is of an entry that was removed, and so dropped out of the list.
func (e *editor) isGone(name *tree.Node) bool {
	t := e.elem
	if t.Short != nil {
		t = t.Short.Type
	}
	_, status := e.m.find(t.Refs, name.Text, e.source)
	return status == Gone
}

func (e *editor) update(place int, patch *tree.Node) {
	if e.items[place] != nil {
		e.enter(e.beneath.StepName(place))
		e.items[place] = e.apply(e.elem, e.items[place], nil, patch)
		e.leave()
	}
}

func matchKey(prefix string, value *tree.Node) string {
	if value.Kind == tree.String {
		return "'" + tree.Fold(prefix+value.Text)
	}
	return value.JSON()
}

// meanings lists the match keys that a written value may stand for, the nearest first.
func (e *editor) meanings(written *tree.Node) []string {
	return []string{matchKey("", written), matchKey(e.source.Namespace+":", written), matchKey(tree.Base+":", written)}
}

// named returns the places of the elements that are this value, or have it as their identity or type.
func (e *editor) named(name *tree.Node) []int {
	if e.places == nil {
		e.places = map[string][]int{}
		for i, item := range e.beneath.Items {
			for _, own := range namesOf(item) {
				key := matchKey("", own)
				e.places[key] = append(e.places[key], i)
			}
		}
	}
	for _, key := range e.meanings(name) {
		if places := e.places[key]; places != nil {
			return places
		}
	}
	return nil
}

func namesOf(item *tree.Node) []*tree.Node {
	if item.Kind != tree.Table {
		return []*tree.Node{item}
	}
	return slices.DeleteFunc([]*tree.Node{item.Identity(), item.Get("type")}, func(n *tree.Node) bool { return n == nil })
}

// like returns the places of the tables that have all the fields of example.
func (e *editor) like(example *tree.Node) (places []int) {
	if e.scanned += len(e.items); e.scanned > maxScanned {
		e.errorf(example, `the edit is over the limit of %d comparisons; name the elements by an "id"`, maxScanned)
		return nil
	}
	meanings := make([][]string, len(example.Keys))
	for i, value := range example.Items {
		meanings[i] = e.meanings(value)
	}
	for place, item := range e.beneath.Items {
		alike := len(example.Keys) > 0
		for i := 0; alike && i < len(example.Keys); i++ {
			value := item.Field(example.Keys[i])
			alike = value != nil && slices.Contains(meanings[i], matchKey("", value))
		}
		if alike {
			places = append(places, place)
		}
	}
	return places
}

func (e *editor) advice(name string, others ...string) string {
	if name == "" || !e.budget().Allows(name, len(e.items)) {
		return ""
	}
	for _, item := range e.beneath.Items {
		for _, own := range namesOf(item) {
			others = append(others, strings.TrimPrefix(own.Text, tree.Base+":"))
		}
	}
	return diag.DidYouMean(name, others)
}
