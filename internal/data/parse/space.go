package parse

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"duskward/internal/data/diag"
)

// oddSpaces look like a space or like nothing, and come with text that is copied from a web page or a word processor.
// None of the formats takes them for a space.
const oddSpaces = "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b" +
	"\u202f\u205f\u2060\u3000\ufeff"

const (
	oddSpace = "[" + oddSpaces + "]"
	quoted   = `"(?:\\.|[^"\\])*"|'[^']*'`
)

var (
	// oddInCode matches up to the first one that is outside quotes and comments.
	oddInCode = regexp.MustCompile(`^(?:[^"'#/]|` + quoted + `)*?` + oddSpace)
	// yamlOddLine matches up to one in the indentation, round a name's colon, or beside a value that is not bare text.
	yamlOddLine = regexp.MustCompile(`^[\s-]*(?:(?:[\w:.*<-]+|` + quoted + `)(?:: *(?:` + quoted + `|\[.*\]|\{.*\})? *)?)?` + oddSpace)
	// yamlOddName, yamlOddSeparator and yamlOddStart match the bare text that YAML makes of such lines, without complaint.
	yamlOddName      = regexp.MustCompile(`^-?` + oddSpace + `|:` + oddSpace + `|` + oddSpace + `$`)
	yamlOddSeparator = regexp.MustCompile(`^` + oddSpace + `*(?:-|[\w:.-]+:)` + oddSpace)
	yamlOddStart     = regexp.MustCompile(`^` + oddSpace + `+ *["'\[{|>&*#]`)
)

// OddSpace names the first character in text that passes for a space but is none, or returns "".
func OddSpace(text string) string {
	at := strings.IndexAny(text, oddSpaces)
	if at < 0 {
		return ""
	}
	space, _ := utf8.DecodeRuneInString(text[at:])
	if strings.ContainsRune("\u00a0\u2007\u202f", space) {
		return fmt.Sprintf("a non-breaking space (%U)", space)
	}
	return fmt.Sprintf("an unusual or invisible space (%U)", space)
}

func oddSpaceError(pos diag.Pos, text string) *diag.Diagnostic {
	return diag.Errorf(pos, "the line holds %s; delete it, and type a plain one where a space belongs", OddSpace(text))
}

func (s *source) oddSpaceInCode(line int) *diag.Diagnostic { return s.oddSpaceAfter(oddInCode, line) }

func (s *source) oddSpaceInYAML(line int) *diag.Diagnostic { return s.oddSpaceAfter(yamlOddLine, line) }

func (s *source) oddSpaceAfter(pattern *regexp.Regexp, line int) *diag.Diagnostic {
	text := s.line(line)
	if !strings.ContainsAny(text, oddSpaces) {
		return nil
	}
	start := pattern.FindString(text)
	if start == "" {
		return nil
	}
	space, _ := utf8.DecodeLastRuneInString(start)
	return oddSpaceError(diag.Pos{File: s.name, Line: line, Column: utf8.RuneCountInString(start)}, string(space))
}

// trimOddSpace trims bare YAML as YAML does with plain spaces. A leading U+3000 stays: it indents Chinese and Japanese.
func trimOddSpace(text string) string {
	text = strings.TrimRight(text, oddSpaces+" ")
	if strings.HasPrefix(text, "\u3000") {
		return text
	}
	return strings.TrimLeft(text, oddSpaces+" ")
}
