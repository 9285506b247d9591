// Package merge lays the files of all layers over each other, field by field, into one checked tree.
// A bad value costs only itself: it is reported, and the value beneath it stays.
package merge

import (
	"math"

	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// Shape says how a kind's file is laid out.
type Shape uint8

// The shapes.
const (
	// Single is one table of fields, such as player.
	Single Shape = iota
	// Entries is a table of things with namespaced ids, such as enemies.
	Entries
	// Loose is a mod's own file: like Entries, but its keys stay as they are and hold anything.
	Loose
)

// Kind is a data file: the first step of a path.
type Kind struct {
	Name  string
	Shape Shape
	Type  *schema.Type // of the whole file if Single, else of one entry
	// Builtin holds the entries whose type is not Type: the parts that Go implements, by bare name.
	Builtin map[string]*schema.Type
	// Constrain, if set, makes the fields of a merged entry agree with each other.
	Constrain func(path string, entry *tree.Node, problems *diag.List) *tree.Node
}

// Patch is what one file says about one kind.
type Patch struct {
	Source *tree.Source
	Kind   string
	Root   *tree.Node
}

// Input is all that a merge needs.
type Input struct {
	// Kinds are merged in this order, which matters only to keyof tags with a full path.
	Kinds   []*Kind
	Sources []*tree.Source
	// Patches are ordered by the Rank of their layers, then by file or by call.
	Patches []Patch
	// Ledger has an account for each of the Sources, and has admitted each patch.
	Ledger *Ledger
	// FindFile returns the path of a picture or sound as it is spelled, or else advice.
	FindFile func(kind, path string) (found, advice string)
	// CheckText returns what is wrong with a "loc:" text, or "".
	CheckText func(text string) string
	// Translate returns a text as players are to read it.
	Translate func(path []string, text *tree.Node) *tree.Node
	// EntryFiles maps a kind and a file's stem to the id of the one entry that the file holds.
	// A writer's own files and the base game's come before these.
	EntryFiles map[[2]string]string
}

// Result is the merged content. It is safe for concurrent use.
type Result struct {
	// Root maps each kind to its table.
	Root *tree.Node
	// Defaults maps each kind to a table with its "_defaults".
	Defaults  *tree.Node
	Problems  diag.List
	Conflicts []Conflict
	// Changes lists by mod id what each mod did.
	Changes map[string][]Change
	// Removals lists what was dropped from within entries and single files.
	Removals []Removal
	Refusals []Refusal
	// LeftOut holds the mods whose files were too costly for an earlier try. Whoever tried again fills it in.
	LeftOut map[string]bool

	in         Input
	kinds      map[string]*collection
	namespaces map[string]bool
	contests   contests
	keySets    map[string]*keySet // by full path
	reaches    reaches
	reported   map[problemID]bool
	dropped    map[string]bool // by folded path
	// draft is set while this is what data scripts see, and no result at all.
	draft *Draft
}

// Change is one thing that a mod did: Op is "add", "change" or "remove".
type Change struct{ Op, Path string }

// collected returns a Result that knows every id, and has checked no value.
func collected(in Input) *Result {
	m := &Result{
		Root: &tree.Node{Kind: tree.Table}, Defaults: &tree.Node{Kind: tree.Table}, Changes: map[string][]Change{},
		in: in, kinds: map[string]*collection{}, namespaces: map[string]bool{tree.Base: true},
		reaches: reaches{found: map[reachID]bool{}}, reported: map[problemID]bool{},
		dropped: map[string]bool{},
	}
	for _, source := range in.Sources {
		m.namespaces[source.Namespace] = true
	}
	for _, kind := range in.Kinds {
		m.kinds[kind.Name] = newCollection(kind)
	}
	// Every id is known before any value is checked, so a reference may point anywhere.
	for _, patch := range in.Patches {
		m.collect(m.kinds[patch.Kind], patch)
	}
	for _, kind := range in.Kinds {
		m.settle(m.kinds[kind.Name])
	}
	return m
}

// Merge merges the patches. It returns nil if a layer overspends; the Ledger then says which.
func Merge(in Input) *Result {
	m := collected(in)
	for _, kind := range in.Kinds {
		m.Root.Set(kind.Name, m.resolveKind(m.kinds[kind.Name]))
	}
	if !in.Ledger.Overspent() {
		m.Root = tree.Rewrite(m.Root, make([]string, 0, 16), m.finishAndCharge)
	}
	if in.Ledger.Overspent() {
		return nil
	}
	m.warnOfMisses()
	m.reportConflicts()
	return m
}

func (m *Result) account(source *tree.Source) *account { return m.in.Ledger.accounts[source] }

// finishAndCharge makes a locale pay for each copy of its words.
func (m *Result) finishAndCharge(path []string, scalar *tree.Node) *tree.Node {
	finished := m.finish(path, scalar)
	if words := finished.Write.Words; words != nil {
		m.account(words.Write.Source).spend(len(words.Text), words)
	}
	return finished
}

// finish does what must wait until all layers have spoken.
func (m *Result) finish(path []string, scalar *tree.Node) *tree.Node {
	switch {
	case scalar.Write.Prose:
		return m.in.Translate(path, scalar)
	case scalar.Write.Whole && scalar.Number != math.Round(scalar.Number):
		rounded := *scalar
		rounded.Number = math.Round(scalar.Number)
		return &rounded
	}
	return scalar
}

// Check checks a value that a script made as if the script's mod had written it in a file.
// It returns the value in its canonical form, or the first thing that is wrong.
func (m *Result) Check(t *schema.Type, value *tree.Node, name string, source *tree.Source) (*tree.Node, *diag.Diagnostic) {
	c := m.cursor(source, name)
	c.silence(spareAccount())
	checked := c.element(t, value)
	switch {
	case c.account.refusal != nil:
		return nil, diag.Errorf(value.Pos, "%s: merging it is over the limit of %d MiB", name, MaxCost>>20)
	case c.firstProblem != nil:
		return nil, c.firstProblem
	case checked == nil:
		return nil, nil
	}
	return tree.Rewrite(checked, nil, m.finish), nil
}

func (m *Result) changed(source *tree.Source, op, path string) {
	if source.IsMod() {
		m.Changes[source.Namespace] = append(m.Changes[source.Namespace], Change{op, path})
	}
}

// problemID tells problems apart. A fault in "_defaults" or ["*"] is met once for every entry,
// and all the values of one --set have one position.
type problemID struct {
	pos      diag.Pos
	severity diag.Severity
	path     string
}
