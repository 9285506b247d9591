package merge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// listOperators are done in this order, so that a remove and an append swap an element.
var listOperators = []string{"remove", "update", "append"}

// editor changes a copy of a list. A removed element is nil until the end, so places keep their meaning.
type editor struct {
	*cursor
	elem    *schema.Type
	beneath *tree.Node
	items   []*tree.Node
	places  map[string][]int // by matchKey
	// earlier reads the list that a lower layer left.
	earlier *editor
}

// edited applies operators, and keys that address an element as "drops.gold_coin.chance" does.
// It gives no op if the table held neither.
func (c *cursor) edited(elem *schema.Type, beneath, patch *tree.Node) (items []*tree.Node, op string) {
	if beneath == nil {
		beneath = &tree.Node{Kind: tree.List}
	}
	if !c.spend(slotCost*len(beneath.Items), patch) {
		return nil, ""
	}
	e := &editor{cursor: c, elem: elem, beneath: beneath, items: slices.Clone(beneath.Items)}
	var done []string
	if every := patch.Get(everyKey); every != nil && e.everyElement(every) {
		done = []string{"update"}
	}
	for i, key := range patch.Keys {
		if key != everyKey && !isOperator(key, listOperators) && e.address(key, patch.Items[i]) {
			done = []string{"update"}
		}
	}
	for _, operator := range listOperators {
		operand := patch.Field(operator)
		if operand == nil || operand.Kind == tree.Null {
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

// everyElement applies a "*" to the elements beneath, and reports whether there are any.
func (e *editor) everyElement(patch *tree.Node) bool {
	e.reach(patch, lacksMembers, len(e.items) > 0)
	before := e.everyEntry
	e.everyEntry = true
	for place := range e.items {
		e.update(place, patch)
	}
	e.everyEntry = before
	return len(e.items) > 0
}

func (e *editor) address(key string, patch *tree.Node) bool {
	name := tree.NewString(key, patch.Pos)
	places := e.named(name)
	if place, err := strconv.Atoi(key); places == nil && err == nil && place >= 1 && place <= len(e.items) {
		places = []int{place - 1}
	}
	if places == nil && (!e.general() || diag.Nearest(key, listOperators) != "") {
		e.errorf(patch, "must be a list, or an edit such as { append = [...] }; the list holds no %q%s",
			key, e.advice(key, listOperators...))
	} else if e.general() {
		e.reach(patch, lacksElement, places != nil || e.isGone(name))
	}
	if places != nil {
		e.update(places[0], patch)
	}
	return places != nil
}

// edit removes or updates the elements that operand names.
func (e *editor) edit(operator string, operand *tree.Node) {
	name := operand.Identity()
	if name == nil && operator == "update" {
		e.errorf(operand, `update needs tables with an "id" or "item" that says which to change`)
		return
	}
	name = cmp.Or(name, operand)
	places := e.matching(name)
	for _, place := range places {
		switch {
		case !e.spend(slotCost, operand):
			return
		case operator == "remove":
			e.items[place] = nil
		default:
			changes := operand.Copy(0)
			changes.Set(operand.Keys[slices.Index(operand.Items, name)], nil)
			e.update(place, changes)
		}
	}
	found := places != nil || e.isGone(name) || (operator == "remove" && e.onceHeld(name))
	if e.general() {
		e.reach(operand, lacksElement, found)
	} else if !found {
		e.report(diag.Warning, operand, "the list holds no %s to %s%s", name.JSON(), operator, e.advice(name.Text))
	}
}

func (e *editor) matching(name *tree.Node) []int {
	if name.Kind == tree.Table {
		return e.like(name)
	}
	return e.named(name)
}

// onceHeld reports whether a lower layer's list had the element: two mods may well remove the same one.
func (e *editor) onceHeld(name *tree.Node) bool {
	for e.beneath.Write != nil && e.beneath.Write.Beneath.Is(tree.List) && e.spend(visitCost, name) {
		if e.earlier == nil {
			e.earlier = &editor{cursor: e.cursor, beneath: e.beneath.Write.Beneath}
		}
		e = e.earlier
		if e.matching(name) != nil {
			return true
		}
	}
	return false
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

// matchKey returns the form in which a value is compared. It is charged for at the edit that asks.
func (e *editor) matchKey(prefix string, value, at *tree.Node) (key string) {
	switch {
	case e.account.refusal != nil:
	case value.Kind == tree.String:
		key = "'" + tree.Fold(prefix+value.Text)
		e.spend(2*visitCost+len(value.Text), at)
	default:
		key = value.JSON()
		e.spend(2*visitCost*value.Count()+len(key), at)
	}
	return key
}

// meanings lists the match keys that a written value may stand for, the nearest first.
func (e *editor) meanings(written *tree.Node) []string {
	keys := make([]string, 0, 3)
	for _, prefix := range []string{"", e.source.Namespace + ":", tree.Base + ":"} {
		keys = append(keys, e.matchKey(prefix, written, written))
	}
	return keys
}

// named returns the places of the elements that are this value, or have it as their identity or type.
func (e *editor) named(name *tree.Node) []int {
	if e.places == nil {
		e.places = map[string][]int{}
		e.spend(visitCost*len(e.beneath.Items), name)
		for i, item := range e.beneath.Items {
			for _, own := range namesOf(item) {
				key := e.matchKey("", own, name)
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
	if !e.spend((visitCost+keyBytes(example))*len(e.beneath.Items), example) {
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
			alike = value != nil && slices.Contains(meanings[i], e.matchKey("", value, example))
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
