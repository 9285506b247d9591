package locale

import (
	"strings"

	"duskward/internal/data/tree"
)

// Text returns the words of a key in the chosen language.
func (s *Set) Text(key string) (string, bool) {
	words := s.byKey(strings.TrimPrefix(key, Prefix))
	return words.Str(), words != nil
}

func (s *Set) byKey(key string) *tree.Node {
	original, translated := s.languages[english][foldKey(key)], s.languages[s.chosen][foldKey(key)]
	switch {
	case original == nil:
		return nil
	case translated != nil && !translated.isRemoved() && translates(translated.words, original.words):
		return translated.words
	}
	return original.words
}

// translates reports whether a translation is of this text: text that a higher layer has changed
// since is newer than it. A higher layer that only repeats the text changes nothing.
func translates(translation, text *tree.Node) bool {
	for n := text; n != nil && n.Text == text.Text; n = n.Write.Beneath {
		if n.Write.Source.Order <= translation.Write.Source.Order || isOriginal(n) {
			return true
		}
	}
	return false
}

// isOriginal reports whether a mod made a text, for its own entry or key, and so changed nobody's.
// A translation of that mod holds whichever of the two loads first.
func isOriginal(text *tree.Node) bool {
	w := text.Write
	_, id, _ := strings.Cut(w.Entry, ".")
	return w.Source.IsMod() && (strings.HasPrefix(id, w.Source.Namespace+":") || (w.Entry == entryOf(english) && w.Beneath == nil))
}

// Translate returns the text at a path as players are to read it.
func (s *Set) Translate(path []string, text *tree.Node) *tree.Node {
	var byKey *tree.Node
	if key, isKey := strings.CutPrefix(text.Text, Prefix); isKey {
		byKey = s.byKey(key)
	}
	words := s.byPath(s.chosen, path, text)
	if words == nil || (byKey != nil && byKey.Write.Source.Order > words.Write.Source.Order) {
		words = byKey
	}
	// English that a locale gives by path is a change like any other.
	if changed := s.byPath(english, path, text); changed != nil && (words == nil || changed.Write.Source.Order > words.Write.Source.Order) {
		words = changed
	}
	if words == nil {
		return text
	}
	write := &tree.Write{Source: words.Write.Source, Entry: text.Write.Entry, Op: Op, Beneath: text, Words: words}
	return &tree.Node{Kind: tree.String, Text: words.Text, Pos: words.Pos, Write: write}
}

func (s *Set) byPath(language string, path []string, text *tree.Node) *tree.Node {
	phrases := s.languages[language]
	if len(phrases) == 0 || len(path) < 2 {
		return nil
	}
	rest := strings.Join(append([]string{""}, path[2:]...), ".")
	// An inherited text is also looked for where it was written.
	for _, entry := range []string{path[0] + "." + path[1], text.Write.Entry} {
		kind, id, isEntry := strings.Cut(entry, ".")
		if !isEntry {
			continue
		}
		p := phrases[foldKey(entry+rest)]
		if namespace, name, _ := strings.Cut(id, ":"); p == nil && namespace != tree.Base {
			// A mod may name its own entries without its namespace.
			if p = phrases[foldKey(kind+"."+name+rest)]; p != nil && p.words.Write.Source.Namespace != namespace {
				p = nil
			}
		}
		if p != nil && !p.isRemoved() && translates(p.words, text) {
			return p.words
		}
	}
	return nil
}
