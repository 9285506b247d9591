package font

import (
	"strings"

	"duskward/internal/data/diag"
)

// Width returns the width of a line.
func (f *Face) Width(line string) int {
	width := 0
	for _, r := range line {
		width += f.Glyph(r).Advance
	}
	return width
}

// maxLines is more than any screen has room for.
const maxLines = 60

// Wrap is Regular.Wrap.
func Wrap(text string, width int) []string { return Regular.Wrap(text, width) }

// Wrap breaks text into lines no wider than width: between words or after a hyphen where it can.
// Control characters other than line ends are spelled out.
func (f *Face) Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		rest := diag.Printable(strings.ReplaceAll(paragraph, "\t", " "))
		for more := true; more && len(lines) < maxLines; more = rest != "" {
			var line string
			line, rest = f.cut(rest, width)
			lines = append(lines, line)
		}
	}
	return lines
}

func (f *Face) cut(text string, width int) (line, rest string) {
	used, lastBreak := 0, 0
	for i, r := range text {
		if r == ' ' || (i > 1 && text[i-1] == '-' && text[i-2] != ' ') {
			lastBreak = i
		}
		if used += f.Glyph(r).Advance; used <= width || i == 0 {
			continue
		}
		if lastBreak > 0 {
			return text[:lastBreak], strings.TrimLeft(text[lastBreak:], " ")
		}
		return text[:i], text[i:]
	}
	return text, ""
}
