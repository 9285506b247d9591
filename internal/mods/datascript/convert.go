package datascript

import (
	"errors"
	"fmt"
	"math"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
)

// The work of a table and of a value that a script gets, and of a value that it sets, which is kept and merged again.
const tableCost, valueCost, nodeCost = 16, 4, 24

// toLua copies a value, paying as it goes: entries share what they inherit, so a tree can be far larger than its files.
func (r *running) toLua(node *tree.Node) glua.LValue {
	switch {
	case node == nil:
		return glua.LNil
	case node.Kind == tree.Bool:
		return glua.LBool(node.Bool)
	case node.Kind == tree.Number && node.Write != nil && node.Write.Whole:
		return glua.LNumber(math.Round(node.Number))
	case node.Kind == tree.Number:
		return glua.LNumber(node.Number)
	case node.Kind == tree.String:
		return glua.LString(node.Text)
	}
	l := r.state.L()
	r.state.Charge(l, tableCost+valueCost*len(node.Items))
	table := l.CreateTable(len(node.Items)-len(node.Keys), len(node.Keys))
	for i, item := range node.Items {
		if node.Kind == tree.List {
			table.RawSetInt(i+1, r.toLua(item))
		} else {
			r.state.Debit(len(node.Keys[i]) / bytesPerUnit)
			table.RawSetString(node.Keys[i], r.toLua(item))
		}
	}
	return table
}

// toNode copies a value as if a file had it at pos, so many tables deep.
func (r *running) toNode(value glua.LValue, pos diag.Pos, depth int) (*tree.Node, error) {
	r.state.Charge(nil, nodeCost)
	switch value := value.(type) {
	case glua.LBool:
		return &tree.Node{Kind: tree.Bool, Bool: bool(value), Text: value.String(), Pos: pos}, nil
	case glua.LNumber:
		return &tree.Node{Kind: tree.Number, Number: float64(value), Text: lua.ToString(r.state.L(), value), Pos: pos}, nil
	case glua.LString:
		return tree.NewString(string(value), pos), r.checkText(string(value))
	case *glua.LTable:
		if depth >= parse.MaxDepth {
			return nil, fmt.Errorf("the value is over the limit of %d levels deep; does a table hold itself?", parse.MaxDepth)
		}
		return r.tableToNode(value, pos, depth)
	}
	return nil, fmt.Errorf("data cannot hold a %s, only numbers, text, true, false and tables of those", value.Type())
}

func (r *running) checkText(text string) error {
	r.state.Charge(nil, len(text)/bytesPerUnit)
	if !utf8.ValidString(text) {
		return errors.New("a text in the value is not UTF-8; was it cut in the middle of a character?")
	}
	return nil
}

// tableToNode makes a list of a table whose keys are 1, 2, 3 and so on. In any other, numbers become names, as hours are.
func (r *running) tableToNode(table *glua.LTable, pos diag.Pos, depth int) (*tree.Node, error) {
	var keys []glua.LValue
	list := &tree.Node{Kind: tree.List, Pos: pos}
	isList := true
	for key, value := range r.state.Pairs(table) {
		item, err := r.toNode(value, pos, depth+1)
		if err != nil {
			return nil, err
		}
		keys, list.Items = append(keys, key), append(list.Items, item)
		isList = isList && key == glua.LNumber(len(keys))
	}
	if isList && len(keys) > 0 {
		return list, nil
	}
	node := tree.NewTable(pos)
	for i, key := range keys {
		if key.Type() != glua.LTString && key.Type() != glua.LTNumber {
			return nil, fmt.Errorf("a name in a table must be text or a number, not a %s", key.Type())
		}
		name := lua.ToString(r.state.L(), key)
		if err := r.checkText(name); err != nil {
			return nil, err
		}
		node.Set(name, list.Items[i])
	}
	return node, nil
}
