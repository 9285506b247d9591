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

// Op is the Write.Op of a text that a locale supplied.
const Op = "translate"

// english is the language that text is written in, and that all others fall back to.
const english = "en"

// Set is the locales of all layers.
type Set struct {
	// Changes lists by mod id the languages that each mod speaks in.
	Changes map[string][]merge.Change

	languages map[string]map[string]*phrase
	written   []*phrase // in the order of their first writing
	chosen    string
	advice    diag.Budget
}

// phrase is one key in one language. Its words carry the writes that they cover.
type phrase struct {
	language, key string
	words         *tree.Node
}

// isRemoved reports whether the last word on it was a _remove or _replace.
func (p *phrase) isRemoved() bool { return p.words.Write.Op != "" }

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
	if s.advice.Allows(key, len(s.written)) {
		for _, p := range s.written {
			if p.language == english {
				keys = append(keys, p.key)
			}
		}
	}
	if advice := diag.DidYouMean(key, keys); advice != "" {
		return fmt.Sprintf("Locale/en.toml has no key %q%s", key, advice)
	}
	return fmt.Sprintf(`Locale/en.toml has no key %q; add the line %s = "..." to it`, key, key)
}

// Review finds the phrases that mods disagree on, and the translations of nothing.
// exists returns why a path leads to no value, as the given layer would write it.
func (s *Set) Review(exists func(path string, source *tree.Source, advice *diag.Budget) error) ([]merge.Conflict, diag.List) {
	var conflicts []merge.Conflict
	var problems diag.List
	for _, p := range s.written {
		source := p.words.Write.Source
		if source.IsMod() && !p.isRemoved() && merge.Contested(p.words) {
			if conflict, warning := merge.Judge("locale."+p.language+"."+p.key, p.words); warning != nil {
				conflicts = append(conflicts, conflict)
				problems.Add(source.Namespace, warning)
			}
		}
		// The built-in translations outlive whatever a higher layer removes.
		if p.language == english || p.isRemoved() || source.Order == 0 || s.languages[english][foldKey(p.key)] != nil {
			continue
		}
		if err := exists(p.key, source, &s.advice); err != nil {
			problems.Add(source.Namespace, diag.Warningf(p.words.Pos, "%s is no key of Locale/en.toml, and %v", p.key, err))
		}
	}
	return conflicts, problems
}
