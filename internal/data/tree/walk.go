package tree

import (
	"slices"
	"strconv"
	"strings"
)

// Identity returns what a list element is matched by: its id or item, or else nil.
func (n *Node) Identity() *Node {
	for _, name := range [...]string{"id", "item", "item_id"} {
		if id := n.Field(name); id != nil {
			return id
		}
	}
	return nil
}

// Position returns the index of the list element that a path step names, by its identity or by
// its place counted from 1, or -1.
func (n *Node) Position(step string) int {
	for i, item := range n.Items {
		if id := item.Identity(); id != nil && (SameName(id.Text, step) || SameName(id.Text, Base+":"+step)) {
			return i
		}
	}
	if place, err := strconv.Atoi(step); err == nil && place >= 1 && place <= len(n.Items) {
		return place - 1
	}
	return -1
}

// StepName returns the path step that leads to the i-th item of a table or list.
func (n *Node) StepName(i int) string {
	if n.Kind == Table {
		return n.Keys[i]
	}
	if id := n.Items[i].Identity(); id.Str() != "" {
		return id.Text
	}
	return strconv.Itoa(i + 1)
}

// Step follows one step of a path, and returns the step as the tree spells it. A bare name
// is also looked for in the given namespace, then in the base game's.
func (n *Node) Step(step, namespace string) (*Node, string) {
	if n.Is(List) {
		if i := n.Position(step); i >= 0 {
			return n.Items[i], n.StepName(i)
		}
		return nil, step
	}
	candidates := []string{step, namespace + ":" + step, Base + ":" + step}
	if strings.Contains(step, ":") {
		candidates = candidates[:1]
	}
	for _, key := range candidates {
		if child := n.Get(key); child != nil {
			return child, key
		}
	}
	for _, key := range candidates {
		if key = n.Spelling(key); n.Get(key) != nil {
			return n.Get(key), key
		}
	}
	return nil, step
}

// ListIndex remembers the places of the elements of lists, by folded identity. It is not safe for concurrent use.
type ListIndex map[*Node]map[string]int

// Step is Node.Step for many steps into the same lists, each of which would search the whole list.
func (x ListIndex) Step(n *Node, step, namespace string) (*Node, string) {
	if !n.Is(List) {
		return n.Step(step, namespace)
	}
	if x[n] == nil {
		x[n] = map[string]int{}
		for i := range n.Items {
			x[n][strconv.Itoa(i+1)] = i
		}
		for i, item := range slices.Backward(n.Items) {
			if id := item.Identity(); id != nil {
				x[n][Fold(id.Text)], x[n][Fold(strings.TrimPrefix(id.Text, Base+":"))] = i, i
			}
		}
	}
	if i, found := x[n][Fold(step)]; found {
		return n.Items[i], n.StepName(i)
	}
	return nil, step
}

// Rewrite returns n with each scalar replaced by what change makes of it. Parts without a change
// are shared with n. The path is valid only during the call.
func Rewrite(n *Node, path []string, change func(path []string, scalar *Node) *Node) *Node {
	if n.Kind < List {
		return change(path, n)
	}
	result := n
	for i, item := range n.Items {
		if changed := Rewrite(item, append(path, n.StepName(i)), change); changed != item {
			if result == n {
				result = n.Copy(0)
			}
			result.Items[i] = changed
		}
	}
	return result
}

// Count returns the number of values in n, itself included.
func (n *Node) Count() int {
	if n == nil {
		return 0
	}
	count := 1
	for _, item := range n.Items {
		count += item.Count()
	}
	return count
}
