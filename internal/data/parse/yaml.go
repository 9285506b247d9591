package parse

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// maxAliased bounds the values that aliases may repeat: a few nested ones would fill memory.
const maxAliased = 100_000

var yamlRefusal = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)

type yamlReader struct {
	*source
	inAlias, aliased int
	anchors          map[string]bool // those that an alias names
}

func parseYAML(s *source) (*tree.Node, *diag.Diagnostic) {
	r := yamlReader{source: s}
	root := &tree.Node{Pos: s.pos(0)}
	decoder := yaml.NewDecoder(strings.NewReader(s.text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return nil, r.refusal(err)
		}
		r.anchors = map[string]bool{}
		r.findAliases(&document)
		node, problem := r.node(document.Content[0], r.at(document.Content[0]), 0)
		switch {
		case problem != nil:
			return nil, problem
		case node.Kind == tree.Null:
		case root.Kind != tree.Null:
			return nil, diag.Errorf(node.Pos, `a second document starts here; delete the "---" above it`)
		default:
			root = node
		}
	}
}

// refusal finds the line at fault: yaml.v3 names none, or one beside it.
func (r *yamlReader) refusal(err error) *diag.Diagnostic {
	pos, message := diag.Pos{File: r.name, Column: 1}, err.Error()
	if m := yamlRefusal.FindStringSubmatch(message); m != nil {
		pos.Line, _ = strconv.Atoi(m[1])
		message = m[2]
	}
	if strings.Contains(message, "max depth") {
		return tooDeep(pos)
	}
	if advice := adviceFor(r.line(pos.Line-1), yamlHints); advice != "" && adviceFor(r.line(pos.Line), yamlHints) == "" {
		pos.Line--
	}
	for line := max(pos.Line, 1); line <= len(r.lineStarts); line++ {
		if advice := adviceFor(r.line(line), yamlHints); advice != "" {
			pos.Line = line
			return diag.Errorf(pos, "%s", advice)
		}
	}
	return diag.Errorf(pos, "%s; check the indentation and quotes here and just after", message)
}

func (r *yamlReader) findAliases(n *yaml.Node) {
	if n.Kind == yaml.AliasNode {
		r.anchors[n.Value] = true
	}
	for _, child := range n.Content {
		r.findAliases(child)
	}
}

func (r *yamlReader) at(n *yaml.Node) diag.Pos {
	return diag.Pos{File: r.name, Line: n.Line, Column: n.Column}
}

func (r *yamlReader) node(n *yaml.Node, pos diag.Pos, depth int) (*tree.Node, *diag.Diagnostic) {
	if depth > MaxDepth {
		return nil, tooDeep(pos)
	}
	if problem := r.count(pos); problem != nil {
		return nil, problem
	}
	if r.inAlias > 0 {
		if r.aliased++; r.aliased > maxAliased {
			return nil, diag.Errorf(pos, "aliases repeat more than the limit of %d values", maxAliased)
		}
	}
	if n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") {
		return nil, diag.Errorf(pos, `YAML reads a leading "!" as code; put the text in quotes`)
	}
	switch n.Kind {
	case yaml.AliasNode:
		r.inAlias++
		defer func() { r.inAlias-- }()
		return r.node(n.Alias, pos, depth+1)
	case yaml.MappingNode:
		return r.table(n, pos, depth)
	case yaml.SequenceNode:
		list := &tree.Node{Kind: tree.List, Pos: pos}
		for _, element := range n.Content {
			item, problem := r.node(element, r.at(element), depth+1)
			if problem != nil {
				return nil, problem
			}
			list.Items = append(list.Items, item)
		}
		return list, nil
	}
	if n.Anchor != "" && n.Style == 0 && !r.anchors[n.Anchor] {
		return nil, diag.Errorf(pos, `YAML reads a leading "&" as code; put the text in quotes`)
	}
	return yamlScalar(n, pos), nil
}

func (r *yamlReader) table(n *yaml.Node, pos diag.Pos, depth int) (*tree.Node, *diag.Diagnostic) {
	table := tree.NewTable(pos)
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, keyPos := n.Content[i], r.at(n.Content[i])
		if key.Kind != yaml.ScalarNode {
			return nil, diag.Errorf(keyPos, "a name must be plain text")
		}
		if first := table.Get(key.Value); first != nil {
			return nil, twice(key.Value, keyPos, first)
		}
		item, problem := r.node(n.Content[i+1], keyPos, depth+1)
		if problem != nil {
			return nil, problem
		}
		if item.Bare && item.Comment == "" { // "text: #1 guest" hangs its comment on the key
			item.Comment = key.LineComment
		}
		table.Set(key.Value, item)
	}
	return table, mergeKeys(table)
}

// mergeKeys puts in place of "<<" the keys of the tables that it names, where the table has none of its own.
func mergeKeys(table *tree.Node) *diag.Diagnostic {
	merged := table.Get("<<")
	if merged == nil {
		return nil
	}
	table.Set("<<", nil)
	others := merged.Items
	if merged.Kind != tree.List {
		others = []*tree.Node{merged}
	}
	for _, other := range others {
		if other.Kind != tree.Table {
			return diag.Errorf(other.Pos, `"<<" must name a table, as in <<: *anchor; to inherit from an entry, write extends: NAME`)
		}
		for i, key := range other.Keys {
			if table.Get(key) == nil {
				table.Set(key, other.Items[i])
			}
		}
	}
	return nil
}

func yamlScalar(n *yaml.Node, pos diag.Pos) *tree.Node {
	node := &tree.Node{Kind: tree.String, Text: n.Value, Pos: pos}
	if n.Style != 0 {
		return node
	}
	node.Bare, node.Comment = true, n.LineComment
	switch n.Tag {
	case "!!null":
		node.Kind = tree.Null
	case "!!bool":
		node.Kind, node.Bool = tree.Bool, strings.EqualFold(n.Value, "true")
	case "!!int", "!!float":
		node.Kind, node.Number = tree.Number, number(n.Value)
	}
	return node
}
