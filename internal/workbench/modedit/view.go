package modedit

import (
	"bytes"
	"errors"
	"slices"

	"duskward/internal/data/parse"
	"duskward/internal/data/rewrite"
	"duskward/internal/data/tree"
	"duskward/internal/mods"
	"duskward/internal/mods/layout"
)

// maxSets is how many values are set into a text to show a mod's file. Each costs two readings of it.
const maxSets = 60

// view is one of the base game's data files as the user sees it.
type view struct {
	from sources
	// text is what is shown, and good the last version of that which the mod has taken.
	text, good []byte
	// isOwn says that good is the mod's file as it is, and not the base game's with the mod's values.
	isOwn bool
	// isStale says that there are drafts, but that the mod's file or the base game's has changed since.
	isStale bool
}

// sources are the files that a view follows from. One that is not there is nil.
type sources struct{ own, whole, origin, asWritten, unfinished []byte }

func (s sources) equal(other sources) bool {
	return slices.EqualFunc(s.all(), other.all(), func(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) })
}

func (s sources) all() [][]byte { return [][]byte{s.own, s.whole, s.origin, s.asWritten, s.unfinished} }

func (m *Mod) view(own *stored, key string) (*view, error) {
	name, drafts := m.game.files[key].Path, m.drafts()
	content, err := own.read(key)
	if err != nil {
		return nil, err
	}
	from := sources{
		own: content, whole: drafts.read(name + whole), origin: drafts.read(name + origin),
		asWritten: drafts.read(name + asWritten), unfinished: drafts.read(name + unfinished),
	}
	if known := m.views[key]; known != nil && known.from.equal(from) {
		return known, nil
	}
	base, err := m.game.read(key)
	if err != nil {
		return nil, err
	}
	v := &view{from: from}
	hasDraft := from.whole != nil && bytes.Equal(from.origin, base)
	switch {
	case from.own != nil && from.asWritten != nil && bytes.Equal(from.own, from.asWritten):
		v.good, v.isOwn = from.own, true
	case hasDraft && m.makes(key, from.whole, from.own):
		v.good = from.whole
	default:
		v.isStale = from.whole != nil || from.asWritten != nil || from.unfinished != nil
		if hasDraft { // it has the user's comments
			v.good = m.withValues(key, from.whole, from.own)
		}
		if v.good == nil {
			v.good = m.withValues(key, base, from.own)
		}
		if v.good == nil {
			v.good, v.isOwn = from.own, true
		}
	}
	if v.text = v.good; from.unfinished != nil && !v.isStale {
		v.text = from.unfinished
	}
	m.views[key] = v
	return v, nil
}

// modFile returns the mod's file for an edited version of the base game's, or nil if it needs none.
func (m *Mod) modFile(key string, edited *tree.Node) []byte {
	if patch := patchOf(key, m.game.tree(key), edited); patch != nil {
		return rewrite.Format(key, patch)
	}
	return nil
}

// makes reports whether the mod's file is the one that a text was kept as.
func (m *Mod) makes(key string, text, own []byte) bool {
	edited, problem := parse.File(key, text)
	return problem == nil && bytes.Equal(m.modFile(key, edited), own)
}

// withValues sets the values of the mod's file into a version of the base game's. It returns nil if editing that
// in place of the mod's file would lose anything.
func (m *Mod) withValues(key string, text, own []byte) []byte {
	if original, _ := m.game.read(key); own == nil && bytes.Equal(text, original) {
		return text
	}
	patch, problem := parse.File(key, own)
	current, broken := parse.File(key, text)
	if problem != nil || broken != nil || rewrite.HasComments(key, own) {
		return nil
	}
	base := m.game.tree(key)
	s := &setter{name: key, text: text}
	s.change(nil, base, current, patched(base, patch))
	if s.sets > maxSets || s.err != nil {
		return nil
	}
	if edited, problem := parse.File(key, s.text); problem != nil || !saysTheSame(base, patchOf(key, base, edited), patch) {
		return nil
	}
	return s.text
}

// setter changes a text until it holds the wanted values.
type setter struct {
	name string
	text []byte
	sets int
	err  error
}

func (s *setter) change(steps []string, base, current, wanted *tree.Node) {
	lacks := func(key string) bool { return wanted.Get(key) == nil }
	switch {
	case tree.Equal(current, wanted) || current == nil && base == wanted: // a line that was deleted stays so
	case current.Is(tree.Table) && wanted.Is(tree.Table) && !slices.ContainsFunc(current.Keys, lacks),
		current == nil && wanted.Is(tree.Table) && len(wanted.Keys) > 0 && (len(steps) == 1 || base.Is(tree.Table)):
		for i, key := range wanted.Keys {
			s.change(append(steps, key), base.Get(key), current.Get(key), wanted.Items[i])
		}
	default:
		if s.sets++; s.sets <= maxSets && s.err == nil {
			s.text, s.err = rewrite.Set(s.name, s.text, steps, wanted)
		}
	}
}

// writeData keeps the text as a draft, and, if it parses, what it changes in the mod.
func (m *Mod) writeData(own *stored, key string, text []byte) error {
	before, err := m.view(own, key)
	if err != nil {
		return err
	}
	name, drafts := m.game.files[key].Path, m.drafts()
	after := &view{from: before.from, text: text, good: text, isOwn: before.isOwn}
	edited, problem := parse.File(name, text)
	to := sources{own: text}
	switch {
	case problem != nil:
		// The drafts must tell which of the mod's files this text goes on from.
		if !before.isOwn && !m.makes(key, before.good, before.from.own) {
			if err := m.writeData(own, key, before.good); err != nil {
				return err
			}
			own.list(m.place)
			before = m.views[key]
		}
		after.good, to = before.good, sources{own: before.from.own, unfinished: text}
	case !before.isOwn:
		to.own = m.modFile(key, edited)
		if err := mods.CheckSize(layout.Document, int64(len(to.own))); err != nil { // YAML's aliases are spelled out in it
			return err
		}
	}
	if base, _ := m.game.read(key); before.isOwn {
		to.asWritten = to.own
	} else if problem != nil || !bytes.Equal(text, base) {
		to.whole, to.origin = after.good, base
	}
	from := before.from
	if before.isStale {
		if err := drafts.retire(name); err != nil {
			return err
		}
		from = sources{own: from.own}
	}
	store := func(ending string, was, now []byte) error {
		switch {
		case now == nil && was != nil:
			return drafts.remove(name + ending)
		case now != nil && (was == nil || !bytes.Equal(was, now)):
			return drafts.write(name+ending, now)
		}
		return nil
	}
	err = errors.Join(store(origin, from.origin, to.origin), store(whole, from.whole, to.whole),
		store(asWritten, from.asWritten, to.asWritten), store(unfinished, from.unfinished, to.unfinished))
	switch {
	case err != nil:
	case to.own == nil:
		err = own.remove(key)
	case from.own == nil || !bytes.Equal(from.own, to.own):
		err = own.write(name, to.own)
	}
	after.from, m.views[key] = to, after
	return err
}
