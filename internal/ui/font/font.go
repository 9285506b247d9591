// Package font measures and wraps text in the game's pixel font. Sizes are in dots of the font.
package font

import (
	"strings"

	"github.com/hajimehoshi/bitmapfont/v4"

	"duskward/internal/data/diag"
)

// Face is the font. It covers Latin, Cyrillic and CJK.
var Face = bitmapfont.Face

// The font's measures.
const (
	LineHeight = 14
	// Baseline is how far below the top of a line the letters stand.
	Baseline = 11
	narrow   = 6
)

// Advance returns the width of a character.
func Advance(r rune) int {
	if r < 0x80 {
		return narrow
	}
	advance, _ := Face.GlyphAdvance(r)
	return advance.Ceil()
}

// Width returns the width of a line.
func Width(line string) int {
	width := 0
	for _, r := range line {
		width += Advance(r)
	}
	return width
}

// maxLines is more than any screen has room for.
const maxLines = 60

// Wrap breaks text into lines no wider than width, between words where it can.
// Control characters other than line ends are spelled out.
func Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		rest := diag.Printable(strings.ReplaceAll(paragraph, "\t", " "))
		for more := true; more && len(lines) < maxLines; more = rest != "" {
			var line string
			line, rest = cut(rest, width)
			lines = append(lines, line)
		}
	}
	return lines
}

func cut(text string, width int) (line, rest string) {
	used, lastSpace := 0, 0
	for i, r := range text {
		if r == ' ' {
			lastSpace = i
		}
		if used += Advance(r); used <= width || i == 0 {
			continue
		}
		if lastSpace > 0 {
			return text[:lastSpace], strings.TrimLeft(text[lastSpace:], " ")
		}
		return text[:i], text[i:]
	}
	return text, ""
}
