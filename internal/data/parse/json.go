package parse

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

var jsonRefusal = regexp.MustCompile(`(?s)^hujson: line (\d+), column (\d+): (.*)`)

// jsonBlank matches a file with nothing but comments.
var jsonBlank = regexp.MustCompile(`^(\s|//.*(\n|$)|/\*([^*]|\*+[^*/])*\*+/)*$`)

func parseJSON(s *source) (*tree.Node, *diag.Diagnostic) {
	if jsonBlank.MatchString(s.text) {
		return tree.NewTable(s.pos(0)), nil
	}
	if offset := jsonTooDeep(s.text); offset >= 0 {
		return nil, tooDeep(s.pos(offset))
	}
	value, err := hujson.Parse([]byte(s.text + "\n")) // a last line comment needs its line end
	if err != nil {
		pos, message := s.pos(0), err.Error()
		if m := jsonRefusal.FindStringSubmatch(message); m != nil {
			line, _ := strconv.Atoi(m[1])
			column, _ := strconv.Atoi(m[2])
			pos, message = s.pos(len(s.text)), m[3]
			if line <= len(s.lineStarts) {
				pos = s.pos(s.lineStarts[line-1] + column - 1)
			}
		}
		return nil, s.syntaxError(pos, message, jsonHints)
	}
	return jsonNode(s, value, s.pos(value.StartOffset))
}

// jsonTooDeep returns the offset of the first bracket past the limit, or -1. It runs before
// hujson, which recurses without a limit.
func jsonTooDeep(text string) int {
	depth := 0
	skipTo := func(from int, end string) int {
		if n := strings.Index(text[from:], end); n >= 0 {
			return from + n + len(end) - 1
		}
		return len(text)
	}
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case strings.HasPrefix(text[i:], "//"):
			i = skipTo(i+2, "\n")
		case strings.HasPrefix(text[i:], "/*"):
			i = skipTo(i+2, "*/")
		case c == ']' || c == '}':
			depth--
		case c == '[' || c == '{':
			depth++
			if depth > MaxDepth {
				return i
			}
		}
	}
	return -1
}

func jsonNode(s *source, value hujson.Value, pos diag.Pos) (*tree.Node, *diag.Diagnostic) {
	if problem := s.count(pos); problem != nil {
		return nil, problem
	}
	node := &tree.Node{Pos: pos}
	switch v := value.Value.(type) {
	case *hujson.Object:
		node.Kind = tree.Table
		for _, member := range v.Members {
			key, keyPos := member.Name.Value.(hujson.Literal).String(), s.pos(member.Name.StartOffset)
			if first := node.Get(key); first != nil {
				return nil, twice(key, keyPos, first)
			}
			item, problem := jsonNode(s, member.Value, keyPos)
			if problem != nil {
				return nil, problem
			}
			node.Set(key, item)
		}
	case *hujson.Array:
		node.Kind = tree.List
		for _, element := range v.Elements {
			item, problem := jsonNode(s, element, s.pos(element.StartOffset))
			if problem != nil {
				return nil, problem
			}
			node.Items = append(node.Items, item)
		}
	case hujson.Literal:
		switch v.Kind() {
		case '"':
			node.Kind, node.Text = tree.String, v.String()
		case '0':
			node.Kind, node.Text, node.Number = tree.Number, string(v), number(string(v))
		case 't', 'f':
			node.Kind, node.Text, node.Bool = tree.Bool, string(v), v.Bool()
		}
	}
	return node, nil
}
