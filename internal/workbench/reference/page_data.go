package reference

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/schema"
	"duskward/internal/ui"
)

const dialogueFile = "dialogue"

func dataPage() []byte {
	t := newPage("Data files", "Every field of every file in `Data/`. "+
		"In a field's name, `[]` stands for each element of a list, and `*` for any key.\n"+
		"The default is what holds where no layer says anything; a file's `[_defaults]` in `Assets/Data/` comes before it.\n"+
		"No number can pass 1,000,000,000 either way.")
	t.table(each(data.Files.Fields, func(f *schema.Field) []string {
		return []string{fmt.Sprintf("[%s](#%[1]s)", f.Name), f.Doc}
	}), "File", "Holds")
	for _, file := range data.Files.Fields {
		t.linef("\n## %s\n\n%s", file.Name, file.Doc)
		of := file.Type
		if of.Kind == schema.Map {
			of = of.Elem
			t.linef("Each entry has these fields.")
		}
		t.fieldTable(of)
	}
	return t.bytes()
}

func partsPage() []byte {
	t := newPage("Parts", "A part is a table whose `type` chooses its other fields, such as `{ type = \"heal\", amount = 20 }`.\n"+
		"These are built in. A mod declares its own in the same files, and gives them functions in [Lua](../LUA.md#parts).")
	for _, family := range data.PartFamilies {
		t.linef("\n## %s\n\n[Data/%[1]s.toml](../../Assets/Data/%[1]s.toml) sets defaults that come before those below.", family)
		parts := data.BuiltinParts(family)
		for _, name := range slices.Sorted(maps.Keys(parts)) {
			t.linef("\n### %s\n\n%s", name, parts[name].Doc)
			if t.fieldTable(parts[name]); len(parts[name].Fields) == 0 {
				t.linef("\nIt has no parameters.")
			}
		}
	}
	return t.bytes()
}

func screensPage() []byte {
	t := newPage("Screen values and actions", "A widget's own fields are under [screens](data.md#screens).")
	t.linef("\n## Values\n\nA widget names one as `{name}` in its `text`, " +
		"or bare in `show`, `repeat`, `bar`, `icon`, `tint` and `enabled`.\n" +
		"Where one is a list, its description names what each element has.")
	t.table(append(each(ui.Values, func(v ui.Value) []string { return []string{code(v.Name), v.Doc} }),
		[]string{"`key.INPUT`", "The key or button of an input, on the device that was used last."},
		[]string{"`mod_id:name`", "What a script supplies with `game.ui.values`."},
	), "Value", "Is")
	t.linef("\n## Actions\n\nWhat a widget's `action` can be. " +
		"\"Its element\" is the one that the widget, or one that it is in, is repeated for.")
	t.table(each(ui.Commands, func(c ui.Command) []string { return []string{code(c.Name), c.Doc} }), "Action", "Does")
	return t.bytes()
}

func (t *text) fieldTable(of *schema.Type) {
	t.table(fieldRows("", of), "Field", "Type", "Range", "Default", "Is")
}

// fieldRows has a row for each field within a type, at any depth.
func fieldRows(path string, t *schema.Type) [][]string {
	switch t.Kind {
	case schema.List:
		return fieldRows(strings.TrimSuffix(path, ".")+"[].", t.Elem)
	case schema.Map:
		return fieldRows(path+"*.", t.Elem)
	}
	var rows [][]string
	for _, f := range t.Fields {
		fallback := ""
		if value := t.Defaults.Get(f.Name); value != nil {
			fallback = code(value.JSON())
		} else if f.Required {
			fallback = "required"
		}
		rows = append(rows, []string{code(path + f.Name), typeName(f.Type), rangeOf(f.Type), fallback, f.Doc})
		rows = append(rows, fieldRows(path+f.Name+".", f.Type)...)
	}
	return rows
}

func typeName(t *schema.Type) string {
	link := func(file string) string { return fmt.Sprintf("[%s](data.md#%[1]s)", file) }
	switch {
	case t.Kind == schema.List && t.Length > 0:
		return fmt.Sprintf("list of %d: %s", t.Length, typeName(t.Elem))
	case t.Kind == schema.List:
		return "list: " + typeName(t.Elem)
	case t.Kind == schema.Map && t.Keys != "":
		return "by " + t.Keys + ": " + typeName(t.Elem)
	case t.Kind == schema.Map:
		return "by name: " + typeName(t.Elem)
	case t.Kind == schema.Choice:
		return fmt.Sprintf("part from [%s](parts.md#%[1]s)", t.Family)
	case t.Short != nil:
		return "table, or just its " + code(t.Short.Name)
	case t.Refs != nil:
		return "id in " + strings.Join(each(t.Refs, link), ", ")
	case t.File != "":
		return "path of a " + t.File
	case t.KeyOf != "":
		return "key of " + code(t.KeyOf)
	}
	return map[schema.Kind]string{
		schema.Any: "anything", schema.Bool: "true or false", schema.Number: "number", schema.Whole: "whole number",
		schema.String: "string", schema.Prose: "text", schema.Colour: "colour", schema.Struct: "table",
	}[t.Kind]
}

func rangeOf(t *schema.Type) string {
	digits := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	switch {
	case t.Elem != nil:
		return rangeOf(t.Elem)
	case t.Kind != schema.Number && t.Kind != schema.Whole:
		return codes(t.Options)
	case t.Max != schema.Limit:
		return digits(t.Min) + " to " + digits(t.Max)
	case t.Min != -schema.Limit:
		return "from " + digits(t.Min)
	}
	return ""
}
