package data

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

// Explanation is how one value came to be.
type Explanation struct {
	Path string
	// Value is nil where nothing is left.
	Value  *tree.Node
	Writes []Write
}

// Write is one thing that a layer did to a value.
type Write struct {
	Layer string
	Pos   diag.Pos
	// Op is "set", an operator with its operand, "translate", "_remove", "_replace" or "refused".
	Op string
	// Result is the value after it, as JSON, or why it was refused.
	Result string
	// Via is the entry that the write was for, where the value has it from another.
	Via string

	order int
}

// Explain lists every write to the value at a path, or to each value in the table there.
// It gives an error only if no layer ever spoke of the path.
func (c *Content) Explain(path string) ([]Explanation, error) {
	node, fullPath, err := c.Find(path, tree.Base)
	var explanations []Explanation
	var visit func(path string, node *tree.Node)
	visit = func(path string, node *tree.Node) {
		if node.Is(tree.Table) && len(node.Keys) > 0 {
			for i, key := range node.Keys {
				visit(path+"."+key, node.Items[i])
			}
			return
		}
		explanations = append(explanations, Explanation{Path: path, Value: node, Writes: c.writes(path, node)})
	}
	visit(fullPath, node)
	if node == nil && len(explanations[0].Writes) == 0 {
		return nil, err
	}
	return explanations, nil
}

func (c *Content) writes(path string, node *tree.Node) []Write {
	var writes []Write
	for ; node != nil && node.Write != nil; node = node.Write.Beneath {
		w := node.Write
		write := Write{Layer: w.Source.Name, Pos: node.Pos, Op: cmp.Or(w.Op, "set"), Result: node.JSON(), order: w.Source.Order}
		if !within(path, w.Entry) {
			write.Via = w.Entry
		}
		writes = append(writes, write)
	}
	slices.Reverse(writes)

	// What left no value in the chain goes before the first later layer's write.
	insert := func(write Write, sameLayerFirst bool) {
		at := slices.IndexFunc(writes, func(w Write) bool {
			return w.Via == "" && (w.order > write.order || (w.order == write.order && !sameLayerFirst))
		})
		if at < 0 {
			at = len(writes)
		}
		writes = slices.Insert(writes, at, write)
	}
	for _, r := range c.merged.Removals {
		if within(path, r.Path) {
			insert(Write{Layer: r.Source.Name, Pos: r.Pos, Op: r.Op, Result: r.Path, order: r.Source.Order}, false)
		}
	}
	for _, p := range c.merged.Problems {
		if source := c.merged.SourceOf(p.Pos); p.Severity == diag.Error && source != nil && within(p.Path, path) {
			insert(Write{Layer: source.Name, Pos: p.Pos, Op: "refused", Result: strings.TrimPrefix(p.Message, path+": "), order: source.Order}, true)
		}
	}
	return writes
}

// within reports whether path is outer, or lies in it. "base:" may be left out of either.
func within(path, outer string) bool {
	steps, outerSteps := parse.Path(path), parse.Path(outer)
	return len(steps) >= len(outerSteps) && slices.EqualFunc(steps[:len(outerSteps)], outerSteps, func(a, b string) bool {
		return tree.SameName(strings.TrimPrefix(a, tree.Base+":"), strings.TrimPrefix(b, tree.Base+":"))
	})
}
