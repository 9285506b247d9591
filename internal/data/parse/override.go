package parse

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Assignment reads PATH=VALUE, where VALUE is TOML, into nested tables. Text that is not TOML,
// as when a shell has eaten its quotes, is taken as typed. Every position is pos.
func Assignment(text string, pos diag.Pos) (*tree.Node, error) {
	path, literal, found := strings.Cut(text, "=")
	steps := Path(path)
	literal = strings.TrimSpace(literal)
	switch {
	case !found || len(steps) > MaxDepth || slices.Contains(steps, "") || (len(steps) == 1 && !strings.HasPrefix(literal, "{")):
		return nil, errors.New("write PATH=VALUE, such as player.move_speed=500")
	case strings.ContainsAny(steps[0], `/\.`) || (len(steps) > 2 && Knows("."+steps[1])):
		return nil, errors.New("a path starts with a data file's name, without its folder or ending, as in player.move_speed")
	case !utf8.ValidString(text):
		return nil, errors.New("it is not UTF-8 text")
	}
	root, problem := parseTOML(newSource(pos.File, "value = "+literal))
	node := root.Get("value")
	switch {
	case problem == nil && len(root.Keys) == 1:
	case literal != "" && !strings.ContainsAny(literal[:1], `"'[{`):
		node = tree.NewString(literal, pos)
	case problem != nil:
		return nil, errors.New(problem.Message)
	default:
		return nil, errors.New("only one value may follow the =")
	}
	moveTo(node, pos)
	for _, step := range slices.Backward(steps) {
		table := tree.NewTable(pos)
		table.Set(step, node)
		node = table
	}
	return node, nil
}

// Path splits a data path into its steps. A step may stand in quotes, as in a TOML key.
func Path(path string) []string {
	var steps []string
	var step strings.Builder
	quoted := false
	for _, r := range path {
		switch {
		case r == '"':
			quoted = !quoted
		case r == '.' && !quoted:
			steps = append(steps, strings.TrimSpace(step.String()))
			step.Reset()
		default:
			step.WriteRune(r)
		}
	}
	return append(steps, strings.TrimSpace(step.String()))
}

func moveTo(node *tree.Node, pos diag.Pos) {
	node.Pos = pos
	for _, item := range node.Items {
		moveTo(item, pos)
	}
}
