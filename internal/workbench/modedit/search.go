package modedit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"duskward/internal/data/parse"
)

// Match is a line that holds what was searched for. Line and Column count from 1, Column in characters as in a diagnostic.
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
		file := m.searchable(own, f)
		if !strings.Contains(file.folded, words) {
			continue
		}
		lines := strings.Split(file.text, "\n")
		for i, line := range strings.Split(file.folded, "\n") {
			if before, _, found := strings.Cut(line, words); found && len(matches) < most {
				characters, at := []rune(lines[i]), utf8.RuneCountInString(before)
				from := max(0, min(at-lead, len(characters)-excerpt))
				shown := string(characters[from:min(from+excerpt, len(characters))])
				matches = append(matches, Match{f.Path, i + 1, at + 1, shown})
			}
		}
	}
	return matches
}

// searchable is a file's text with plain line ends, as it is and folded.
type searchable struct{ text, folded string }

func (m *Mod) searchable(own *stored, f File) searchable {
	if known, found := m.searched[f.Path]; found && !f.InMod {
		return known
	}
	content, err := m.read(own, f.Path) // what cannot be read holds nothing
	text, _ := parse.Text(f.Path, content)
	file := searchable{text, fold(text)}
	if err == nil && !f.InMod {
		m.searched[f.Path] = file
	}
	return file
}

// fold keeps the number of characters, so that places carry over.
func fold(text string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, text)
}
