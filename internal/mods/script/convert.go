package script

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"sync"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
	"duskward/internal/game"
	"duskward/internal/game/vec"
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
	// writable marks one that is read back from a script, as a number from low to high if it is a number.
	writable  bool
	low, high float64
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
				writable: strings.Contains(flags, "writable"), low: -vec.Far, high: vec.Far,
			})
			last := &fields[len(fields)-1]
			_, _ = fmt.Sscanf(f.Tag.Get("range"), "%g,%g", &last.low, &last.high) // an end that is left out stays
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
func toLua(l *glua.LState, v reflect.Value, work *int) glua.LValue {
	*work += valueCost
	switch v.Kind() {
	case reflect.Bool:
		return glua.LBool(v.Bool())
	case reflect.String:
		return glua.LString(v.String())
	case reflect.Float32:
		return widen(float32(v.Float()))
	case reflect.Float64:
		return glua.LNumber(v.Float())
	case reflect.Int, reflect.Int32, reflect.Int64:
		if v.Type() == reflect.TypeFor[game.ID]() {
			return idValue(game.ID(v.Int()))
		}
		return glua.LNumber(v.Int())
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
		if v.Type() == reflect.TypeFor[data.Color]() {
			return glua.LString(hexOf(v.Interface().(data.Color)))
		}
		*work += tableCost
		fields := Fields(v.Type())
		table := l.CreateTable(0, len(fields))
		for _, f := range fields {
			table.RawSetString(f.Name, toLua(l, v.FieldByIndex(f.index), work))
		}
		if v.Type() == reflect.TypeFor[Buttons]() {
			buttons := v.Interface().(Buttons)
			for i, name := range buttons.names {
				table.RawSetString(name, glua.LBool(buttons.down[i]))
			}
			*work += len(buttons.names)
		}
		return table
	}
	return glua.LNil
}

// widen gives the number that a 32-bit one was written as: 0.1, not 0.10000000149.
func widen(n float32) glua.LNumber {
	if float64(n) == math.Trunc(float64(n)) && math.Abs(float64(n)) < 1<<31 {
		return glua.LNumber(n)
	}
	var digits [32]byte
	wide, _ := strconv.ParseFloat(string(strconv.AppendFloat(digits[:0], float64(n), 'g', -1, 32)), 64)
	return glua.LNumber(wide)
}

func hexOf(c data.Color) string {
	digits := func(share float32) int { return int(math.Round(float64(vec.Clamp(share, 0, 1) * 0xff))) }
	return strings.TrimSuffix(fmt.Sprintf("#%02x%02x%02x%02x", digits(c.R), digits(c.G), digits(c.B), digits(c.A)), "ff")
}

func idValue(id game.ID) glua.LValue {
	if id == 0 {
		return glua.LNil
	}
	return glua.LNumber(id)
}

func nodeToLua(l *glua.LState, node *tree.Node, work *int) glua.LValue {
	*work += valueCost
	switch {
	case node.Is(tree.Bool):
		return glua.LBool(node.Bool)
	case node.Is(tree.Number):
		return glua.LNumber(node.Number)
	case node.Is(tree.String):
		return glua.LString(node.Text)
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
	return glua.LNil
}
