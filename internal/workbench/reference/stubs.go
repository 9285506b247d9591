package reference

import (
	"reflect"
	"strings"

	"duskward/internal/mods/script"
)

func stubs() []byte {
	t := &text{}
	t.linef("---@meta\n-- %s", notice)
	for _, s := range shapes() {
		t.linef("\n---@class %s", s.name)
		for _, f := range s.fields {
			t.linef("---@field %s %s # %s", marked(f.Param), f.Type, f.doc)
		}
		if s.name == reflect.TypeFor[script.Buttons]().Name() {
			t.linef("---@field [string] boolean # A binding that a mod has added to Data/input.toml.")
		}
	}
	t.linef("\n---What scripts emit. A mod adds the names that it hears with a line like this one.")
	t.linef(`---@alias (partial) Emitted "base:shutter"|"base:beam"|"base:lamp"|"base:tide"|"base:event"|"base:elite"`)
	t.linef("\n---@class game")
	for _, table := range tables {
		t.linef("---@field %s table<any, any> # %s", table[0], table[1])
	}
	t.linef("game = {}")

	groups := map[string]bool{}
	for _, section := range script.API {
		for _, f := range section.Functions {
			if group, _, nested := strings.Cut(f.Name, "."); nested && !groups[group] {
				groups[group] = true
				t.linef("\n---@class game.%s\ngame.%[1]s = {}", group)
			}
			for _, overload := range overloads(f) {
				t.stub("game", overload)
			}
		}
	}

	t.linef("\n---%s\n---@class Canvas", aboutCanvas)
	for _, field := range script.CanvasFields {
		t.linef("---@field %s number # %s", field[0], field[1])
	}
	t.linef("local g = {}")
	for _, f := range script.CanvasAPI {
		t.stub("g", f)
	}
	return t.bytes()
}

func testStubs() []byte {
	t := &text{}
	t.linef("---@meta\n-- %s\n\n---%s\n---@class test\ntest = {}", notice, aboutTests)
	for _, f := range script.TestAPI() {
		t.stub("test", f)
	}
	return t.bytes()
}

// overloads gives game.on and game.filter a form for each name, so that a callback's arguments are typed.
func overloads(f script.Function) []script.Function {
	form := func(name, doc, callback string) script.Function {
		return script.Function{Name: f.Name, Doc: doc, Params: []script.Param{
			{Name: f.Params[0].Name, Type: `"` + name + `"`}, {Name: f.Params[1].Name, Type: callback},
		}}
	}
	switch f.Name {
	case "on":
		emitted := form("", `Hears what a mod emits, by a name such as "base:beam".`, "fun(value: any)")
		emitted.Params[0].Type = "Emitted"
		return append(each(script.Events, func(e script.Event) script.Function {
			return form(e.Name, e.Doc, "fun("+strings.Join(each(paramsOf(e), typed), ", ")+")")
		}), emitted)
	case "filter":
		return each(script.Filters, func(filter script.Filter) script.Function {
			return form(filter.Name, filter.Doc, "fun("+typed(filter.Param)+"): boolean?")
		})
	}
	return []script.Function{f}
}

func (t *text) stub(table string, f script.Function) {
	t.linef("\n---%s", f.Doc)
	for _, p := range f.Params {
		if strings.HasSuffix(p.Type, "|table") { // any of a class's fields will do, and LuaLS would ask for all
			p.Type = "table"
		}
		t.linef("---@param %s %s", marked(p), p.Type)
	}
	for _, p := range f.Returns {
		if p.Optional {
			p.Type += "?"
		}
		t.linef("---@return %s %s", p.Type, p.Name)
	}
	t.linef("function %s.%s(%s) end", table, f.Name, strings.Join(each(f.Params, func(p script.Param) string { return p.Name }), ", "))
}
