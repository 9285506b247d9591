package parse

import (
	"slices"
	"strings"
	"unicode/utf8"

	"duskward/internal/data/diag"
)

// source is a file's text, with what it takes to turn offsets into positions quickly.
type source struct {
	name, text string
	lineStarts []int
	values     int // how many have been read
	// The last position given, from which a later one on the same line is counted:
	// a minified file is one long line.
	lastOffset, lastLine, lastColumn int
}

func newSource(name, text string) *source {
	s := &source{name: name, text: text, lineStarts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' {
			s.lineStarts = append(s.lineStarts, i+1)
		}
	}
	return s
}

func (s *source) pos(offset int) diag.Pos {
	offset = min(offset, len(s.text))
	line, _ := slices.BinarySearch(s.lineStarts, offset+1)
	if line != s.lastLine || offset < s.lastOffset {
		s.lastOffset, s.lastLine, s.lastColumn = s.lineStarts[line-1], line, 1
	}
	s.lastColumn += utf8.RuneCountInString(s.text[s.lastOffset:offset])
	s.lastOffset = offset
	return diag.Pos{File: s.name, Line: line, Column: s.lastColumn}
}

// line returns the text of a line, counted from 1, or "" if there is none.
func (s *source) line(number int) string {
	if number < 1 || number > len(s.lineStarts) {
		return ""
	}
	line, _, _ := strings.Cut(s.text[s.lineStarts[number-1]:], "\n")
	return line
}
