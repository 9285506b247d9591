package modedit

import (
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"duskward/internal/data/parse"
)

// Match is a line that holds what was searched for. Line and Column count from 1, Column in UTF-16 units.
type Match struct {
	Path   string `json:"path"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Text is the line, or of a long one the part round the match.
	Text string `json:"text"`
}

// A Match has at most so many characters before its start, and so many in all.
const (
	lead    = 60
	excerpt = 200
)

// Search returns the first lines of the text files that hold the words, whatever their letter case.
func (m *Mod) Search(words string, most int) []Match {
	own, done := m.begin()
	defer done()
	matches := []Match{}
	if words = fold(words); strings.TrimSpace(words) == "" {
		return matches
	}
	for _, f := range m.files(own) {
		if len(matches) >= most || !isText(f.Path) {
			continue
		}
		content, _ := m.read(own, f.Path) // what cannot be read holds nothing
		text, _ := parse.Text(f.Path, content)
		folded := fold(text)
		if !strings.Contains(folded, words) {
			continue
		}
		lines := strings.Split(text, "\n")
		for i, line := range strings.Split(folded, "\n") {
			if before, _, found := strings.Cut(line, words); found && len(matches) < most {
				characters, at := []rune(lines[i]), utf8.RuneCountInString(before)
				from := max(0, min(at-lead, len(characters)-excerpt))
				shown := string(characters[from:min(from+excerpt, len(characters))])
				matches = append(matches, Match{f.Path, i + 1, len(utf16.Encode(characters[:at])) + 1, shown})
			}
		}
	}
	return matches
}

// fold keeps the number of characters, so that places carry over.
func fold(text string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, text)
}
