package rewrite

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Edit replaces a stretch of a file's text. Its offsets and line ends are those of parse.Text.
type Edit struct {
	From, To int
	Text     string
}

// AtEnd returns the edit that adds lines to a text.
func AtEnd(text, lines string) Edit {
	if text != "" && !strings.HasSuffix(text, "\n") {
		lines = "\n" + lines
	}
	return Edit{len(text), len(text), lines + "\n"}
}

var encodings = map[string]encoding.Encoding{
	"\xef\xbb\xbf": unicode.UTF8BOM,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// Apply makes edits that do not overlap in a file that parse.Text can read. New lines end as its first does.
func Apply(content []byte, edits []Edit) []byte {
	code := encoding.Nop
	for mark, marked := range encodings {
		if bytes.HasPrefix(content, []byte(mark)) {
			code = marked
		}
	}
	raw, _ := code.NewDecoder().String(string(content))
	lineEnd := "\n"
	if i := strings.IndexAny(raw, "\r\n"); i >= 0 && strings.HasPrefix(raw[i:], "\r\n") {
		lineEnd = "\r\n"
	} else if i >= 0 {
		lineEnd = raw[i : i+1]
	}
	var out strings.Builder
	at := 0
	// take cuts from raw what lies before an offset.
	take := func(offset int) (taken string) {
		n := 0
		for ; at < offset && n < len(raw); at, n = at+1, n+1 {
			if strings.HasPrefix(raw[n:], "\r\n") {
				n++
			}
		}
		taken, raw = raw[:n], raw[n:]
		return taken
	}
	for _, edit := range slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int { return a.From - b.From }) {
		out.WriteString(take(edit.From))
		take(edit.To)
		out.WriteString(strings.ReplaceAll(edit.Text, "\n", lineEnd))
	}
	encoded, _ := code.NewEncoder().Bytes([]byte(out.String() + raw))
	return encoded
}
