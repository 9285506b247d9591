// Package tree is the one shape that TOML, YAML and JSON are parsed and merged into.
// Every value knows the file and line that wrote it, and the value that it covered.
package tree

import (
	"maps"
	"slices"
	"strings"

	"duskward/internal/data/diag"
)

// Kind is the type of a Node.
type Kind uint8

// The kinds.
const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Table
)

func (k Kind) String() string {
	return [...]string{"nothing", "true or false", "a number", "text", "a list", "a table"}[k]
}

// Node is one value. It is never changed once its maker has handed it on, so trees share nodes
// freely, across goroutines too. The reading methods accept a nil Node.
type Node struct {
	Kind Kind
	Bool bool
	// Bare marks an unquoted YAML scalar: whatever its Kind, it may be read as Text.
	Bare bool
	// Anchored marks bare text from which YAML took a leading "&word" as an anchor that nothing uses.
	Anchored bool
	// Repeated marks a value that a YAML alias repeats. What is in it is shared with the original.
	Repeated bool
	// Derived marks a value that a data script wrote over one that it had read. Like an edit, it conflicts with no other.
	Derived bool
	Number  float64
	// Text is the string, or for other scalars the spelling in the file.
	Text string
	// Comment is what followed a bare scalar from its "#" on, which the writer may have meant as text.
	Comment string
	// Keys names the Items of a table, in the order of writing.
	Keys  []string
	Items []*Node
	Pos   diag.Pos
	// Write is set on merged values.
	Write *Write

	index *index // of a large table
}

// index gives the place of each key, and of each folded key that differs from its own.
type index struct{ exact, folded map[string]int }

func (x *index) add(key string, place int) {
	x.exact[key] = place
	if folded := Fold(key); folded != key {
		x.folded[folded] = place
	}
}

// Write says how a merged value came about.
type Write struct {
	Source *Source
	// Entry is the path of the entry that it was written for, which for an inherited value
	// is not the entry that holds it.
	Entry string
	// Op is empty for a plain value, else what was done, such as "mul 1.5".
	Op      string
	Beneath *Node
	// Words is the phrase of a locale that a translated text was taken from.
	Words *Node
	// Whole marks a number to be rounded, and Prose a text to be translated, once all layers have spoken.
	Whole, Prose bool
}

// A table is worth a map from indexFrom keys, or if one is longer than longKey, and so slow to fold.
const (
	indexFrom = 32
	longKey   = 64
)

// Indexed reports whether a table keeps a map of its keys, which makes it dearer to copy.
func (n *Node) Indexed() bool { return n.index != nil }

// NewTable returns an empty table.
func NewTable(pos diag.Pos) *Node { return &Node{Kind: Table, Pos: pos} }

// NewString returns a string.
func NewString(text string, pos diag.Pos) *Node { return &Node{Kind: String, Text: text, Pos: pos} }

// Is reports whether n exists and has the given kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// IsTrue reports whether n is the value true.
func (n *Node) IsTrue() bool { return n.Is(Bool) && n.Bool }

// Str returns the text of a scalar, or "".
func (n *Node) Str() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// Typed returns a scalar's text as its writer most likely meant it. Nobody starts a comment
// as "#1", so that is kept; "# note" may be either.
func (n *Node) Typed() string {
	if n.Comment == "" || strings.HasPrefix(n.Comment, "# ") {
		return n.Text
	}
	return strings.TrimSpace(n.Text + " " + n.Comment)
}

// Get returns a table's value under exactly this key, or nil.
func (n *Node) Get(key string) *Node {
	if i := n.find(key); i >= 0 {
		return n.Items[i]
	}
	return nil
}

// Field is Get that ignores letter case and inner underscores.
func (n *Node) Field(name string) *Node { return n.Get(n.Spelling(name)) }

// Spelling returns the table's own spelling of a key, or name if it has no such key.
func (n *Node) Spelling(name string) string {
	if !n.Is(Table) || n.find(name) >= 0 {
		return name
	}
	if n.index != nil {
		folded := Fold(name)
		if i, ok := n.index.folded[folded]; ok {
			return n.Keys[i]
		} else if n.find(folded) >= 0 {
			return folded
		}
		return name
	}
	for _, key := range n.Keys {
		if SameName(key, name) {
			return key
		}
	}
	return name
}

func (n *Node) find(key string) int {
	switch {
	case n == nil:
		return -1
	case n.index == nil:
		return slices.Index(n.Keys, key)
	}
	if i, ok := n.index.exact[key]; ok {
		return i
	}
	return -1
}

// Set puts a value in a table that is still being made. A nil value deletes the key.
func (n *Node) Set(key string, value *Node) {
	i := n.find(key)
	switch {
	case i >= 0 && value != nil:
		n.Items[i] = value
	case i >= 0:
		n.Keys, n.Items = slices.Delete(n.Keys, i, i+1), slices.Delete(n.Items, i, i+1)
		n.reindex()
	case value != nil:
		n.Keys, n.Items = append(n.Keys, key), append(n.Items, value)
		if n.index == nil {
			n.reindex()
		} else {
			n.index.add(key, len(n.Keys)-1)
		}
	}
}

// Put is Set for many keys in a row: a nil value leaves a gap, which Compact must close.
func (n *Node) Put(key string, value *Node) {
	if i := n.find(key); i >= 0 {
		n.Items[i] = value
	} else {
		n.Set(key, value)
	}
}

// Compact closes the gaps that Put has left.
func (n *Node) Compact() {
	kept := 0
	for i, item := range n.Items {
		if item != nil {
			n.Keys[kept], n.Items[kept] = n.Keys[i], item
			kept++
		}
	}
	if kept < len(n.Items) {
		n.Keys, n.Items = n.Keys[:kept], n.Items[:kept]
		n.reindex()
	}
}

func (n *Node) reindex() {
	n.index = nil
	if len(n.Keys) >= indexFrom || slices.ContainsFunc(n.Keys, func(key string) bool { return len(key) > longKey }) {
		n.index = &index{make(map[string]int, len(n.Keys)), map[string]int{}}
		for i, key := range n.Keys {
			n.index.add(key, i)
		}
	}
}

// Copy returns a node that may be changed without touching n, with room for some more keys.
// The children are shared.
func (n *Node) Copy(room int) *Node {
	c := *n
	if n.Kind == Table {
		c.Keys = append(make([]string, 0, len(n.Keys)+room), n.Keys...)
		if n.index != nil {
			c.index = &index{maps.Clone(n.index.exact), maps.Clone(n.index.folded)}
		}
	}
	if n.Kind >= List {
		c.Items = append(make([]*Node, 0, len(n.Items)+room), n.Items...)
	}
	return &c
}

// Equal compares values, ignoring where they came from and the order of keys.
func Equal(a, b *Node) bool {
	switch {
	case a == b:
		return true
	case a == nil || b == nil || a.Kind != b.Kind || len(a.Items) != len(b.Items):
		return false
	case a.Kind == List:
		return slices.EqualFunc(a.Items, b.Items, Equal)
	case a.Kind == String:
		return a.Text == b.Text
	}
	for i, key := range a.Keys {
		if !Equal(a.Items[i], b.Get(key)) {
			return false
		}
	}
	return a.Bool == b.Bool && a.Number == b.Number
}
