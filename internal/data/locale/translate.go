package locale

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/data/tree"
)

// Text returns the words of a key in the chosen language.
func (s *Set) Text(key string) (string, bool) {
	key = strings.TrimPrefix(key, Prefix)
	if foldKey(key) == nameKey {
		return s.name(), true
	}
	var words *tree.Node
	for _, language := range s.chosen {
		words = s.byKey(language, key)
		if isIn(language, words) {
			break
		}
	}
	return words.Str(), words != nil
}

func isIn(language string, words *tree.Node) bool {
	return words != nil && words.Write.Entry == entryOf(language)
}

// byKey returns the words of a key in a language, or else in English.
func (s *Set) byKey(language, key string) *tree.Node {
	original, translated := s.languages[english][foldKey(key)], s.languages[language][foldKey(key)]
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

// Translate returns the text at a path as players are to read it. Until Review, it also notes what
// that and Texts need; from then on it is safe for concurrent use.
func (s *Set) Translate(path []string, text *tree.Node) *tree.Node {
	keys := pathKeys(path, text)
	s.note(keys, text)
	var words *tree.Node
	for _, language := range s.chosen {
		words = s.wordsIn(language, keys, text)
		if isIn(language, words) {
			break
		}
	}
	// English that a locale gives by path is a change like any other.
	words = higher(words, s.byPath(english, keys, text))
	if words == nil {
		return text
	}
	write := &tree.Write{Source: words.Write.Source, Entry: text.Write.Entry, Op: Op, Beneath: text, Words: words}
	return &tree.Node{Kind: tree.String, Text: words.Text, Pos: words.Pos, Write: write}
}

// note lists a text, and tells its translations in every language what their original is.
func (s *Set) note(keys []pathKey, text *tree.Node) {
	if s.reviewed {
		return
	}
	if !s.seen[text.Pos] {
		s.seen[text.Pos] = true
		s.inPlace = append(s.inPlace, text)
	}
	for _, key := range keys {
		if len(s.unmatched[key.folded]) == 0 {
			continue
		}
		original := cmp.Or(s.wordsIn(english, keys, text), text)
		s.unmatched[key.folded] = slices.DeleteFunc(s.unmatched[key.folded], func(p *phrase) bool {
			if key.fits(p, text) && (original == text || original.Write.Source.Order <= p.words.Write.Source.Order) {
				p.original = original
			}
			return key.isOpenTo(p)
		})
	}
}

// higher returns the words of the higher layer, or the first if they are of one.
func higher(first, second *tree.Node) *tree.Node {
	if first == nil || (second != nil && second.Write.Source.Order > first.Write.Source.Order) {
		return second
	}
	return first
}

// wordsIn returns what a language has for a text by its path or by its key, or else the key's English, or nil.
func (s *Set) wordsIn(language string, keys []pathKey, text *tree.Node) *tree.Node {
	words := s.byPath(language, keys, text)
	if key, isKey := strings.CutPrefix(text.Text, Prefix); isKey {
		return higher(words, s.byKey(language, key))
	}
	return words
}

func (s *Set) byPath(language string, keys []pathKey, text *tree.Node) *tree.Node {
	for _, key := range keys {
		if p := s.languages[language][key.folded]; p != nil && key.fits(p, text) {
			return p.words
		}
	}
	return nil
}

// pathKey is one way for a locale to name a text. With an owner, only that mod may use it.
type pathKey struct{ folded, owner string }

func (k pathKey) isOpenTo(p *phrase) bool {
	return k.owner == "" || k.owner == p.words.Write.Source.Namespace
}

func (k pathKey) fits(p *phrase, text *tree.Node) bool {
	return k.isOpenTo(p) && !p.isRemoved() && translates(p.words, text)
}

// pathKeys lists the ways to name the text at a path, the best first.
func pathKeys(path []string, text *tree.Node) []pathKey {
	if len(path) < 2 {
		return nil
	}
	var keys []pathKey
	rest := strings.Join(append([]string{""}, path[2:]...), ".")
	// An inherited text is also looked for where it was written.
	for _, entry := range slices.Compact([]string{path[0] + "." + path[1], text.Write.Entry}) {
		kind, id, isEntry := strings.Cut(entry, ".")
		if !isEntry {
			continue
		}
		keys = append(keys, pathKey{folded: foldKey(entry + rest)})
		// A mod may name its own entries without its namespace.
		if namespace, name, qualified := strings.Cut(id, ":"); qualified && namespace != tree.Base {
			keys = append(keys, pathKey{folded: foldKey(kind + "." + name + rest), owner: namespace})
		}
	}
	return keys
}
