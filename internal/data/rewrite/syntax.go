package rewrite

import (
	"regexp"
	"strings"

	"duskward/internal/data/tree"
)

// syntax is what tells the formats apart.
type syntax struct {
	scan func(*document)
	// quoted matches a comment, as its first group, or a string, in which nothing is a comment.
	quoted *regexp.Regexp
	// dotted marks TOML, with its headers and dotted keys, and indented YAML.
	dotted, indented bool
	// verbatim has scalars written as they were read.
	verbatim bool
}

const doubleQuoted = `"(?:[^"\\]|\\(?s:.))*"`

var (
	tomlString = `"""(?:[^\\]|\\(?s:.))*?"{3,5}|'''(?s:.*?)'{3,5}|` + doubleQuoted + `|'[^']*'`
	yamlString = doubleQuoted + `|'(?:[^']|'')*'`
	// In YAML a quote within plain text opens nothing. In doubt it is better to take a string for a comment than the reverse.
	yamlSyntax = syntax{scan: scanYAML, indented: true,
		quoted: regexp.MustCompile(`(?:^|\s)(#.*)|(?:^|[:,\[{-] *)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*')`)}

	syntaxes = map[string]syntax{
		".toml": {scan: scanTOML, dotted: true, quoted: regexp.MustCompile(`(#.*)|` + tomlString)},
		".json": {scan: scanJSON, quoted: regexp.MustCompile(`(//.*|/\*(?s:.*?)\*/)|` + doubleQuoted)},
		".yaml": yamlSyntax, ".yml": yamlSyntax,
	}

	restOfLine = regexp.MustCompile(`^[ \t]*(,?)[ \t]*(?:(?:#|//).*)?$`)
	bareKey    = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)
)

func (d *document) comments(from, to int) (comments []string) {
	for _, found := range d.quoted.FindAllStringSubmatch(d.text[from:to], -1) {
		if found[1] != "" {
			comments = append(comments, found[1])
		}
	}
	return comments
}

func quote(text string) string { return (&tree.Node{Kind: tree.String, Text: text}).JSON() }

func tomlKey(steps []string) string {
	keys := make([]string, len(steps))
	for i, step := range steps {
		if keys[i] = step; !bareKey.MatchString(step) {
			keys[i] = quote(step)
		}
	}
	return strings.Join(keys, ".")
}

// member writes a value under some keys, on one line.
func (s syntax) member(keys []string, value *tree.Node) string {
	if s.dotted {
		return tomlKey(keys) + " = " + s.value(value)
	}
	value, _ = with(nil, keys[1:], value)
	if s.indented {
		return tomlKey(keys[:1]) + ": " + s.value(value)
	}
	return quote(keys[0]) + ": " + s.value(value)
}

// block is member for YAML, with a line for each key.
func (s syntax) block(keys []string, value *tree.Node, margin string) string {
	if len(keys) == 1 {
		return s.member(keys, value)
	}
	margin += "  "
	return tomlKey(keys[:1]) + ":\n" + margin + s.block(keys[1:], value, margin)
}

func (s syntax) value(n *tree.Node) string {
	if s.verbatim && n.Kind < tree.List {
		return spelled(n)
	} else if len(n.Items) == 0 {
		return n.JSON()
	}
	items := make([]string, len(n.Items))
	for i, item := range n.Items {
		if n.Is(tree.Table) {
			items[i] = s.member(n.Keys[i:i+1], item)
		} else {
			items[i] = s.value(item)
		}
	}
	if n.Is(tree.Table) {
		return "{ " + strings.Join(items, ", ") + " }"
	}
	return "[" + strings.Join(items, ", ") + "]"
}
