// Package rewrite changes one value in a TOML, YAML or JSON file, and leaves its comments, layout and encoding as they are.
package rewrite

import (
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

// ErrTangled says that the value cannot be changed by itself, as when a YAML alias repeats it.
var ErrTangled = errors.New("the way that this value is written does not let it be changed in place")

// Set returns a file with a value at a path, whose steps are the file's own keys, and places in lists from 0. Missing tables
// are made. The result has been parsed again, and differs from the file in nothing else.
func Set(name string, content []byte, steps []string, value *tree.Node) ([]byte, error) {
	root, problem := parse.File(name, content)
	if problem != nil {
		return nil, problem
	}
	wanted, fits := with(root, steps, value)
	if !fits || len(steps) == 0 {
		return nil, ErrTangled
	} else if tree.Equal(root, wanted) {
		return content, nil
	}
	text, _ := parse.Text(name, content) // File has read it
	d := &document{text: text, syntax: syntaxes[strings.ToLower(path.Ext(name))]}
	d.scan(d)
	for _, edits := range [][]Edit{d.byElement(steps, At(root, steps), value), d.set(root, steps, value)} {
		changed := Apply(content, edits)
		if again, problem := parse.File(name, changed); problem == nil && tree.Equal(again, wanted) {
			return changed, nil
		}
	}
	return nil, ErrTangled
}

// At returns the value at a path like that of Set, or nil.
func At(n *tree.Node, steps []string) *tree.Node {
	for _, step := range steps {
		if i, err := strconv.Atoi(step); n.Is(tree.List) && err == nil && i >= 0 && i < len(n.Items) {
			n = n.Items[i]
		} else {
			n = n.Get(step)
		}
	}
	return n
}

// with returns n as it is to be. Nothing fits within a number or a text, or past the end of a list.
func with(n *tree.Node, steps []string, value *tree.Node) (changed *tree.Node, fits bool) {
	if len(steps) == 0 {
		return value, true
	}
	if n == nil || n.Is(tree.Null) {
		n = &tree.Node{Kind: tree.Table}
	}
	old := At(n, steps[:1])
	inner, fits := with(old, steps[1:], value)
	switch changed = n.Copy(1); {
	case n.Is(tree.Table):
		changed.Set(steps[0], inner)
	case old != nil:
		i, _ := strconv.Atoi(steps[0])
		changed.Items[i] = inner
	default:
		fits = false
	}
	return changed, fits
}

// place is a member of a table, or an element of a list, as it is written.
type place struct {
	path []string
	// base is how many steps of path lead to the brackets, header or block that it stands in. Its key spells the rest.
	base int
	// start is the offset of its key, and from and to those of its value.
	start, from, to int
	// line is the start of a line above which a comment can stand.
	line int
	// bracketed marks one within {} or [], and header a TOML header, whose from and to are its own.
	bracketed, header bool
}

func (p place) within(steps []string) bool {
	return len(p.path) > len(steps) && slices.Equal(p.path[:len(steps)], steps)
}

// document is a file that parses, with plain line ends.
type document struct {
	syntax
	text   string
	places []place
}

func (d *document) find(steps []string) (place, bool) {
	i := slices.IndexFunc(d.places, func(p place) bool { return slices.Equal(p.path, steps) })
	if i < 0 {
		return place{}, false
	}
	return d.places[i], true
}

func (d *document) set(root *tree.Node, steps []string, value *tree.Node) []Edit {
	known := len(steps)
	for At(root, steps[:known]) == nil {
		known--
	}
	p, written := d.find(steps[:known])
	switch old := At(root, steps[:known]); {
	case known < len(steps) && old.Is(tree.Table):
		return d.insert(steps[:known], steps[known:], value)
	case written && !p.header:
		value, _ = with(nil, steps[known:], value)
		return d.replace(p, d.value(value))
	case d.dotted: // as in speed.mul = 2
		if i := slices.IndexFunc(d.places, func(p place) bool { return p.within(steps) && p.base < len(steps) }); i >= 0 {
			p = d.places[i]
			p.from = p.start
			return d.replace(p, d.member(steps[p.base:], value))
		}
		return nil
	}
	return d.insert(steps[:known-1], steps[known-1:], value) // it came by a YAML "<<", and a table's own keys win
}

// byElement changes a list without writing it anew, if it keeps its length or gains one at its end.
func (d *document) byElement(steps []string, old, list *tree.Node) (edits []Edit) {
	if !old.Is(tree.List) || !list.Is(tree.List) || len(list.Items) < len(old.Items) || len(list.Items) > len(old.Items)+1 {
		return nil
	}
	i := 0
	for _, p := range d.places {
		if len(p.path) != len(steps)+1 || !p.within(steps) || p.header || i == len(old.Items) {
			continue
		}
		if !tree.Equal(old.Items[i], list.Items[i]) {
			edits = append(edits, d.replace(p, d.value(list.Items[i]))...)
		}
		if i++; i == len(old.Items) && i < len(list.Items) {
			edits = append(edits, d.after(p, d.value(list.Items[i]))...)
		}
	}
	return edits
}

// replace writes over a value. The comments within it move to the lines above.
func (d *document) replace(p place, text string) []Edit {
	var kept string
	for _, comment := range d.comments(p.from, p.to) {
		kept += d.indent(p.line) + comment + "\n"
	}
	if d.indented && p.from > 0 && strings.ContainsRune(":-", rune(d.text[p.from-1])) {
		text = " " + text
	}
	return []Edit{{p.line, p.line, kept}, {p.from, p.to, text}}
}

// insert adds a member to a table, after the last that it has.
func (d *document) insert(table, rest []string, value *tree.Node) []Edit {
	var last *place
	for i, p := range d.places {
		if p.within(table) && p.base <= len(table) && !p.header {
			last = &d.places[i]
		}
	}
	own, written := d.find(table)
	switch {
	case d.dotted && len(table) == 0 && len(rest) > 1 && (last == nil || len(last.path) == 1 || d.hasHeaders()):
		return d.section(rest[:1], d.member(rest[1:], value))
	case last != nil && d.indented && !last.bracketed:
		return d.after(*last, d.block(rest, value, d.margin(*last)))
	case last != nil:
		return d.after(*last, d.member(slices.Concat(table[last.base:], rest), value))
	case written && own.header:
		return []Edit{{d.lineEnd(own.to), d.lineEnd(own.to), "\n" + d.indent(own.line) + d.member(rest, value)}}
	case written:
		open := own.from + strings.IndexByte(d.text[own.from:own.to], '{') + 1
		return []Edit{{open, open, " " + d.member(rest, value) + " "}}
	case d.dotted && len(table) > 0:
		return d.section(table, d.member(rest, value))
	case d.dotted && len(d.places) > 0: // what belongs to no header must come before the first, and the comment on that
		at := d.places[0].line
		for at > 0 && strings.HasPrefix(d.text[d.lineStart(at-1):], "#") && d.lineStart(at-1) > 0 {
			at = d.lineStart(at - 1)
		}
		return []Edit{{at, at, d.member(rest, value) + "\n\n"}}
	case d.dotted:
		return d.atEnd(d.member(rest, value))
	case d.indented:
		return d.atEnd(d.block(rest, value, ""))
	}
	return d.atEnd("{\n  " + d.member(rest, value) + "\n}")
}

func (d *document) hasHeaders() bool {
	return slices.ContainsFunc(d.places, func(p place) bool { return p.header })
}

func (d *document) section(table []string, member string) []Edit {
	text := "[" + tomlKey(table) + "]\n" + member
	if strings.TrimSpace(d.text) != "" && !strings.HasSuffix(d.text, "\n\n") {
		text = "\n" + text
	}
	return d.atEnd(text)
}

func (d *document) atEnd(text string) []Edit { return []Edit{AtEnd(d.text, text)} }

// after puts a member or an element after another: on a line of its own if that one has.
func (d *document) after(p place, text string) []Edit {
	end := d.lineEnd(p.to)
	if !p.bracketed {
		margin := d.margin(p)
		if d.indented && p.start == p.from { // an element of a list
			margin = margin[:max(strings.LastIndexByte(d.text[d.lineStart(p.start):p.start], '-'), 0)] + "- "
		}
		return []Edit{{end, end, "\n" + margin + text}}
	}
	rest := restOfLine.FindStringSubmatch(d.text[p.to:end])
	switch margin := d.margin(p); {
	case rest == nil || margin != d.indent(d.lineStart(p.start)):
		return []Edit{{p.to, p.to, ", " + text}}
	case rest[1] == "":
		return []Edit{{p.to, p.to, ","}, {end, end, "\n" + margin + text}}
	default:
		return []Edit{{end, end, "\n" + margin + text + ","}}
	}
}

func (d *document) lineStart(at int) int { return strings.LastIndexByte(d.text[:at], '\n') + 1 }

func (d *document) lineEnd(at int) int {
	line, _, _ := strings.Cut(d.text[at:], "\n")
	return at + len(line)
}

func (d *document) indent(line int) string {
	return d.text[line : len(d.text)-len(strings.TrimLeft(d.text[line:], " \t"))]
}

// margin is as wide as all that stands before a place on its line.
func (d *document) margin(p place) string {
	line := d.lineStart(p.start)
	indent := d.indent(line)
	return indent + strings.Repeat(" ", max(p.start-line-len(indent), 0))
}
