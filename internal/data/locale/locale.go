// Package locale holds the translations of all layers, and chooses the words for each text.
package locale

import (
	"fmt"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/data/tree"
)

// Prefix marks a text that is a key into the locales.
const Prefix = "loc:"

// Op is the Write.Op of a text that a locale supplied.
const Op = "translate"

// Set is the locales of all layers.
type Set struct {
	// Changes lists by mod id the languages that each mod speaks in.
	Changes map[string][]merge.Change

	languages map[string]map[string]*phrase
	written   []*phrase // in the order of their first writing
	// chosen is the player's language and those that it falls back to, English last.
	chosen []string
	// plurals holds the language and the text of each phrase that may have a plural.
	plurals map[[2]string]bool
	// unmatched holds by folded key the translations whose original Translate has not come across.
	unmatched map[string][]*phrase
	// inPlace lists the texts that Translate has come across, and seen keeps an inherited one from being listed again.
	inPlace  []*tree.Node
	seen     map[diag.Pos]bool
	reviewed bool
	advice   diag.Budget
}

// phrase is one key in one language. Its words carry the writes that they cover.
type phrase struct {
	language, key string
	words         *tree.Node
	// original is the English that it translates by path, if any.
	original *tree.Node
}

// isRemoved reports whether the last word on it was a _remove or _replace.
func (p *phrase) isRemoved() bool { return p.words.Write.Op != "" }

// NewSet returns a Set without phrases, in English.
func NewSet() *Set {
	return &Set{
		Changes:   map[string][]merge.Change{},
		languages: map[string]map[string]*phrase{english: {}},
		chosen:    []string{english},
		plurals:   map[[2]string]bool{},
		unmatched: map[string][]*phrase{},
		seen:      map[diag.Pos]bool{},
	}
}

func foldKey(key string) string {
	return strings.ReplaceAll(tree.Fold(strings.TrimSpace(key)), "."+tree.Base+":", ".")
}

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

// Texts yields the words of every language, each with the place where it is written.
func (s *Set) Texts(yield func(*tree.Node) bool) {
	for _, text := range s.inPlace {
		if !yield(text) {
			return
		}
	}
	for _, p := range s.written {
		if !yield(p.words) {
			return
		}
	}
}
