package merge

import (
	"cmp"
	"maps"
	"slices"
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

	sharedDefaults *tree.Node
	modDefaults    map[string][]write
}

// entry is one thing with an id.
type entry struct {
	id, path string
	maker    *tree.Source
	writes   []write
	removed  bool

	inherited, final *tree.Node // before and after ["*"]
	resolving        bool
	part             *partDeclaration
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
	return &collection{Kind: kind, byKey: map[string]*entry{}, modDefaults: map[string][]write{}}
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
	e := &entry{id: id, path: c.Name + "." + id, maker: w.source, writes: []write{w}}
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
	for i, key := range patch.Root.Keys {
		w := write{source: patch.Source, node: patch.Root.Items[i]}
		switch name := tree.Fold(key); {
		case name == "$schema":
		case name == replaceKey:
			if m.cursor(w.source, c.Name).flag(patch.Root, replaceKey) {
				w.dropAll = true
				c.replaces = append(c.replaces, w)
				m.removal(w.source, replaceKey, c.Name, w.node.Pos)
			}
		case w.node.Kind == tree.Null:
		case w.node.Kind != tree.Table && (c.Shape == Entries || name == defaultsKey || name == "*"):
			m.Problems.Add(w.source.Namespace, diag.Errorf(w.node.Pos,
				"%q stands outside any entry; put a line such as [name] above it, to say what it belongs to", key))
		case name == defaultsKey && w.source.IsMod() && c.Shape == Entries:
			c.modDefaults[w.source.Namespace] = append(c.modDefaults[w.source.Namespace], w)
		case name == defaultsKey:
			c.defaults = append(c.defaults, w)
		case name == "*":
			c.everyEntry = append(c.everyEntry, w)
			m.changed(w.source, "change", c.Name+".*")
		default:
			m.collectEntry(c, key, w)
		}
	}
}

func (m *Result) collectEntry(c *collection, key string, w write) {
	id, namespace := key, w.source.Namespace
	if c.Shape == Entries {
		if !m.checkID(key, w) {
			return
		}
		id = strings.ToLower(key)
		owner, _, qualified := strings.Cut(id, ":")
		switch {
		case qualified && owner != namespace && (owner != tree.Base || c.find(id) == nil):
			c.foreign = append(c.foreign, foreignWrite{w, id})
			return
		case qualified:
		case c.find(tree.Base+":"+id) != nil:
			id = tree.Base + ":" + id
		default:
			if id = namespace + ":" + id; c.find(id) == nil && w.source.Order > 0 {
				c.bare = append(c.bare, foreignWrite{w, id})
			}
		}
	}
	if e := c.find(id); e != nil {
		e.writes = append(e.writes, w)
		return
	}
	c.create(id, w)
	m.changed(w.source, "add", c.Name+"."+id)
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
			key, diag.DidYouMean(key, []string{defaultsKey, replaceKey})))
	case name == "" || namespace == "" || strings.ContainsFunc(name, odd):
		m.Problems.Add(w.source.Namespace, diag.Errorf(w.node.Pos,
			`%q cannot be an id; use letters, digits and "_", as in "my_mod:big_wolf"`, key))
	default:
		return true
	}
	return false
}

// settle puts each entry's writes in their final order, and finds out which entries are removed.
func (m *Result) settle(c *collection) {
	m.warnOfBareNames(c)
	for _, w := range c.foreign {
		if e := c.find(w.id); e != nil {
			e.writes = append(e.writes, w.write)
		} else {
			m.warnOfLostPatch(c, w)
		}
	}
	for _, drop := range c.replaces {
		c.everyEntry = slices.DeleteFunc(c.everyEntry, func(w write) bool { return w.source.Order < drop.source.Order })
		for _, e := range c.entries {
			if e.maker.Order < drop.source.Order {
				e.writes = append([]write{drop}, e.writes...)
			}
		}
	}
	for _, e := range c.entries {
		// A patch from below its entry's maker waits for the maker, whose writes were collected first.
		slices.SortStableFunc(e.writes, func(a, b write) int {
			return cmp.Compare(max(a.source.Order, e.maker.Order), max(b.source.Order, e.maker.Order))
		})
		m.settleRemoval(e)
	}
}

// settleRemoval leaves e.writes with the writes that count. A removed entry keeps them, for its heirs.
func (m *Result) settleRemoval(e *entry) {
	var kept []write
	var dropper *tree.Source
	for _, w := range e.writes {
		if w.dropAll {
			e.removed, dropper = true, w.source
			continue
		}
		c := m.cursor(w.source, e.path)
		if c.flag(w.node, replaceKey) {
			m.removal(w.source, replaceKey, e.path, w.node.Pos)
			kept, e.removed = nil, false
		} else if w.source == dropper {
			kept, e.removed, dropper = nil, false, nil
		}
		if c.flag(w.node, removeKey) {
			m.removal(w.source, removeKey, e.path, w.node.Pos)
			e.removed = true
		} else if w.node.Field(removeKey).Is(tree.Bool) {
			e.removed = false
		}
		kept = append(kept, w)
	}
	e.writes = kept
}

func (m *Result) removal(source *tree.Source, op, path string, pos diag.Pos) {
	m.Removals = append(m.Removals, Removal{Path: path, Op: op, Source: source, Pos: pos})
	m.changed(source, "remove", path)
}

// warnOfBareNames points out new entries that look like attempts to patch an existing one.
func (m *Result) warnOfBareNames(c *collection) {
	if len(c.bare) == 0 {
		return
	}
	var base []*entry
	ofMods := map[string][]*entry{}
	for _, e := range c.entries {
		if _, name, _ := strings.Cut(foldID(e.id), ":"); e.maker.IsMod() {
			ofMods[name] = append(ofMods[name], e)
		} else {
			base = append(base, e)
		}
	}
	for _, w := range c.bare {
		_, name, _ := strings.Cut(w.id, ":")
		beneath := (&collection{entries: base}).names("", func(e *entry) bool { return e.maker.Order < w.source.Order })
		meant := diag.Nearest(name, beneath)
		for _, e := range ofMods[tree.Fold(name)] {
			if meant == "" && e.maker != w.source {
				meant = e.id
			}
		}
		if meant != "" {
			m.Problems.Add(w.source.Namespace, diag.Warningf(w.node.Pos,
				"%q makes a new entry; did you mean %q? If it is meant to be new, write it in full: %q", name, meant, w.id))
		} else if w.node.Field(removeKey).IsTrue() {
			m.Problems.Add(w.source.Namespace, diag.Warningf(w.node.Pos, "%s has no %q to remove", c.Name, name))
		}
	}
}

// warnOfLostPatch stays quiet about a patch for a mod that is simply off.
func (m *Result) warnOfLostPatch(c *collection, w foreignWrite) {
	namespace, _, _ := strings.Cut(w.id, ":")
	var problem *diag.Diagnostic
	if m.namespaces[namespace] {
		var ids []string
		for _, e := range c.entries {
			if e.maker.Namespace == namespace {
				ids = append(ids, e.id)
			}
		}
		advice := cmp.Or(diag.DidYouMean(w.id, ids), "; a new entry starts with \""+w.source.Namespace+":\"")
		problem = diag.Warningf(w.node.Pos, "%s has no %q to change%s", c.Name, w.id, advice)
	} else if meant := diag.Nearest(namespace, slices.Sorted(maps.Keys(m.namespaces))); meant != "" && !slices.Contains(w.source.Optional, namespace) {
		problem = diag.Warningf(w.node.Pos, "%q does nothing, as no mod %q is on; did you mean %q?", w.id, namespace, meant)
	}
	if problem != nil {
		m.Problems.Add(w.source.Namespace, problem)
	}
}
