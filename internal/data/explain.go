package data

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/locale"
	"duskward/internal/data/merge"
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
	// Op is "set", an operator with its operand, "translate", "refused", or how the value was dropped.
	Op string
	// Drops is set for "_remove", "_replace" and the like.
	Drops bool
	// Result is the value after it, as JSON; or why it was refused; or the path that was dropped.
	Result string
	// Via is the entry that the write was for, where the value has it from another.
	Via string

	order int
}

// Explain lists every write to the value at a path, or to each value in the table there.
// It gives an error only if no layer ever spoke of the path.
func (c *Content) Explain(path string) ([]Explanation, error) {
	end := c.follow(path, tree.Base)
	x := &explainer{Content: c, events: map[string]*events{}}
	for i, r := range c.merged.Removals {
		x.removals.add(r.Path, i)
	}
	for i, r := range c.merged.Refusals {
		x.refusals.add(r.Path, i)
	}
	if end.rest == nil {
		x.visit(end.walked, end.node)
		return x.explanations, nil
	}
	x.visit(slices.Concat(end.walked, end.rest), nil)
	if !x.spoken {
		return nil, end.notFound(nil)
	}
	return x.explanations, nil
}

type explainer struct {
	*Content
	events             map[string]*events // by the first two steps of a path
	removals, refusals pathIndex
	explanations       []Explanation
	spoken             bool // whether any write was found, other than a removal
}

// pathIndex finds the places in a list of those whose path lies round another path, or within it.
type pathIndex struct {
	here, below []int
	steps       map[string]*pathIndex
}

func (x *pathIndex) add(path string, place int) {
	for _, step := range parse.Path(path) {
		x.below = append(x.below, place)
		if x.steps == nil {
			x.steps = map[string]*pathIndex{}
		}
		key := foldStep(step)
		if x.steps[key] == nil {
			x.steps[key] = &pathIndex{}
		}
		x = x.steps[key]
	}
	x.here = append(x.here, place)
}

// touching returns each place once, in order.
func (x *pathIndex) touching(paths ...string) (places []int) {
	for _, path := range paths {
		at := x
		for _, step := range parse.Path(path) {
			at = cmp.Or(at.steps[foldStep(step)], &pathIndex{})
			places = append(places, at.here...)
		}
		places = append(places, at.below...)
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// events is what befell an entry and those it inherits from, but left no value.
type events struct {
	// ancestry holds only those that something befell.
	ancestry []string
	cuts     []merge.Removal
}

func (x *explainer) eventsOf(steps []string) *events {
	head := strings.Join(steps[:min(len(steps), 2)], ".")
	if x.events[head] != nil {
		return x.events[head]
	}
	e := &events{}
	if len(steps) > 1 {
		e.cuts = x.merged.Cuts(steps[0], steps[1])
		e.ancestry = slices.DeleteFunc(x.merged.Ancestry(steps[0], steps[1]), func(entry string) bool {
			return !x.removals.has(entry) && !x.refusals.has(entry)
		})
	}
	x.events[head] = e
	return e
}

func (x *pathIndex) has(path string) bool {
	for _, step := range parse.Path(path) {
		x = x.steps[foldStep(step)]
		if x == nil {
			return false
		}
	}
	return true
}

// spellings lists a path as the entry has it, and as each that it inherits from does.
func (e *events) spellings(steps []string) []string {
	paths := []string{strings.Join(steps, ".")}
	for _, entry := range e.ancestry {
		paths = append(paths, strings.Join(append([]string{entry}, steps[2:]...), "."))
	}
	return paths
}

// locate returns the path as the entry has it, and the other entry that it was written for, if any.
func (e *events) locate(path string, steps []string) (own, via string) {
	for _, entry := range e.ancestry {
		if rest, found := strings.CutPrefix(path, entry+"."); found && !within(strings.Join(steps, "."), entry) {
			return steps[0] + "." + steps[1] + "." + rest, entry
		}
	}
	return path, ""
}

func (x *explainer) visit(steps []string, node *tree.Node) {
	if node.Is(tree.Table) && len(node.Keys) > 0 {
		for i, key := range node.Keys {
			x.visit(slices.Concat(steps, []string{key}), node.Items[i])
		}
		return
	}
	h := &history{path: strings.Join(steps, "."), seen: map[Write]bool{}}
	e := x.eventsOf(steps)
	paths, removals := e.spellings(steps), slices.Clone(e.cuts)
	for _, place := range x.removals.touching(paths...) {
		removals = append(removals, x.merged.Removals[place])
	}
	slices.SortStableFunc(removals, func(a, b merge.Removal) int { return a.Source.Rank() - b.Source.Rank() })
	for _, r := range removals {
		if own, via := e.locate(r.Path, steps); within(h.path, own) {
			h.add(r.Was, steps[min(len(parse.Path(own)), len(steps)):])
			h.note(Write{Layer: r.Source.Name, Pos: r.Pos, Op: r.Op, Drops: true, Result: r.Path, Via: via, order: r.Source.Rank()})
		}
	}
	if len(steps) > 1 && tree.SameName(steps[1], "_defaults") {
		h.add(x.merged.Defaults, steps)
	} else {
		h.add(x.merged.Root, steps)
	}
	for _, place := range x.refusals.touching(paths...) {
		r := x.merged.Refusals[place]
		own, via := e.locate(r.Path, steps)
		if within(own, h.path) || (len(steps) > 2 && within(h.path, own) && !within(steps[0]+"."+steps[1], own)) {
			h.insert(Write{Layer: r.Source.Name, Pos: r.Pos, Op: "refused", Result: r.Reason, Via: via, order: r.Source.Rank()})
		}
	}
	x.spoken = x.spoken || h.spoken
	x.explanations = append(x.explanations, Explanation{Path: h.path, Value: node, Writes: h.writes})
}

// history gathers the writes to one path, each once.
type history struct {
	path   string
	writes []Write
	seen   map[Write]bool
	// inserted is the place after the write that was last inserted.
	inserted int
	spoken   bool
}

func (h *history) note(w Write) {
	if !h.seen[w] {
		h.seen[w] = true
		h.writes = append(h.writes, w)
	}
}

// insert puts a write that left no value before the first of a later layer.
func (h *history) insert(w Write) {
	// One value can have thousands of refusals in a row, so the search goes on from the last of them.
	from := 0
	if h.inserted > 0 && h.writes[h.inserted-1].Via == w.Via && h.writes[h.inserted-1].order == w.order {
		from = h.inserted
	}
	at := from + slices.IndexFunc(h.writes[from:], func(later Write) bool {
		return (later.Via == w.Via && later.order > w.order) || (isEvery(later.Via) && !isEvery(w.Via))
	})
	if at < from {
		at = len(h.writes)
	}
	h.inserted = at + 1
	h.writes, h.spoken = slices.Insert(h.writes, at, w), true
}

func isEvery(entry string) bool { return strings.HasSuffix(entry, ".*") }

// add notes the writes to what lies at steps within node, and within all that node covers.
func (h *history) add(node *tree.Node, steps []string) {
	for _, version := range versions(node) {
		switch {
		case len(steps) > 0:
			inner, _ := version.Step(steps[0], tree.Base)
			h.add(inner, steps[1:])
		case version.Write == nil: // a table
			h.spoken = true
		case version.Write.Op == locale.Op:
			for _, words := range versions(version.Write.Words) {
				h.addValue(words, cmp.Or(words.Write.Op, locale.Op), "")
			}
		case within(h.path, version.Write.Entry):
			h.addValue(version, cmp.Or(version.Write.Op, "set"), "")
		default:
			h.addValue(version, cmp.Or(version.Write.Op, "set"), version.Write.Entry)
		}
	}
}

func (h *history) addValue(value *tree.Node, op, via string) {
	source := value.Write.Source
	h.spoken = true
	h.note(Write{Layer: source.Name, Pos: value.Pos, Op: op, Result: value.JSON(), Via: via, order: source.Rank()})
}

// versions lists a value and those that it covers, the oldest first.
func versions(node *tree.Node) (all []*tree.Node) {
	for node != nil {
		all = append(all, node)
		if node.Write == nil {
			break
		}
		node = node.Write.Beneath
	}
	slices.Reverse(all)
	return all
}

// within reports whether path is outer, or lies in it. "base:" may be left out of either.
func within(path, outer string) bool {
	steps, outerSteps := parse.Path(path), parse.Path(outer)
	return len(steps) >= len(outerSteps) && slices.EqualFunc(steps[:len(outerSteps)], outerSteps, func(a, b string) bool {
		return foldStep(a) == foldStep(b)
	})
}

func foldStep(step string) string { return tree.Fold(strings.TrimPrefix(step, tree.Base+":")) }
