// Package diag describes what is wrong with content, and where.
package diag

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Pos is a place in a file. Line and Column count from 1; 0 stands for the whole file.
type Pos struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

func (p Pos) String() string {
	return fmt.Sprintf("%s:%d:%d", p.File, max(p.Line, 1), max(p.Column, 1))
}

// Severity says whether something was lost (Error) or only looks unintended (Warning). A Note is what a data script printed.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Diagnostic is one problem.
type Diagnostic struct {
	Pos
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	// Mod is the id of the mod at fault: "base" for the base game, empty if unknown.
	Mod string `json:"mod,omitempty"`
	// Path is the data path that the problem is about, if any.
	Path string `json:"path,omitempty"`
	// Calls has a line for each call that led to a script's error, the innermost first.
	Calls string `json:"calls,omitempty"`
}

// String gives "FILE:LINE:COLUMN: error: message" on one line, safe for a terminal.
func (d Diagnostic) String() string {
	return Printable(fmt.Sprintf("%s: %s: %s", d.Pos, d.Severity, d.Message))
}

// Full is String, with the calls indented beneath it.
func (d Diagnostic) Full() string {
	var text strings.Builder
	text.WriteString(d.String())
	for call := range strings.Lines(d.Calls) {
		text.WriteString("\n    " + Printable(strings.TrimSuffix(call, "\n")))
	}
	return text.String()
}

func (d *Diagnostic) Error() string { return d.String() }

// Errorf makes an error at pos.
func Errorf(pos Pos, format string, args ...any) *Diagnostic {
	return &Diagnostic{Pos: pos, Severity: Error, Message: fmt.Sprintf(format, args...)}
}

// Warningf makes a warning at pos.
func Warningf(pos Pos, format string, args ...any) *Diagnostic {
	return &Diagnostic{Pos: pos, Severity: Warning, Message: fmt.Sprintf(format, args...)}
}

// List is a number of problems, in the order in which they were found.
type List []Diagnostic

// Add appends d as the fault of the given mod.
func (l *List) Add(mod string, d *Diagnostic) {
	*l = append(*l, *d)
	(*l)[len(*l)-1].Mod = mod
}

// Count returns how many have the given severity.
func (l List) Count(severity Severity) int {
	n := 0
	for i := range l {
		if l[i].Severity == severity {
			n++
		}
	}
	return n
}

// Capped keeps so many of each mod's of each severity, and adds one that counts the rest, at the place of the first of those.
func (l List) Capped(most int) List {
	type group struct {
		mod      string
		severity Severity
	}
	counts := map[group]int{}
	var kept, firstOver List
	for _, d := range l {
		g := group{d.Mod, d.Severity}
		counts[g]++
		if counts[g] <= most {
			kept = append(kept, d)
		} else if counts[g] == most+1 {
			firstOver = append(firstOver, d)
		}
	}
	for _, d := range firstOver {
		if more := counts[group{d.Mod, d.Severity}] - most; more > 1 {
			d.Path, d.Calls = "", ""
			d.Message = fmt.Sprintf("%s has %d more %ss, from here on; mend the others to see them", d.Mod, more, d.Severity)
		}
		kept = append(kept, d)
	}
	return kept
}

// ErrorsFirst returns a copy with the errors first, then the warnings, then the notes.
func (l List) ErrorsFirst() List {
	sorted := slices.Clone(l)
	order := []Severity{Error, Warning, Note}
	slices.SortStableFunc(sorted, func(a, b Diagnostic) int {
		return slices.Index(order, a.Severity) - slices.Index(order, b.Severity)
	})
	return sorted
}

// Printable spells out control characters, so that a user's text cannot move the cursor,
// recolour a terminal or pose as a second line.
func Printable(text string) string {
	if !strings.ContainsFunc(text, isControl) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if isControl(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func isControl(r rune) bool {
	return r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r))
}
