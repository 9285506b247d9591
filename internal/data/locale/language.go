package locale

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// english is the language that text is written in, and that all others fall back to.
const english = "en"

// nameKey is the key of a language's name for itself.
const nameKey = "language.name"

// maxCode is longer than any real code. It bounds the work of falling back.
const maxCode = 64

// Code returns the one spelling of a language's code: "de_ch" and "de_CH.UTF-8" give "de-CH".
// A name that is no standard code, such as "pirate", is a language too.
func Code(spelled string) string {
	code := strings.ToLower(strings.TrimSpace(spelled))
	if len(code) > maxCode {
		return code
	}
	if at := strings.IndexAny(code, ".@"); at > 0 {
		code = code[:at]
	}
	code = strings.NewReplacer("_", "-", " ", "-").Replace(code)
	if tag, err := language.Parse(code); err == nil {
		return tag.String()
	}
	return code
}

// lineage lists a language and those that it is a variety of, nearest first: es-MX, es-419, es.
func lineage(code string) []string {
	codes := []string{code}
	if len(code) > maxCode {
		return codes
	}
	if tag, err := language.Parse(code); err == nil {
		for tag = tag.Parent(); !tag.IsRoot(); tag = tag.Parent() {
			codes = append(codes, tag.String())
		}
	}
	for strings.Contains(code, "-") {
		code = code[:strings.LastIndexByte(code, '-')]
		if !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	return codes
}

// Choose sets the language, and reports whether any layer has it or one that it falls back to.
// English counts only for its own varieties.
func (s *Set) Choose(spelled string) bool {
	s.chosen = slices.DeleteFunc(lineage(Code(spelled)), func(code string) bool { return s.languages[code] == nil })
	found := len(s.chosen) > 0
	if !slices.Contains(s.chosen, english) {
		s.chosen = append(s.chosen, english)
	}
	return found
}

// Language returns the code of the language that is shown: the chosen one, or the nearest that there is.
func (s *Set) Language() string { return s.chosen[0] }

// Languages lists the codes of the languages, sorted.
func (s *Set) Languages() []string { return slices.Sorted(maps.Keys(s.languages)) }

// name returns what the language that is shown calls itself. A name that was only copied from a language
// that it falls back to does not count, or the two could not be told apart.
func (s *Set) name() string {
	written := func(code string) string {
		if p := s.languages[code][nameKey]; p != nil {
			return strings.TrimSpace(p.words.Text)
		}
		return ""
	}
	code := s.Language()
	name := written(code)
	if name != "" && !slices.ContainsFunc(s.chosen[1:], func(other string) bool { return written(other) == name }) {
		return name
	}
	first, _, isVariety := strings.Cut(code, "-")
	tag, err := language.Parse(first)
	name = ownName(tag)
	switch {
	case err != nil || name == "":
		return code
	case isVariety:
		return name + " (" + code + ")"
	}
	return name
}
