package merge

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Draft is the data as scripts see it while they run: the files, and the steps so far. It works out only what is
// asked for, and one step costs as much as the entry that it is for. It reports no mistake, which the Merge of the
// same patches does afterwards.
type Draft struct {
	m *Result
	// consulted holds the kinds on which anything so far has depended.
	consulted map[*collection]bool
	// waiting holds the overrides for entries that a script may yet make, by path.
	waiting map[string][]write

	// The rest is about the running script.
	source *tree.Source
	undo   []func()
	kept   map[*entry]bool
}

// NewDraft collects the patches, none of which may be a script's.
func NewDraft(in Input) *Draft {
	for _, a := range in.Ledger.accounts {
		a.withoutAdvice()
	}
	d := &Draft{m: collected(in), consulted: map[*collection]bool{}, waiting: map[string][]write{}}
	d.m.draft = d
	for _, c := range d.m.kinds {
		c.stepped = true
		for _, w := range c.foreign {
			if path := c.Name + "." + foldID(w.id); w.source.Phase == tree.Overrides {
				d.waiting[path] = append(d.waiting[path], w.write)
			}
		}
	}
	return d
}

func (a *account) withoutAdvice() *account {
	a.advice.Allows("", math.MaxInt32)
	return a
}

// Begin starts a script, with an account of its own.
func (d *Draft) Begin(source *tree.Source) {
	d.source, d.undo, d.kept = source, nil, map[*entry]bool{}
	d.m.in.Ledger.accounts[source] = spareAccount().withoutAdvice()
}

// Spent returns what the running script has cost so far, in the bytes of MaxCost.
func (d *Draft) Spent() int { return int(-d.m.account(d.source).balance) }

// Undo takes back all that the running script has set.
func (d *Draft) Undo() {
	for _, undo := range slices.Backward(d.undo) {
		undo()
	}
	d.m.keySets = nil
	d.Begin(d.source)
}

// Consulted lists the kinds on which anything so far has depended.
func (d *Draft) Consulted() map[string]bool {
	names := map[string]bool{}
	for c := range d.consulted {
		names[c.Name] = true
	}
	return names
}

// consult notes that a kind matters, and merges it if it is a Single. A nil Draft does nothing.
func (d *Draft) consult(c *collection) {
	if d == nil || d.consulted[c] {
		return
	}
	d.consulted[c] = true
	if c.Shape == Single {
		d.m.Root.Set(c.Name, d.m.resolveSingle(c))
	}
}

// keep lets Undo put an entry back as it now is. A nil Draft does nothing.
func (d *Draft) keep(e *entry) {
	if d == nil || d.kept[e] {
		return
	}
	d.kept[e] = true
	before := *e
	before.keySets = nil
	if e.madeByScript() && !e.isMade { // values may have come to name it, so it stays, as one that is gone
		before.removed, before.made, before.writes = true, nil, nil
	}
	d.undo = append(d.undo, func() { *e = before })
}

func (d *Draft) spend(cost int) { d.m.account(d.source).balance -= int64(cost) }

func (d *Draft) collection(kind string) *collection {
	c := d.m.kinds[kind]
	if c != nil {
		d.consult(c)
	}
	return c
}

// IDs lists the entries of a kind. It reports false for a Single.
func (d *Draft) IDs(kind string) (ids []string, hasEntries bool) {
	c := d.collection(kind)
	d.spend(visitCost * len(c.entries))
	for _, e := range c.entries {
		if !e.removed {
			ids = append(ids, e.id)
		}
	}
	return ids, c.Shape != Single
}

// Get returns the value at some steps within a kind, or nil. A bare id means what it would to Set.
// Whole numbers are not yet rounded, nor texts translated.
func (d *Draft) Get(kind string, steps []string) *tree.Node {
	c := d.collection(kind)
	var node *tree.Node
	switch {
	case c.Shape == Single:
		node = d.m.Root.Get(kind)
	case len(steps) == 0:
		node = &tree.Node{Kind: tree.Table}
		d.spend(visitCost * len(c.entries))
		for _, e := range c.entries {
			node.Set(e.id, d.value(e))
		}
	case tree.SameName(steps[0], DefaultsKey):
		node, steps = d.m.sharedDefaults(c), steps[1:]
	default:
		node, steps = d.value(d.entry(c, steps[0])), steps[1:]
	}
	for _, step := range steps {
		if node.Is(tree.List) {
			d.spend(visitCost * len(node.Items))
		}
		node, _ = node.Step(step, d.source.Namespace)
	}
	return node
}

// IsRemoved reports whether some steps within a kind lead to an entry that has been removed.
func (d *Draft) IsRemoved(kind string, steps []string) bool {
	c := d.collection(kind)
	if c == nil || len(steps) != 1 {
		return false
	}
	e := d.entry(c, steps[0])
	return e != nil && e.removed
}

func (d *Draft) entry(c *collection, key string) *entry {
	if c.Shape == Loose || strings.Contains(key, ":") {
		return c.find(key)
	}
	return cmp.Or(c.find(tree.Base+":"+key), c.find(d.source.Namespace+":"+key))
}

func (d *Draft) value(e *entry) *tree.Node {
	if e == nil || e.removed {
		return nil
	}
	value := d.m.final(e.of, e)
	if e.of.Constrain != nil {
		d.spend(valueCost * value.Count())
		return e.of.Constrain(e.path, value, &diag.List{})
	}
	return value
}

// Set lays what a script says about a kind over it, and returns that as the Root of a Patch for the Merge.
func (d *Draft) Set(kind string, root *tree.Node) (*tree.Node, error) {
	c := d.collection(kind)
	if c.Shape == Single {
		d.setSingle(c, root)
	} else {
		root = d.spellOutRemovals(c, root)
		d.setEntries(c, root)
	}
	d.m.Problems, d.m.Refusals, d.m.Removals = nil, nil, nil
	clear(d.m.Changes)
	if d.m.account(d.source).refusal != nil {
		return nil, fmt.Errorf("merging what the script has set is over the limit of %d MiB; "+
			"fill a large table or list with one call, and not with one for each member", MaxCost>>20)
	}
	return root, nil
}

func (d *Draft) setSingle(c *collection, root *tree.Node) {
	value, writes := d.m.Root.Get(c.Name), c.defaults
	d.undo = append(d.undo, func() {
		d.m.Root.Set(c.Name, value)
		c.defaults = writes
	})
	c.defaults = append(c.defaults, write{source: d.source, node: root})
	d.m.keySets = nil
	d.m.Root.Set(c.Name, d.m.applyToSingle(c, value, len(writes)))
	d.m.keySets = nil
}

func (d *Draft) setEntries(c *collection, root *tree.Node) {
	c.steps, c.foreign, c.bare = c.steps[:0], c.foreign[:0], c.bare[:0]
	d.m.collect(c, Patch{Source: d.source, Kind: c.Name, Root: root})
	for _, w := range c.foreign {
		if e := c.find(w.id); e != nil && e.made != nil {
			e.writes = append(e.writes, w.write)
		}
	}
	for _, s := range c.steps {
		switch e := c.find(s.key); {
		case s.key == DefaultsKey:
			before := c.scriptDefaults[d.source.Namespace]
			d.undo = append(d.undo, func() { c.scriptDefaults[d.source.Namespace] = before })
			d.m.takeStep(c, s)
		case s.key == everyKey:
			d.m.takeStep(c, s)
		case e != nil:
			d.setEntry(e, s)
		}
	}
}

func (d *Draft) setEntry(e *entry, s step) {
	if e.madeByScript() && !e.isMade {
		if e.maker.Namespace != d.source.Namespace {
			return
		}
		d.keep(e)
		e.maker, e.made, e.removed = d.source, s.node, false
		e.writes = append([]write{s.write}, d.waiting[e.of.Name+"."+foldID(e.id)]...)
	}
	e.keySets = nil
	d.m.takeStep(e.of, s)
	if s.node.Field(ReplaceKey).IsTrue() {
		e.removed = false
	}
	if flag := s.node.Field(RemoveKey); flag.Is(tree.Bool) {
		e.removed = flag.Bool
	}
}

// spellOutRemovals turns a _replace atop a kind, or a _remove in its "*", into one for each entry that there now is.
// As they are, these would also reach the entries that later steps make.
func (d *Draft) spellOutRemovals(c *collection, root *tree.Node) *tree.Node {
	replace, remove := root.Field(ReplaceKey), root.Get(everyKey).Field(RemoveKey)
	if !replace.IsTrue() && !remove.IsTrue() {
		return root
	}
	flag, rest := replace, root.Copy(0)
	if replace.IsTrue() {
		rest.Set(root.Spelling(ReplaceKey), nil)
	}
	if remove.IsTrue() {
		flag = remove
		rest.Set(everyKey, nil)
	}
	spelled := tree.NewTable(root.Pos)
	d.spend(2 * valueCost * len(c.entries))
	for _, e := range c.entries {
		if !e.removed {
			spelled.Set(e.id, wrap(RemoveKey, flag))
		}
	}
	for i, key := range rest.Keys {
		value := rest.Items[i]
		if e := d.entry(c, key); e != nil {
			key = e.id
			if value.Is(tree.Table) && value.Field(ReplaceKey) == nil {
				value = value.Copy(1)
				value.Set(ReplaceKey, flag)
			}
		}
		spelled.Set(key, value)
	}
	return spelled
}
