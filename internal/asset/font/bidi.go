package font

import (
	"reflect"
	"slices"
	"strings"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

// The invisible characters that steer the direction of text.
const (
	leftToRightMark     = '\u200e'
	rightToLeftMark     = '\u200f'
	arabicLetterMark    = '\u061c'
	endOverride         = '\u202c'
	leftToRightOverride = '\u202d'
	rightToLeftOverride = '\u202e'
)

// direction returns the mark for the direction of the first letter, which is that of a paragraph, or "".
func direction(text string) string {
	for _, r := range text {
		switch properties, _ := classes.LookupRune(r); properties.Class() {
		case classes.L:
			return string(leftToRightMark)
		case classes.R, classes.AL:
			return string(rightToLeftMark)
		}
	}
	return ""
}

// RunningAs returns text so that it runs in the direction of some words, whatever it starts with itself.
// A Hebrew sentence that begins with a Latin name needs that, and so does the opposite.
func RunningAs(words, text string) string {
	if mark := direction(words); mark != "" && mark != direction(text) {
		return mark + text
	}
	return text
}

func mayRunRightToLeft(r rune) bool {
	const firstHebrew = 0x0590
	if r < firstHebrew {
		return false
	}
	properties, _ := classes.LookupRune(r)
	return slices.Contains([]classes.Class{classes.R, classes.AL, classes.AN, classes.RLO}, properties.Class())
}

// levelsOf returns the embedding level of each character by Unicode's bidirectional algorithm.
// Those at an odd level run from right to left.
func levelsOf(text []rune) []int8 {
	levels := make([]int8, len(text))
	if !slices.ContainsFunc(text, mayRunRightToLeft) {
		return levels
	}
	// The library's runs join levels 0 and 2, which would move the Latin that follows a number in Hebrew.
	// It has the levels, but does not export them.
	resolved := reflect.ValueOf(new(bidi.Paragraph).Segment(text, bidi.Neutral)).FieldByName("levels")
	for i := range resolved.Len() {
		levels[i] = int8(resolved.Index(i).Int())
	}
	return levels
}

// pinned returns a line of a paragraph as a string that has the same order when it stands alone.
func pinned(line []rune, levels []int8) string {
	if slices.Equal(levelsOf(line), levels) {
		return string(line)
	}
	var b strings.Builder
	b.WriteRune(leftToRightMark)
	b.WriteRune(leftToRightOverride)
	level := int8(0)
	for i, r := range line {
		for ; level < levels[i]; level++ {
			b.WriteRune([...]rune{rightToLeftOverride, leftToRightOverride}[level%2])
		}
		for ; level > levels[i]; level-- {
			b.WriteRune(endOverride)
		}
		b.WriteRune(r)
	}
	return b.String()
}

// reorder puts runs into the order in which they are seen, from the left.
func reorder(runs []run) {
	highest := int8(0)
	for _, r := range runs {
		highest = max(highest, r.level)
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
