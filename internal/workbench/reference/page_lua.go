package reference

import (
	"strings"

	"duskward/internal/mods/script"
)

const (
	aboutTests  = "Only the files in a mod's `Tests/` folder have `test`."
	aboutCanvas = "What a function of `game.draw` is given."
)

func luaPage() []byte {
	t := newPage("The Lua API", "[LUA.md](../LUA.md) says how scripts run. A `?` marks what may be left out, or nil.\n"+
		"Positions are in world units, and y grows downwards. An id may be bare or in full; results are always in full.")
	t.table(each(tables, func(table [2]string) []string { return []string{code("game." + table[0]), table[1]} }), "Table", "Is")

	t.linef("\n## Events\n\nFor `game.on(event, fn)`.")
	t.table(each(script.Events, func(e script.Event) []string {
		return []string{code(e.Name), codes(each(paramsOf(e), typed)), e.Doc}
	}), "Event", "Arguments", "When")

	t.linef("\n## Filters\n\nFor `game.filter(what, fn)`.")
	t.table(each(script.Filters, func(f script.Filter) []string { return []string{code(f.Name), code(typed(f.Param)), f.Doc} }),
		"Filter", "Argument", "When")

	for _, section := range script.API {
		if len(section.Functions) > 0 {
			t.linef("\n## %s", section.Title)
		}
		for _, f := range section.Functions {
			t.linef("\n### game.%s\n\n`%s`\n\n%s", f.Name, signature("game", f), f.Doc)
		}
	}

	t.linef("\n## The canvas\n\n%s [DRAWING.md](../DRAWING.md) says how to use it.", aboutCanvas)
	t.table(each(script.CanvasFields[:], func(field [2]string) []string { return []string{code("g." + field[0]), field[1]} }), "Field",
		"Is")
	for _, f := range script.CanvasAPI {
		t.linef("\n### g.%s\n\n`%s`\n\n%s", f.Name, signature("g", f), f.Doc)
	}

	t.linef("\n## Tests\n\n%s [TOOLS.md](../TOOLS.md#mod-test) says how they run.", aboutTests)
	for _, f := range script.TestAPI() {
		t.linef("\n### test.%s\n\n`%s`\n\n%s", f.Name, signature("test", f), f.Doc)
	}

	t.linef("\n## Tables")
	for _, s := range shapes() {
		t.linef("\n### %s", s.name)
		t.table(each(s.fields, func(f shapeField) []string { return []string{code(marked(f.Param)), code(f.Type), f.doc} }),
			"Field", "Type", "Is")
	}
	return t.bytes()
}

func signature(table string, f script.Function) string {
	line := table + "." + f.Name + "(" + strings.Join(each(f.Params, typed), ", ") + ")"
	if len(f.Returns) > 0 {
		line += " → " + strings.Join(each(f.Returns, typed), ", ")
	}
	return line
}
