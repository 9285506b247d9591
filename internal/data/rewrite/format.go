package rewrite

import (
	"path"
	"strings"

	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

// Format writes a table as a new TOML, YAML or JSON file, by the ending of its name, with a line for each value.
// Numbers keep their spelling, so the table must have been read from a file of the same format.
func Format(name string, root *tree.Node) []byte {
	s := syntaxes[strings.ToLower(path.Ext(name))]
	s.verbatim = true
	var out strings.Builder
	switch {
	case s.dotted:
		s.sections(&out, root)
	case s.indented:
		s.blocks(&out, root, "")
	default:
		out.WriteString(root.JSON() + "\n")
	}
	return []byte(out.String())
}

func (s syntax) sections(out *strings.Builder, root *tree.Node) {
	for i, item := range root.Items {
		if !item.Is(tree.Table) {
			s.lines(out, root.Keys[i:i+1], item)
		}
	}
	for i, section := range root.Items {
		if !section.Is(tree.Table) {
			continue
		}
		if out.Len() > 0 {
			out.WriteString("\n")
		}
		out.WriteString("[" + tomlKey(root.Keys[i:i+1]) + "]\n")
		for j, item := range section.Items {
			s.lines(out, section.Keys[j:j+1], item)
		}
	}
}

// lines spells a table out with dotted keys, down to one that holds only plain values and is worth its braces.
func (s syntax) lines(out *strings.Builder, keys []string, value *tree.Node) {
	if !value.Is(tree.Table) || len(value.Items) != 1 && value.Count() == len(value.Items)+1 {
		out.WriteString(s.member(keys, value) + "\n")
		return
	}
	for i, item := range value.Items {
		s.lines(out, into(keys, value.Keys[i]), item)
	}
}

func (s syntax) blocks(out *strings.Builder, table *tree.Node, margin string) {
	for i, item := range table.Items {
		if key := table.Keys[i : i+1]; item.Is(tree.Table) && len(item.Items) > 0 {
			out.WriteString(margin + tomlKey(key) + ":\n")
			s.blocks(out, item, margin+"  ")
		} else {
			out.WriteString(margin + s.member(key, item) + "\n")
		}
	}
}

// spelled writes a scalar so that it is read as it was. Unquoted YAML can be both text and a number or a truth.
func spelled(n *tree.Node) string {
	switch {
	case n.Bare && n.Typed() != n.Text && (n.Kind == tree.String || n.Kind == tree.Null):
		return quote(n.Typed())
	case n.Text != "" && (n.Kind != tree.String || n.Bare && bareKey.MatchString(n.Text) && n.Text != "-"):
		return n.Text
	}
	return n.JSON()
}

// HasComments reports whether a file holds a comment. In doubt it says so.
func HasComments(name string, content []byte) bool {
	text, _ := parse.Text(name, content)
	d := &document{text: text, syntax: syntaxes[strings.ToLower(path.Ext(name))]}
	return len(d.comments(0, len(text))) > 0
}
