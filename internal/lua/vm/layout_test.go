package vm

import (
	"reflect"
	"testing"

	glua "github.com/yuin/gopher-lua"
)

func TestLayoutsMatchTheLibrary(t *testing.T) {
	state := reflect.TypeFor[glua.LState]()
	pointedAt := func(name string) reflect.Type {
		field, _ := state.FieldByName(name)
		return field.Type.Elem()
	}
	for _, c := range []struct {
		ours, theirs reflect.Type
		names        map[string]string
	}{
		{reflect.TypeFor[Table](), reflect.TypeFor[glua.LTable](), map[string]string{
			"Metatable": "Metatable", "List": "array", "Others": "dict", "Strings": "strdict", "Keys": "keys", "Places": "k2i",
		}},
		{reflect.TypeFor[Frame](), pointedAt("currentFrame"), map[string]string{
			"Fn": "Fn", "Parent": "Parent", "Pc": "Pc", "Base": "LocalBase", "NArgs": "NArgs", "Tails": "TailCall",
		}},
		{reflect.TypeFor[Registers](), pointedAt("reg"), map[string]string{"Values": "array", "Top": "top"}},
		{reflect.TypeFor[upvalue](), pointedAt("uvcache"), map[string]string{"registers": "reg", "index": "index"}},
		{reflect.TypeFor[Thread](), state, map[string]string{
			"Registers": "reg", "Frame": "currentFrame",
		}},
	} {
		for ours := range c.ours.Fields() {
			if ours.Name == "_" {
				continue
			}
			theirs, ok := c.theirs.FieldByName(c.names[ours.Name])
			alike := ok && (ours.Type == theirs.Type || ours.Type.Kind() == reflect.Pointer && theirs.Type.Kind() == reflect.Pointer)
			if !alike || ours.Offset != theirs.Offset {
				t.Errorf("%v.%s no longer matches %v", c.ours, ours.Name, c.theirs)
			}
		}
	}
	if reflect.TypeFor[Table]().Size() != reflect.TypeFor[glua.LTable]().Size() {
		t.Error("a table has fields that we do not know")
	}
	if reflect.TypeFor[upvalue]().Size() != reflect.TypeFor[glua.Upvalue]().Size() {
		t.Error("an upvalue has fields that we do not know")
	}
	if namesField.Type != reflect.TypeFor[[]string]() {
		t.Error("a function's string constants have moved")
	}
}
