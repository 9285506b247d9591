package rewrite

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	"github.com/tailscale/hujson"
	"gopkg.in/yaml.v3"
)

// The libraries say where keys and values begin. This file works out the rest, in text that is known to parse.

func into(path []string, steps ...string) []string { return slices.Concat(path, steps) }

// past returns the offset after what an anchored pattern matches at another.
func (d *document) past(pattern *regexp.Regexp, at int) int {
	return at + len(pattern.FindString(d.text[at:]))
}

func scanJSON(d *document) {
	var walk func(p place, value hujson.Value)
	walk = func(p place, value hujson.Value) {
		p.from, p.to, p.line, p.bracketed = value.StartOffset, value.EndOffset, p.start, true
		if line := d.lineStart(p.start); strings.TrimSpace(d.text[line:p.start]) == "" {
			p.line = line
		}
		d.places = append(d.places, p)
		switch v := value.Value.(type) {
		case *hujson.Object:
			for _, member := range v.Members {
				name := member.Name.Value.(hujson.Literal).String()
				walk(place{path: into(p.path, name), base: len(p.path), start: member.Name.StartOffset}, member.Value)
			}
		case *hujson.Array:
			for i, element := range v.Elements {
				walk(place{path: into(p.path, strconv.Itoa(i)), base: len(p.path), start: element.StartOffset}, element)
			}
		}
	}
	if root, err := hujson.Parse([]byte(d.text + "\n")); err == nil { // else it holds only comments
		walk(place{}, root)
	}
}

var (
	tomlEquals = regexp.MustCompile(`^[ \t]*=[ \t]*`)
	tomlGap    = regexp.MustCompile(`^(?:[\s,]|#.*)*`)
	tomlScalar = regexp.MustCompile(`^(?:` + tomlString + `|[^\s,\]}#]+(?: \d[^\s,\]}#]*)?)`) // a date may hold a space
)

func scanTOML(d *document) {
	var parser unstable.Parser
	var table []string
	counts := map[string]int{} // of each list of tables
	for parser.Reset([]byte(d.text)); parser.NextExpression(); {
		expression := parser.Expression()
		keys, start, end := tomlKeys(expression)
		if expression.Kind == unstable.KeyValue {
			d.tomlPair(place{path: table, line: d.lineStart(start)}, expression)
			continue
		}
		table = nil
		for i, key := range keys {
			table = into(table, key)
			if expression.Kind == unstable.ArrayTable && i == len(keys)-1 {
				counts[tomlKey(table)]++
			}
			if count := counts[tomlKey(table)]; count > 0 {
				table = into(table, strconv.Itoa(count-1))
			}
		}
		d.places = append(d.places, place{path: table, start: start, from: start, to: end, line: d.lineStart(start), header: true})
	}
}

func tomlKeys(n *unstable.Node) (keys []string, start, end int) {
	for parts := n.Key(); parts.Next(); {
		raw := parts.Node().Raw
		if keys == nil {
			start = int(raw.Offset)
		}
		keys, end = append(keys, string(parts.Node().Data)), int(raw.Offset+raw.Length)
	}
	return keys, start, end
}

// tomlPair notes a pair of the table at p.path, and returns where it ends.
func (d *document) tomlPair(p place, pair *unstable.Node) int {
	keys, start, end := tomlKeys(pair)
	p.path, p.base, p.start, p.from = into(p.path, keys...), len(p.path), start, d.past(tomlEquals, end)
	return d.tomlValue(p, pair.Value())
}

func (d *document) tomlValue(p place, value *unstable.Node) int {
	own, end := len(d.places), p.from+1
	d.places = append(d.places, p)
	for i, children := 0, value.Children(); children.Next(); i++ {
		inner := place{path: p.path, line: p.line, bracketed: true}
		if value.Kind == unstable.InlineTable {
			end = d.tomlPair(inner, children.Node())
			continue
		}
		inner.start = d.past(tomlGap, end)
		inner.path, inner.base, inner.from = into(p.path, strconv.Itoa(i)), len(p.path), inner.start
		end = d.tomlValue(inner, children.Node())
	}
	if value.Kind == unstable.InlineTable || value.Kind == unstable.Array {
		end = d.past(tomlGap, end) + 1
	} else {
		end = d.past(tomlScalar, p.from)
	}
	d.places[own].to = end
	return end
}

var (
	yamlKey        = regexp.MustCompile(`^(?:(?:` + yamlString + `)[ \t]*:|.*?:(?:\s|$))`)
	yamlProperties = regexp.MustCompile(`^(?:[&!][^\s,\]}]*[ \t]*)*`)
	yamlQuoted     = regexp.MustCompile(`^(?:` + yamlString + `)`)
	yamlAlias      = regexp.MustCompile(`^\*[\w-]*`)
)

type yamlScanner struct {
	*document
	// last is the place of the latest offset, from which the next is counted.
	lastLine, lastColumn, last int
}

func scanYAML(d *document) {
	s := &yamlScanner{document: d, lastLine: 1, lastColumn: 1}
	var file yaml.Node
	if yaml.Unmarshal([]byte(d.text), &file) == nil && len(file.Content) > 0 && file.Content[0].Kind == yaml.MappingNode {
		start := s.offset(file.Content[0])
		s.note(place{start: start, from: start}, file.Content[0])
	}
}

// offset must be given the nodes in the order of the text.
func (s *yamlScanner) offset(n *yaml.Node) int {
	for ; s.lastLine < n.Line; s.lastLine++ {
		s.last, s.lastColumn = min(s.lineEnd(s.last)+1, len(s.text)), 1
	}
	for ; s.lastColumn < n.Column; s.lastColumn++ {
		_, size := utf8.DecodeRuneInString(s.text[s.last:])
		s.last += size
	}
	return s.last
}

// note takes a place whose from is just after its key, and returns where its value ends.
func (s *yamlScanner) note(p place, n *yaml.Node) int {
	own, flow := len(s.places), n.Style&yaml.FlowStyle != 0
	s.places = append(s.places, p)
	// What begins on a later line than its key is replaced from the key on, with the comments between.
	isBlock := len(n.Content) > 0 && !flow
	if n.Kind != yaml.ScalarNode || n.Value != "" || n.Style != 0 {
		if at := s.offset(n); !isBlock && at <= s.lineEnd(p.from) {
			p.from = max(at, p.from)
		}
		p.to = s.yamlEnd(p, n, max(s.last, p.from))
	}
	p.to = max(p.to, p.from)
	for i := 0; i < len(n.Content); i++ {
		inner := place{base: len(p.path), start: s.offset(n.Content[i]), bracketed: flow, line: p.line}
		inner.path, inner.from = into(p.path, strconv.Itoa(i)), inner.start
		if !flow {
			inner.line = s.lineStart(inner.start)
		}
		if n.Kind == yaml.MappingNode {
			key := strings.TrimRight(yamlKey.FindString(s.text[inner.start:]), " \t\n")
			inner.path, inner.from = into(p.path, n.Content[i].Value), inner.start+len(key)
			i++
		}
		p.to = max(p.to, s.note(inner, n.Content[i]))
	}
	if flow {
		p.to = min(s.past(tomlGap, p.to)+1, len(s.text))
	}
	s.places[own] = p
	return p.to
}

// yamlEnd returns where a scalar or an alias ends, or the opening bracket of anything else.
func (s *yamlScanner) yamlEnd(p place, n *yaml.Node, at int) int {
	at = s.past(yamlProperties, at)
	switch {
	case n.Kind == yaml.AliasNode:
		return s.past(yamlAlias, at)
	case n.Style&yaml.FlowStyle != 0:
		return min(at+1, len(s.text))
	case n.Kind != yaml.ScalarNode:
		return p.from
	case n.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0:
		return s.past(yamlQuoted, at)
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at = s.lineEnd(at)
	}
	// Plain and block text has no escapes, so its words stand in the file as they are.
	for word := range strings.FieldsSeq(n.Value) {
		if i := strings.Index(s.text[at:], word); i >= 0 {
			at += i + len(word)
		}
	}
	return at
}
