// Package locale holds the translations of all layers, and chooses the words for each text.
package locale

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/data/tree"
)

// Prefix marks a text that is a key into the locales.
const Prefix = "loc:"

// english is the language that text is written in, and that all others fall back to.
const english = "en"

// Set is the locales of all layers.
type Set struct {
	// Changes lists by mod id the languages that each mod speaks in.
	Changes map[string][]merge.Change

	languages map[string]map[string]*phrase
	written   []*phrase // in the order of their first writing
	chosen    string
}

// phrase is one key in one language. Its words carry the writes that they cover.
type phrase struct {
	language, key string
	words         *tree.Node
}

// NewSet returns a Set without phrases, in English.
func NewSet() *Set {
	return &Set{
		Changes:   map[string][]merge.Change{},
		languages: map[string]map[string]*phrase{english: {}}, chosen: english,
	}
}

func foldKey(key string) string {
	return strings.ReplaceAll(tree.Fold(strings.TrimSpace(key)), "."+tree.Base+":", ".")
}

// Add lays a locale file over those added before.
func (s *Set) Add(language string, source *tree.Source, root *tree.Node, problems *diag.List) {
	if s.languages[language] == nil {
		s.languages[language] = map[string]*phrase{}
	}
	if source.IsMod() {
		s.Changes[source.Namespace] = append(s.Changes[source.Namespace], merge.Change{Op: "change", Path: "locale." + language})
	}
	var visit func(key string, node *tree.Node)
	visit = func(key string, node *tree.Node) {
		switch {
		case node.Kind == tree.Table:
			for i, step := range node.Keys {
				visit(strings.TrimPrefix(key+"."+step, "."), node.Items[i])
			}
		case node.Kind == tree.String || node.Bare:
			if node.Comment != "" {
				problems.Add(source.Namespace, diag.Warningf(node.Pos, `YAML reads " #" as the start of a comment; put the text in quotes`))
			}
			s.set(language, key, source, node)
		default:
			problems.Add(source.Namespace, diag.Errorf(node.Pos, "%s must be text, not %s; put it in quotes", key, node.Kind))
		}
	}
	visit("", root)
}

func (s *Set) set(language, key string, source *tree.Source, words *tree.Node) {
	p := s.languages[language][foldKey(key)]
	if p == nil {
		p = &phrase{language: language, key: key}
		s.languages[language][foldKey(key)] = p
		s.written = append(s.written, p)
	}
	write := &tree.Write{Source: source, Entry: "locale." + language, Beneath: p.words}
	p.words = &tree.Node{Kind: tree.String, Text: words.Text, Pos: words.Pos, Write: write}
}

// Choose sets the language, and reports whether any layer has it.
func (s *Set) Choose(language string) bool {
	s.chosen = strings.ToLower(language)
	return s.languages[s.chosen] != nil
}

// Languages lists the languages, sorted.
func (s *Set) Languages() []string { return slices.Sorted(maps.Keys(s.languages)) }

// Check returns what is wrong with a text, which is nothing unless it is a key without English.
func (s *Set) Check(text string) string {
	key, isKey := strings.CutPrefix(text, Prefix)
	if !isKey || s.languages[english][foldKey(key)] != nil {
		return ""
	}
	var keys []string
	for _, p := range s.written {
		if p.language == english {
			keys = append(keys, p.key)
		}
	}
	if advice := diag.DidYouMean(key, keys); advice != "" {
		return fmt.Sprintf("Locale/en.toml has no key %q%s", key, advice)
	}
	return fmt.Sprintf(`Locale/en.toml has no key %q; add the line %s = "..." to it`, key, key)
}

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
	case translated != nil && translates(translated.words, original.words):
		return translated.words
	}
	return original.words
}

// translates reports whether a translation is of this text: text that a higher layer has changed
// since is newer than it. A higher layer that only repeats the text changes nothing.
func translates(translation, text *tree.Node) bool {
	for n := text; n != nil && n.Text == text.Text; n = n.Write.Beneath {
		if n.Write.Source.Order <= translation.Write.Source.Order {
			return true
		}
	}
	return false
}

// Translate returns the text at a path as players are to read it.
func (s *Set) Translate(path []string, text *tree.Node) *tree.Node {
	var byKey *tree.Node
	if key, isKey := strings.CutPrefix(text.Text, Prefix); isKey {
		byKey = s.byKey(key)
	}
	words := s.byPath(path, text)
	if words == nil || (byKey != nil && byKey.Write.Source.Order > words.Write.Source.Order) {
		words = byKey
	}
	if words == nil {
		return text
	}
	write := &tree.Write{Source: words.Write.Source, Entry: text.Write.Entry, Op: "translate", Beneath: text}
	return &tree.Node{Kind: tree.String, Text: words.Text, Pos: words.Pos, Write: write}
}

func (s *Set) byPath(path []string, text *tree.Node) *tree.Node {
	phrases := s.languages[s.chosen]
	if len(phrases) == 0 || len(path) < 2 {
		return nil
	}
	rest := strings.Join(append([]string{""}, path[2:]...), ".")
	// An inherited text is also looked for where it was written.
	for _, entry := range []string{path[0] + "." + path[1], text.Write.Entry} {
		p := phrases[foldKey(entry+rest)]
		kind, id, _ := strings.Cut(entry, ".")
		if namespace, name, _ := strings.Cut(id, ":"); p == nil && namespace != tree.Base {
			// A mod may name its own entries without its namespace.
			if p = phrases[foldKey(kind+"."+name+rest)]; p != nil && p.words.Write.Source.Namespace != namespace {
				p = nil
			}
		}
		if p != nil && translates(p.words, text) {
			return p.words
		}
	}
	return nil
}

// Review finds the phrases that mods disagree on, and the translations of nothing.
// exists returns why a path leads to no value, as the given layer would write it.
func (s *Set) Review(exists func(path string, source *tree.Source) error) ([]merge.Conflict, diag.List) {
	var conflicts []merge.Conflict
	var problems diag.List
	for _, p := range s.written {
		source := p.words.Write.Source
		if source.IsMod() && merge.Contested(p.words) {
			if conflict, warning := merge.Judge("locale."+p.language+"."+p.key, p.words); warning != nil {
				conflicts = append(conflicts, conflict)
				problems.Add(source.Namespace, warning)
			}
		}
		// The built-in translations outlive whatever a higher layer removes.
		if p.language == english || source.Order == 0 || s.languages[english][foldKey(p.key)] != nil {
			continue
		}
		if err := exists(p.key, source); err != nil {
			problems.Add(source.Namespace, diag.Warningf(p.words.Pos, "%s is no key of Locale/en.toml, and %v", p.key, err))
		}
	}
	return conflicts, problems
}
