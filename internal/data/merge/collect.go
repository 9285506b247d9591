package merge

import (
	"strings"
	"unicode"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// collection gathers what all layers say about one kind.
type collection struct {
	*Kind
	entries []*entry
	byKey   map[string]*entry // by id, and by foldID of it
	// The writes that are not for one entry. For a Single, all are in defaults.
	defaults, everyEntry, replaces []write
	foreign                        []foreignWrite
	bare                           []foreignWrite // mods' bare keys that made an entry

	replacer          *tree.Source // the last layer to have replaced a Single
	sharedDefaults    *tree.Node
	defaultsHaveDrops bool
	modDefaults       map[string][]write
	// steps are the writes of data scripts, in order. stepped is set once they are being taken.
	steps                 []step
	stepped, hasEveryStep bool
	scriptDefaults        map[string][]write
	// byFile holds, by namespace and stem, the key in each file that has only one.
	byFile map[[2]string]string
}

// entry is one thing with an id.
type entry struct {
	id, path string
	of       *collection
	maker    *tree.Source
	made     *tree.Node // the maker's first write
	writes   []write
	removed  bool

	cuts []cut
	// hasDrops is set if it named something that was removed, and so may lack a field through no fault of its own.
	hasDrops bool

	parent    *entry
	extends   write
	ancestors int

	floor, inherited, final *tree.Node // before its own writes, after them, and after ["*"]
	staging
	keySets            map[string]*keySet
	visited, resolving bool
	part               *partDeclaration
}

type write struct {
	source *tree.Source
	node   *tree.Node
	// dropAll stands for a _replace atop the file.
	dropAll bool
}

type foreignWrite struct {
	write
	id string
}

func newCollection(kind *Kind) *collection {
	return &collection{
		Kind: kind, byKey: map[string]*entry{}, modDefaults: map[string][]write{}, scriptDefaults: map[string][]write{},
		byFile: map[[2]string]string{},
	}
}

func foldID(id string) string {
	namespace, name, found := strings.Cut(id, ":")
	if !found {
		return tree.Fold(id)
	}
	return strings.ToLower(namespace) + ":" + tree.Fold(name)
}

func (c *collection) find(id string) *entry {
	if e := c.byKey[id]; e != nil {
		return e
	}
	return c.byKey[foldID(id)]
}

func (c *collection) create(id string, w write) {
	e := &entry{id: id, of: c, path: c.Name + "." + id, maker: w.source, made: w.node, writes: []write{w}}
	c.entries = append(c.entries, e)
	c.byKey[id], c.byKey[foldID(id)] = e, e
}

// names lists the entries that keep accepts, as a writer in the given namespace could name them.
func (c *collection) names(namespace string, keep func(*entry) bool) []string {
	var names []string
	for _, e := range c.entries {
		if keep(e) {
			names = append(names, strings.TrimPrefix(strings.TrimPrefix(e.id, tree.Base+":"), namespace+":"))
		}
	}
	return names
}

func (m *Result) collect(c *collection, patch Patch) {
	if c.Shape == Single {
		c.defaults = append(c.defaults, write{source: patch.Source, node: patch.Root})
		return
	}
	byScript := patch.Source.Phase == tree.Scripts
	if len(patch.Root.Keys) == 1 && !byScript {
		c.byFile[[2]string{patch.Source.Namespace, EntryName(patch.Root.Pos.File)}] = patch.Root.Keys[0]
	}
	seen := map[string]*tree.Node{}
	for i, key := range patch.Root.Keys {
		w := write{source: patch.Source, node: patch.Root.Items[i]}
		switch name := tree.Fold(key); {
		case name == "$schema":
		case name == ReplaceKey:
			if m.cursor(w.source, c.Name).flag(patch.Root, ReplaceKey) {
				w.dropAll = true
				c.replaces = append(c.replaces, w)
				m.changed(w.source, "remove", c.Name)
			}
		case name == RemoveKey:
			m.Problems.Add(w.source.Namespace, diag.Errorf(w.node.Pos,
				"%s belongs in an entry; atop a file, %s = true drops what lower layers said in it", RemoveKey, ReplaceKey))
		case w.node.Kind == tree.Null:
		case key == "":
			m.Problems.Add(w.source.Namespace, diag.Errorf(w.node.Pos,
				`an entry of %s has an empty name; give it one, such as "wolf"`, c.Name))
		case w.node.Kind != tree.Table && c.Shape == Entries && m.findIn(c, key, w.source) != nil:
			m.Problems.Add(w.source.Namespace, diag.Errorf(w.node.Pos,
				"%q is an entry, so it cannot be %s; name the field to change, as in %s.FIELD", key, w.node.Kind, key))
		case w.node.Kind != tree.Table && (c.Shape == Entries || name == DefaultsKey || name == everyKey):
			m.Problems.Add(w.source.Namespace, diag.Errorf(w.node.Pos,
				"%q stands outside any entry; put a line such as [name] above it, to say what it belongs to", key))
		case foldID(key) == BaseDefaultsKey && c.Shape == Entries && !byScript:
			c.defaults = append(c.defaults, w)
			m.changed(w.source, "change", c.Name+"."+DefaultsKey)
		case name == DefaultsKey && byScript:
			c.steps = append(c.steps, step{w, DefaultsKey})
		case name == DefaultsKey && w.source.IsMod() && c.Shape == Entries:
			c.modDefaults[w.source.Namespace] = append(c.modDefaults[w.source.Namespace], w)
		case name == DefaultsKey:
			c.defaults = append(c.defaults, w)
		case name == everyKey:
			if flag := w.node.Field(ReplaceKey); flag.IsTrue() {
				m.cursor(w.source, c.Name+"."+everyKey).errorf(flag,
					"to drop all entries of lower layers, put %s = true atop the file", ReplaceKey)
			}
			if byScript {
				c.steps, c.hasEveryStep = append(c.steps, step{w, everyKey}), true
			} else {
				c.everyEntry = append(c.everyEntry, w)
			}
			m.changed(w.source, "change", c.Name+".*")
		default:
			id := m.collectEntry(c, key, w)
			if byScript && id != "" {
				c.steps = append(c.steps, step{w, id})
			}
			id = foldID(id)
			if first := seen[id]; first != nil && id != "" {
				m.Problems.Add(w.source.Namespace, diag.Warningf(w.node.Pos, twiceFormat, key, first.Pos.Line))
			}
			seen[id] = w.node
		}
	}
}

// collectEntry returns the id that a key stands for, or "" if it is refused.
func (m *Result) collectEntry(c *collection, key string, w write) string {
	id, namespace := key, w.source.Namespace
	if c.Shape == Entries {
		if !m.checkID(key, w) {
			return ""
		}
		id = strings.ToLower(key)
		owner, _, qualified := strings.Cut(id, ":")
		switch {
		case qualified && owner != namespace && (owner != tree.Base || c.find(id) == nil):
			c.foreign = append(c.foreign, foreignWrite{w, id})
			return id
		case qualified:
		case c.find(tree.Base+":"+id) != nil:
			id = tree.Base + ":" + id
		default:
			id = namespace + ":" + id
			if c.find(id) == nil && w.source.Order > 0 {
				c.bare = append(c.bare, foreignWrite{w, id})
			}
		}
	}
	if e := c.find(id); e != nil {
		e.writes = append(e.writes, w)
		return id
	}
	c.create(id, w)
	m.changed(w.source, "add", c.Name+"."+id)
	return id
}

func (m *Result) checkID(key string, w write) bool {
	namespace, name, qualified := strings.Cut(key, ":")
	if !qualified {
		name = key
	}
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
	switch {
	case strings.HasPrefix(key, "_"):
		m.Problems.Add(w.source.Namespace, diag.Warningf(w.node.Pos, "nothing reads %q%s",
			key, diag.DidYouMean(key, []string{DefaultsKey, ReplaceKey})))
	case name == "" || namespace == "" || strings.ContainsFunc(name, odd):
		m.Problems.Add(w.source.Namespace, diag.Errorf(w.node.Pos,
			`%q cannot be an id; use letters, digits and "_", as in "my_mod:big_wolf"`, key))
	default:
		return true
	}
	return false
}
