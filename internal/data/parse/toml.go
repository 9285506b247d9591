package parse

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// tomlReader builds the tree from go-toml's syntax nodes, which alone carry positions. They are
// not checked for repeated keys, and its decoder would stop at the first value of a wrong type.
type tomlReader struct {
	*source
	headed map[*tree.Node]bool // tables that have had their [header]
}

func parseTOML(s *source) (*tree.Node, *diag.Diagnostic) {
	r := tomlReader{source: s, headed: map[*tree.Node]bool{}}
	root := tree.NewTable(s.pos(0))
	table, depth := root, 0

	var parser unstable.Parser
	// go-toml would recurse 10,000 deep, which is more than a browser can. It still reads up to there, for any earlier mistake.
	content, cut := []byte(s.text), tomlTooDeep(s.text)
	if cut >= 0 {
		content = content[:cut+1]
	}
	parser.Reset(content)
	for parser.NextExpression() {
		var problem *diag.Diagnostic
		if expression := parser.Expression(); expression.Kind == unstable.KeyValue {
			problem = r.keyValue(table, depth, expression)
		} else {
			table, depth, problem = r.header(root, expression)
		}
		if problem != nil {
			return nil, problem
		}
	}
	var refusal *unstable.ParserError
	if errors.As(parser.Error(), &refusal) {
		offset := max(cap(content)-cap(refusal.Highlight), 0)
		if cut < 0 || offset < cut {
			return nil, s.syntaxError(s.pos(offset), refusal.Message, tomlHints)
		}
	}
	if cut >= 0 {
		return nil, tooDeep(s.pos(cut))
	}
	return root, nil
}

// tomlTooDeep returns the offset of the first bracket past the limit, or -1.
func tomlTooDeep(text string) int {
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '#':
			for i < len(text) && text[i] != '\n' {
				i++
			}
		case '"', '\'':
			i = tomlStringEnd(text, i)
		case ']', '}':
			depth--
		case '[', '{':
			if depth++; depth > MaxDepth {
				return i
			}
		}
	}
	return -1
}

// tomlStringEnd returns the offset of the last quote of the string that opens at start.
func tomlStringEnd(text string, start int) int {
	quote := text[start]
	closing := strings.Repeat(string(quote), 3)
	if !strings.HasPrefix(text[start:], closing) {
		closing = closing[:1]
	}
	i := start + len(closing)
	for ; i < len(text) && !strings.HasPrefix(text[i:], closing); i++ {
		if text[i] == '\\' && quote == '"' {
			i++
		}
	}
	i += len(closing)
	for len(closing) > 1 && i < len(text) && text[i] == quote { // its text may end in quotes
		i++
	}
	return i - 1
}

// place is where a dotted key leads: the table that holds its last part.
type place struct {
	table *tree.Node
	key   string
	pos   diag.Pos
	depth int
}

func (r *tomlReader) walk(table *tree.Node, depth int, keys unstable.Iterator) (place, *diag.Diagnostic) {
	at := place{table: table, depth: depth}
	for keys.Next() {
		at.key, at.pos = string(keys.Node().Data), r.pos(int(keys.Node().Raw.Offset))
		at.depth++
		if at.depth > MaxDepth {
			return at, tooDeep(at.pos)
		}
		if keys.IsLast() {
			break
		}
		next := at.table.Get(at.key)
		switch {
		case next == nil:
			if problem := r.count(at.pos); problem != nil {
				return at, problem
			}
			next = tree.NewTable(at.pos)
			at.table.Set(at.key, next)
		case next.Kind == tree.List && r.headed[next]:
			next = next.Items[len(next.Items)-1]
		case next.Kind != tree.Table:
			return at, twice(at.key, at.pos, next)
		}
		at.table = next
	}
	return at, nil
}

func (r *tomlReader) header(root *tree.Node, header *unstable.Node) (*tree.Node, int, *diag.Diagnostic) {
	at, problem := r.walk(root, 0, header.Key())
	if problem != nil {
		return nil, 0, problem
	}
	if problem := r.count(at.pos); problem != nil {
		return nil, 0, problem
	}
	kind := tree.Table
	if header.Kind == unstable.ArrayTable {
		kind = tree.List
	}
	node := at.table.Get(at.key)
	if node == nil {
		node = &tree.Node{Kind: kind, Pos: at.pos}
		at.table.Set(at.key, node)
	} else if node.Kind != kind || r.headed[node] != (kind == tree.List) {
		return nil, 0, twice(at.key, at.pos, node)
	}
	r.headed[node] = true
	if kind == tree.List {
		node.Items = append(node.Items, tree.NewTable(at.pos))
		return node.Items[len(node.Items)-1], at.depth + 1, nil
	}
	return node, at.depth, nil
}

func (r *tomlReader) keyValue(table *tree.Node, depth int, pair *unstable.Node) *diag.Diagnostic {
	at, problem := r.walk(table, depth, pair.Key())
	if problem != nil {
		return problem
	}
	if first := at.table.Get(at.key); first != nil {
		return twice(at.key, at.pos, first)
	}
	value, problem := r.value(pair.Value(), at.pos, at.depth)
	at.table.Set(at.key, value)
	return problem
}

func (r *tomlReader) value(value *unstable.Node, pos diag.Pos, depth int) (*tree.Node, *diag.Diagnostic) {
	if depth > MaxDepth {
		return nil, tooDeep(pos)
	}
	if problem := r.count(pos); problem != nil {
		return nil, problem
	}
	node := &tree.Node{Pos: pos}
	switch value.Kind {
	case unstable.InlineTable:
		node.Kind = tree.Table
		for pairs := value.Children(); pairs.Next(); {
			if problem := r.keyValue(node, depth, pairs.Node()); problem != nil {
				return nil, problem
			}
		}
	case unstable.Array:
		node.Kind = tree.List
		for items := value.Children(); items.Next(); {
			if offset := items.Node().Raw.Offset; offset > 0 {
				pos = r.pos(int(offset))
			}
			item, problem := r.value(items.Node(), pos, depth+1)
			if problem != nil {
				return nil, problem
			}
			node.Items = append(node.Items, item)
		}
	case unstable.Bool:
		node.Kind, node.Text = tree.Bool, string(value.Data)
		node.Bool = node.Text == "true"
	case unstable.Integer, unstable.Float:
		node.Kind, node.Text = tree.Number, string(value.Data)
		node.Number = number(node.Text)
	default: // strings, and dates as they were typed
		node.Kind, node.Text = tree.String, string(value.Data)
	}
	return node, nil
}

// number reads a literal. One that is no number gives NaN, which merging reports.
func number(literal string) float64 {
	literal = strings.ReplaceAll(literal, "_", "")
	if value, err := strconv.ParseFloat(literal, 64); err == nil {
		return value
	}
	if value, err := strconv.ParseInt(literal, 0, 64); err == nil {
		return float64(value)
	}
	return math.NaN()
}
