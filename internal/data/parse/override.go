package parse

import (
	"errors"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// Assignment reads PATH=VALUE, where VALUE is TOML, into nested tables. Text that is not TOML,
// as when a shell has eaten its quotes, is taken as typed. Every position is pos.
func Assignment(text string, pos diag.Pos) (*tree.Node, error) {
	path, literal, found := strings.Cut(text, "=")
	steps := Path(path)
	if !found || len(steps) < 2 || len(steps) > MaxDepth || slices.Contains(steps, "") {
		return nil, errors.New("write PATH=VALUE, such as player.move_speed=500")
	}
	literal = strings.TrimSpace(literal)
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
	for _, r := range strings.TrimSpace(path) {
		switch {
		case r == '"':
			quoted = !quoted
		case r == '.' && !quoted:
			steps = append(steps, step.String())
			step.Reset()
		default:
			step.WriteRune(r)
		}
	}
	return append(steps, step.String())
}

func moveTo(node *tree.Node, pos diag.Pos) {
	node.Pos = pos
	for _, item := range node.Items {
		moveTo(item, pos)
	}
}
