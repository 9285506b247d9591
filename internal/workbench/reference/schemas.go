package reference

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/schema"
)

// object is a JSON Schema, or part of one. A value that may be plain or an operator lists both
// types rather than using anyOf, so that an editor names the very key at fault. The keywords that
// start with "x-" check nothing: the browser's editor completes by them.
type object map[string]any

func (o object) encode() []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	_ = encoder.Encode(o) // it holds only what JSON can
	return out.Bytes()
}

func described(jsonType any, doc string) object { return object{"type": jsonType, "description": doc} }

// closed returns a table that may have only these keys, and those that steer merging.
func closed(properties object, types ...string) object {
	properties["_remove"] = object{"$ref": "#/definitions/_remove"}
	properties["_replace"] = object{"$ref": "#/definitions/_replace"}
	return object{"type": append(types, "object"), "properties": properties, "additionalProperties": false}
}

func (o object) with(key string, value any) object {
	o["properties"].(object)[key] = value
	return o
}

// document is one schema in the making.
type document struct {
	definitions object
	// yaml is set where text is usually written without quotes, and may look like something else.
	yaml bool
	// camel is set where names are usually in camelCase.
	camel bool
}

func schemas() map[string]object {
	all := map[string]object{"mod": manifestSchema()}
	add := func(name, doc string, build func(*document) object) {
		d := &document{yaml: name == dialogueFile, camel: strings.HasPrefix(name, blueprintPrefix), definitions: object{
			"_remove":  described("boolean", "Removes this from the game."),
			"_replace": described("boolean", "Drops what lower layers said here."),
		}}
		root := build(d).with("$schema", object{"type": "string"})
		root["$schema"], root["title"], root["description"], root["definitions"] = draft, name, doc, d.definitions
		all[name] = root
	}
	for _, file := range data.Files.Fields {
		add(file.Name, file.Doc, func(d *document) object {
			switch {
			case file.Name == dialogueFile:
				return d.entry(file.Type.Elem).with("id", described("string", "Its id, if not the name of its file."))
			case file.Type.Kind == schema.Map:
				return d.entries(d.define("entry", d.entry(file.Type.Elem)))
			}
			return d.of(file.Name, file.Type)
		})
	}
	for _, folder := range blueprintFolders {
		add(blueprintPrefix+folder, "A blueprint in "+folder+"/.", func(d *document) object { return d.blueprint(folder) })
	}
	for _, family := range data.PartFamilies {
		add(family, "Parts, with the defaults of their parameters.", func(d *document) object {
			root := d.entries(object{"type": "object"})
			parts := data.BuiltinParts(family)
			for _, name := range slices.Sorted(maps.Keys(parts)) {
				part := d.entry(parts[name])
				part["description"] = parts[name].Doc
				root.with(name, part)
			}
			return root
		})
	}
	return all
}

const draft = "http://json-schema.org/draft-07/schema#"

// entries is a file of entries. _defaults and "*" have the same fields as any other.
func (d *document) entries(entry object) object {
	root := closed(object{"_defaults": entry})
	root["additionalProperties"] = entry
	delete(root["properties"].(object), "_remove")
	return root
}

func (d *document) entry(t *schema.Type) object {
	return d.of("entry", t).with("extends", described("string", "The entry that it takes everything from that it does not say itself."))
}

// define keeps a schema once, and returns a reference to it.
func (d *document) define(name string, definition object) object {
	for i, wanted := 2, name; d.definitions[name] != nil && !reflect.DeepEqual(d.definitions[name], definition); i++ {
		name = fmt.Sprint(wanted, i)
	}
	d.definitions[name] = definition
	return object{"$ref": "#/definitions/" + name}
}

func (d *document) of(name string, t *schema.Type) object {
	switch t.Kind {
	case schema.Bool:
		return object{"type": "boolean"}
	case schema.Number, schema.Whole:
		return d.number(t)
	case schema.String, schema.Prose, schema.Colour:
		return d.words(t)
	case schema.List:
		return d.list(name, t)
	case schema.Struct:
		return d.table(t)
	case schema.Map:
		table := closed(object{})
		table["additionalProperties"] = d.of(name, t.Elem)
		if t.Keys == "hours" {
			table["propertyNames"] = object{"pattern": "^([01]?[0-9]|2[0-3]|_remove|_replace)$"}
		} else if t.Keys != "" {
			table["x-keys"] = t.Keys
		}
		return table
	case schema.Choice:
		return object{"allOf": []object{d.part(t)}}
	}
	return object{}
}

func (d *document) number(t *schema.Type) object {
	change := closed(object{
		"mul": described("number", "Multiplies the value beneath."),
		"add": described("number", "Is added to the value beneath, after mul."),
	}, "number")
	number := object{"allOf": []object{d.define("number", change)}, "minimum": t.Min, "maximum": t.Max}
	if t.Kind == schema.Whole {
		number["multipleOf"] = 1
	}
	return number
}

func (d *document) words(t *schema.Type) object {
	words := object{"type": "string"}
	switch {
	case t.Options != nil:
		words["enum"] = t.Options
	case t.Kind == schema.Colour:
		words["pattern"] = "^#[0-9a-fA-F]{3,8}$"
	case d.yaml:
		words["type"] = []string{"string", "number", "boolean"}
	}
	if t.Refs != nil {
		words["x-ids"] = t.Refs
	}
	if t.File != "" {
		words["x-file"] = t.File
	}
	return words
}

func (d *document) table(t *schema.Type) object {
	properties := object{}
	for _, f := range t.Fields {
		field := d.of(f.Name, f.Type)
		field["description"], properties[f.Name] = f.Doc, field
		if d.camel {
			properties[camelCase(f.Name)] = field
		}
		if value := t.Defaults.Get(f.Name); value != nil {
			field["default"] = json.RawMessage(value.JSON())
		}
	}
	if t.Short == nil {
		return closed(properties)
	}
	short := map[schema.Kind]string{schema.List: "array", schema.Number: "number", schema.Whole: "number"}[t.Short.Type.Kind]
	table := closed(properties, cmp.Or(short, "string"))
	table["x-short"] = t.Short.Name
	return table
}

func (d *document) list(name string, t *schema.Type) object {
	element := d.define(name, d.of(name, t.Elem))
	if t.Elem.Kind == schema.Choice {
		element = d.part(t.Elem)
	}
	operand := func(doc string) object {
		return object{"description": doc, "if": object{"type": "array"}, "then": object{"items": element}, "else": element}
	}
	list := closed(object{
		"append": operand("Adds to the list beneath."),
		"remove": object{"description": "Takes out of the list beneath. Tables are matched by their id or item."},
		"update": operand("Changes the tables beneath that have the same id or item."),
	}, "array")
	// An element can also be patched by its id or its place, as in drops.gold_coin.chance.
	list["items"], list["patternProperties"] = element, object{"^[0-9]+$": element}
	if t.Elem.Kind == schema.Struct || t.Elem.Kind == schema.Choice {
		list["additionalProperties"] = element
	}
	if t.Length > 0 {
		list["minItems"], list["maxItems"] = t.Length, t.Length
	}
	return list
}

// part checks the parameters of the built-in types. A mod's own type, or a patch that leaves the
// type out, may have any.
func (d *document) part(t *schema.Type) object {
	name := "part_" + t.Family
	if d.definitions[name] == nil {
		d.definitions[name] = object{} // a part may hold parts
		types := slices.Sorted(maps.Keys(t.Variants))
		d.definitions[name] = object{
			"type": []string{"string", "object"}, "x-short": "type",
			"properties": object{"type": object{"type": "string", "description": "An entry of Data/" + t.Family + ".toml.",
				"examples": types, "x-ids": []string{t.Family}}},
			"allOf": each(types, func(variant string) object {
				return object{
					"if":   object{"type": "object", "required": []string{"type"}, "properties": object{"type": object{"const": variant}}},
					"then": d.table(t.Variants[variant]).with("type", object{"description": t.Variants[variant].Doc}),
				}
			}),
		}
	}
	return object{"$ref": "#/definitions/" + name}
}
