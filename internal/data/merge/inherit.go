package merge

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/data/tree"
)

// MaxAncestors bounds a chain of extends, each link of which may copy all that it inherits.
const MaxAncestors = 1000

// inherited returns an entry as all layers have left it, before ["*"].
func (m *Result) inherited(e *entry) *tree.Node {
	var chain []*entry
	for link := e; link != nil && !link.visited; link = link.parent {
		link.visited, link.resolving = true, true
		m.findParent(link)
		chain = append(chain, link)
	}
	for _, link := range slices.Backward(chain) {
		link.floor = m.floor(link)
		if m.isStaged(link) {
			m.applyAroundScripts(link)
		} else {
			link.inherited = m.applyWrites(link, link.floor, link.writes, nil)
		}
		link.resolving = false
	}
	return e.inherited
}

// findParent follows the last usable extends. That of a data script counts only as the script makes the entry.
func (m *Result) findParent(e *entry) {
	for _, w := range slices.Backward(e.writes) {
		if w.source.Phase != tree.Scripts && m.takeParent(e, w) {
			return
		}
	}
}

// takeParent reports whether a write settles what an entry extends.
func (m *Result) takeParent(e *entry, w write) bool {
	name := w.node.Field(extendsKey)
	if name == nil || name.Kind == tree.Null {
		return false
	}
	cursor := m.cursor(w.source, e.path+"."+extendsKey)
	switch {
	case name.Kind != tree.String:
		cursor.errorf(name, "must be the id of an entry, in quotes")
		return false
	case name.Text == "":
		return true
	case e.of.typeOf(e) != e.of.Type:
		cursor.errorf(name, "a built-in part cannot extend another; take this line out")
		return false
	}
	parent, status := m.findParentNamed(e, name.Text, w.source)
	switch {
	case status == Unknown:
		cursor.refuseReference([]string{e.of.Name}, name.Text, name)
	case parent == nil:
	case parent == e:
		cursor.errorf(name, "an entry cannot extend itself; to change it, leave extends out")
	case parent.resolving:
		cursor.errorf(name, "%s and %s inherit from each other; take one extends out", e.id, parent.id)
	case parent.madeByScript() && (!parent.isMade || !e.madeByScript()):
		cursor.errorf(name, "a data script makes %s later than this; only a data.set after that one can extend it", parent.id)
	default:
		e.parent, e.extends = parent, write{source: w.source, node: name}
		return true
	}
	return false
}

func (m *Result) findParentNamed(e *entry, name string, source *tree.Source) (*entry, Status) {
	parent, status := m.find([]string{e.of.Name}, name, source)
	if parent == e && !strings.Contains(name, ":") { // ["my_mod:slime"] extends = "slime"
		parent = cmp.Or(e.of.find(tree.Base+":"+name), e)
	}
	return parent, status
}

// floor returns what an entry has where it says nothing.
func (m *Result) floor(e *entry) *tree.Node {
	if e.parent != nil && e.parent.ancestors == MaxAncestors {
		m.cursor(e.extends.source, e.path+"."+extendsKey).errorf(e.extends.node,
			"the chain of extends is over the limit of %d entries; extend one nearer to its start", MaxAncestors)
		e.parent = nil
	}
	t, floor := e.of.typeOf(e), m.sharedDefaults(e.of)
	e.hasDrops = e.of.defaultsHaveDrops
	if t != e.of.Type {
		floor = t.Defaults
	} else if e.parent != nil {
		floor = e.parent.inherited
		if e.madeByScript() {
			floor = m.staged(e.parent)
		}
		e.ancestors, e.hasDrops = e.parent.ancestors+1, e.parent.hasDrops
	}
	defaults := e.of.modDefaults[e.maker.Namespace]
	if more := e.of.scriptDefaults[e.maker.Namespace]; more != nil && e.madeByScript() {
		defaults = slices.Concat(defaults, more)
	}
	if defaults == nil || !m.account(e.maker).spend(e.ancestors, defaults[0].node) {
		return floor
	}
	// The mod's defaults are already in any ancestor that it made. Applied again, a mul would count twice.
	for ancestor := e.parent; ancestor != nil && defaults != nil; ancestor = ancestor.parent {
		if ancestor.maker.Namespace == e.maker.Namespace {
			defaults = nil
		}
	}
	for _, w := range defaults {
		cursor := m.cursor(w.source, e.of.Name+"."+DefaultsKey)
		cursor.filling = true
		floor = cursor.apply(t, floor, floor, w.node)
		e.hasDrops = e.hasDrops || cursor.drops > 0
	}
	return floor
}

// applyWrites lays writes over a value of an entry. Given a spare account, as it is after the merge,
// it leaves the Result and the entry as they are.
func (m *Result) applyWrites(e *entry, value *tree.Node, writes []write, spare *account) *tree.Node {
	t := e.of.typeOf(e)
	for _, w := range writes {
		cursor := m.cursor(w.source, e.path)
		cursor.entry, cursor.reportChanges = e, w.source.Namespace != e.maker.Namespace
		if spare != nil {
			cursor.silence(spare)
		}
		if !cursor.spend(visitCost, w.node) {
			continue
		}
		if e.of.Shape == Loose && value == e.floor && e.parent == nil && (w.node.Kind != tree.Table || isOperation(w.node)) {
			value = nil // _defaults are for tables, so a plain value has nothing beneath it
		}
		switch patch := withoutFlags(w.node); {
		case e.of.Shape == Entries:
			value = cursor.fields(t, value, e.floor, patch)
		case patch.Kind != tree.Table || len(patch.Keys) > 0 || value == nil:
			value = cursor.apply(t, value, e.floor, patch)
		}
		if cursor.drops > 0 && spare == nil {
			e.hasDrops = true
		}
	}
	return value
}
