package reference

import (
	"maps"
	"reflect"
	"slices"

	"duskward/internal/mods/script"
)

// shape is a kind of table that the API gives or takes.
type shape struct {
	name   string
	fields []shapeField
}

type shapeField struct {
	script.Param
	doc string
}

// shapes lists them all, by name.
func shapes() []shape {
	found := map[string]shape{}
	for _, section := range append(slices.Clone(script.API), script.Section{Functions: script.TestAPI()}) {
		for _, f := range section.Functions {
			for _, p := range f.Params {
				addShape(found, p.Shape, true)
			}
			for _, p := range f.Returns {
				addShape(found, p.Shape, false)
			}
		}
	}
	for _, event := range script.Events {
		for _, p := range event.Params {
			addShape(found, p.Shape, false)
		}
	}
	for _, filter := range script.Filters {
		addShape(found, filter.Param.Shape, false)
	}
	addShape(found, reflect.TypeFor[script.Attack](), false) // named only in the type of a callback
	return each(slices.Sorted(maps.Keys(found)), func(name string) shape { return found[name] })
}

// addShape notes a struct and those within it. In one that a script makes, only the required fields must be there.
func addShape(found map[string]shape, t reflect.Type, madeByScript bool) {
	for t != nil && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice) {
		t = t.Elem()
	}
	if t == nil || t.Kind() != reflect.Struct || len(script.Fields(t)) == 0 || found[t.Name()].name != "" {
		return
	}
	found[t.Name()] = shape{t.Name(), each(script.Fields(t), func(f script.Field) shapeField {
		return shapeField{script.Param{Name: f.Name, Type: script.LuaType(f.Type), Optional: !f.Required && (f.Optional || madeByScript)},
			f.Doc}
	})}
	for _, f := range script.Fields(t) {
		addShape(found, f.Type, madeByScript)
	}
}

// tables are the members of game that are not functions.
var tables = [][2]string{
	{"storage", "The mod's own table. It outlives reloads, and is saved with the run."},
	{"profile", "The mod's own table. It outlives reloads and runs, and is saved with the player's profile."},
}

// marked returns a name as LuaLS writes it: with a question mark if it is optional.
func marked(p script.Param) string {
	if p.Optional {
		return p.Name + "?"
	}
	return p.Name
}

func typed(p script.Param) string { return marked(p) + ": " + p.Type }

func paramsOf(event script.Event) []script.Param {
	return each(event.Params, func(p script.EventParam) script.Param { return p.Param })
}
