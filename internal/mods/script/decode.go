package script

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
	"duskward/internal/lua/vm"
)

// maxHandedOver bounds the values in a table that a script hands to the game.
const maxHandedOver = 10_000

// decode checks a script's value as data, and fills *target from it. It reports false for a value
// that names something removed.
func (m *mod) decode(t *schema.Type, name string, value glua.LValue, target any, work *int) (bool, error) {
	count := 0
	node, err := luaToNode(value, 0, &count)
	const checkCost = 10
	*work += count * checkCost
	if err != nil {
		return false, fmt.Errorf("%s %w", name, err)
	}
	exists, err := m.host.world.Content().Decode(t, node, name, m.id, target)
	if err != nil {
		*work += suggestionCost
	}
	return exists, err
}

func luaToNode(value glua.LValue, depth int, count *int) (*tree.Node, error) {
	*count++
	if *count > maxHandedOver || depth > parse.MaxDepth {
		return nil, fmt.Errorf("holds itself, or is past the limit of %d values and %d levels", maxHandedOver, parse.MaxDepth)
	}
	switch v := value.(type) {
	case *glua.LNilType:
		return &tree.Node{}, nil
	case glua.LBool:
		return &tree.Node{Kind: tree.Bool, Bool: bool(v)}, nil
	case glua.LNumber: // as in Lua, a number will do for text
		return &tree.Node{Kind: tree.Number, Number: float64(v), Bare: true, Text: strconv.FormatFloat(float64(v), 'g', 14, 64)}, nil
	case glua.LString:
		if len(v) > longestWords {
			return nil, fmt.Errorf("holds a string longer than the limit of %d bytes", longestWords)
		}
		return &tree.Node{Kind: tree.String, Text: strings.Clone(strings.ToValidUTF8(string(v), "?"))}, nil
	case *glua.LTable:
		return tableToNode(v, depth, count)
	}
	return nil, fmt.Errorf("holds a %s; only plain data fits here", value.Type())
}

// tableToNode takes a table with number keys as a list, in which a nil is passed over.
func tableToNode(table *glua.LTable, depth int, count *int) (*tree.Node, error) {
	const slotsPerValue = 64 // Next walks over holes too
	inside := vm.Inside(table)
	*count += (len(inside.List) + len(inside.Keys)) / slotsPerValue
	node := &tree.Node{Kind: tree.Table}
	for key, value := table.Next(glua.LNil); key != glua.LNil; key, value = table.Next(key) {
		item, err := luaToNode(value, depth+1, count)
		if err != nil {
			return nil, err
		}
		name, named := key.(glua.LString)
		switch {
		case named && node.Kind == tree.Table && len(name) <= longestWords:
			node.Set(string(name), item)
		case key.Type() == glua.LTNumber && len(node.Keys) == 0:
			node.Kind, node.Items = tree.List, append(node.Items, item)
		default:
			return nil, errors.New("must be either a list or a table with named fields")
		}
	}
	return node, nil
}
