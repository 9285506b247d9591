package script

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/mods/script/sandbox/vm"
)

// The work of making a table, and of each value in one.
const tableCost, valueCost = 8, 1

// Field is a field of a table that scripts are given.
type Field struct {
	Name, Doc string
	Type      reflect.Type
	// Optional marks one that may be nil: a pointer, one with a default, or one with the flag "optional".
	// Required marks one that a table made by a script must have.
	Optional, Required bool

	index []int
}

var shapes sync.Map // reflect.Type to []Field

// Fields lists the fields that scripts see of a struct: those that have a doc tag.
func Fields(shape reflect.Type) []Field {
	if fields, ok := shapes.Load(shape); ok {
		return fields.([]Field)
	}
	var fields []Field
	for _, f := range reflect.VisibleFields(shape) {
		if doc := f.Tag.Get("doc"); doc != "" {
			flags := f.Tag.Get("flags")
			fields = append(fields, Field{
				Name: schema.SnakeCase(f.Name), Doc: doc, Type: f.Type, index: f.Index, Required: strings.Contains(flags, "required"),
				Optional: f.Type.Kind() == reflect.Pointer || f.Tag.Get("default") != "" || strings.Contains(flags, "optional"),
			})
		}
	}
	shapes.Store(shape, fields)
	return fields
}

// LuaType returns how LuaLS spells the type that a Go type becomes.
func LuaType(t reflect.Type) string {
	switch {
	case t == reflect.TypeFor[*tree.Node]():
		return "any"
	case t == reflect.TypeFor[schema.Color]() || t.Kind() == reflect.String:
		return "string"
	case t.Kind() == reflect.Pointer:
		return LuaType(t.Elem())
	case t.Kind() == reflect.Slice:
		return LuaType(t.Elem()) + "[]"
	case t.Kind() == reflect.Struct:
		return t.Name()
	case t.Kind() == reflect.Bool:
		return "boolean"
	case t.Kind() == reflect.Float32 || t.Kind() == reflect.Float64:
		return "number"
	}
	return "integer"
}

// toLua copies a Go value. A nil pointer, and the entity id 0, are nil.
func toLua(l *lua.LState, v reflect.Value, work *int) lua.LValue {
	*work += valueCost
	switch v.Kind() {
	case reflect.Bool:
		return lua.LBool(v.Bool())
	case reflect.String:
		return lua.LString(v.String())
	case reflect.Float32:
		return widen(float32(v.Float()))
	case reflect.Float64:
		return lua.LNumber(v.Float())
	case reflect.Int, reflect.Int32, reflect.Int64:
		if v.Type() == reflect.TypeFor[game.ID]() {
			return idValue(game.ID(v.Int()))
		}
		return lua.LNumber(v.Int())
	case reflect.Pointer:
		if node, ok := v.Interface().(*tree.Node); ok {
			return nodeToLua(l, node, work)
		}
		return toLua(l, v.Elem(), work)
	case reflect.Slice:
		*work += tableCost
		list := l.CreateTable(v.Len(), 0)
		for i := range v.Len() {
			list.RawSetInt(i+1, toLua(l, v.Index(i), work))
		}
		return list
	case reflect.Struct:
		*work += tableCost
		fields := Fields(v.Type())
		table := l.CreateTable(0, len(fields))
		for _, f := range fields {
			table.RawSetString(f.Name, toLua(l, v.FieldByIndex(f.index), work))
		}
		return table
	}
	return lua.LNil
}

// widen gives the number that a 32-bit one was written as: 0.1, not 0.10000000149.
func widen(n float32) lua.LNumber {
	if n == float32(int32(n)) {
		return lua.LNumber(n)
	}
	var digits [32]byte
	wide, _ := strconv.ParseFloat(string(strconv.AppendFloat(digits[:0], float64(n), 'g', -1, 32)), 64)
	return lua.LNumber(wide)
}

func idValue(id game.ID) lua.LValue {
	if id == 0 {
		return lua.LNil
	}
	return lua.LNumber(id)
}

func nodeToLua(l *lua.LState, node *tree.Node, work *int) lua.LValue {
	*work += valueCost
	switch {
	case node.Is(tree.Bool):
		return lua.LBool(node.Bool)
	case node.Is(tree.Number):
		return lua.LNumber(node.Number)
	case node.Is(tree.String):
		return lua.LString(node.Text)
	case node.Is(tree.List):
		*work += tableCost
		list := l.CreateTable(len(node.Items), 0)
		for i, item := range node.Items {
			list.RawSetInt(i+1, nodeToLua(l, item, work))
		}
		return list
	case node.Is(tree.Table):
		*work += tableCost
		table := l.CreateTable(0, len(node.Keys))
		for i, key := range node.Keys {
			table.RawSetString(key, nodeToLua(l, node.Items[i], work))
		}
		return table
	}
	return lua.LNil
}

// maxHandedOver bounds the values in a table that a script hands to the game.
const maxHandedOver = 10_000

// decode checks a script's value as data, and fills *target from it. It reports false for a value
// that names something removed.
func (m *mod) decode(t *schema.Type, name string, value lua.LValue, target any, work *int) (bool, error) {
	count := 0
	node, err := luaToNode(value, 0, &count)
	const checkCost = 10
	if *work += count * checkCost; err != nil {
		return false, fmt.Errorf("%s %w", name, err)
	}
	exists, err := m.host.world.Content().Decode(t, node, name, m.id, target)
	if err != nil {
		*work += suggestionCost
	}
	return exists, err
}

func luaToNode(value lua.LValue, depth int, count *int) (*tree.Node, error) {
	if *count++; *count > maxHandedOver || depth > parse.MaxDepth {
		return nil, fmt.Errorf("holds itself, or is past the limit of %d values and %d levels", maxHandedOver, parse.MaxDepth)
	}
	switch v := value.(type) {
	case *lua.LNilType:
		return &tree.Node{}, nil
	case lua.LBool:
		return &tree.Node{Kind: tree.Bool, Bool: bool(v)}, nil
	case lua.LNumber: // as in Lua, a number will do for text
		return &tree.Node{Kind: tree.Number, Number: float64(v), Bare: true, Text: strconv.FormatFloat(float64(v), 'g', 14, 64)}, nil
	case lua.LString:
		if len(v) > longestWords {
			return nil, fmt.Errorf("holds a string longer than the limit of %d bytes", longestWords)
		}
		return &tree.Node{Kind: tree.String, Text: strings.Clone(strings.ToValidUTF8(string(v), "?"))}, nil
	case *lua.LTable:
		return tableToNode(v, depth, count)
	}
	return nil, fmt.Errorf("holds a %s; only plain data fits here", value.Type())
}

// tableToNode takes a table with number keys as a list, in which a nil is passed over.
func tableToNode(table *lua.LTable, depth int, count *int) (*tree.Node, error) {
	const slotsPerValue = 64 // Next walks over holes too
	inside := vm.Inside(table)
	*count += (len(inside.List) + len(inside.Keys)) / slotsPerValue
	node := &tree.Node{Kind: tree.Table}
	for key, value := table.Next(lua.LNil); key != lua.LNil; key, value = table.Next(key) {
		item, err := luaToNode(value, depth+1, count)
		if err != nil {
			return nil, err
		}
		name, named := key.(lua.LString)
		switch {
		case named && node.Kind == tree.Table && len(name) <= longestWords:
			node.Set(string(name), item)
		case key.Type() == lua.LTNumber && len(node.Keys) == 0:
			node.Kind, node.Items = tree.List, append(node.Items, item)
		default:
			return nil, errors.New("must be either a list or a table with named fields")
		}
	}
	return node, nil
}
