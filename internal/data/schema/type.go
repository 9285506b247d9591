// Package schema reads the one declaration of each field, its Go struct tag, for everything
// that checks, decodes or documents content.
//
// The tags:
//
//	doc       what the field does, with its unit
//	name      its name in data, where that is not the Go name in snake_case
//	range     "min,max" of a number
//	default   the value where no layer gives one
//	enum      the words that a string may be
//	ref       the kinds of entry whose id a string is
//	keys      the kind of entry whose ids a table's keys are, or "hours"
//	keyof     the table whose key a string is: a field of the same entry, or a full path
//	file      "picture", "sound", "shader", "font" or "map"
//	part      the kind of entry that declares a Part's types
//	alias     other names that are read as this field
//	excludes  a sibling field that writing this one removes
//	flags     "required"; "short" on the field that a lone value stands for
package schema

import (
	"reflect"

	"duskward/internal/data/tree"
)

// Kind is what sort of value a Type allows.
type Kind uint8

// The kinds.
const (
	Any Kind = iota
	Bool
	Number
	Whole
	String
	Prose
	Colour
	List
	Struct
	Map
	Choice // a Part: its "type" chooses its other fields
)

// Type describes the values that a field allows.
type Type struct {
	Kind     Kind
	Min, Max float64
	Options  []string
	Refs     []string
	KeyOf    string
	File     string

	Elem   *Type  // of a List or Map
	Length int    // of a List that has a fixed one
	Keys   string // of a Map

	Doc      string // of a Struct that holds the parameters of a part: what the part does
	Fields   []*Field
	Short    *Field
	Defaults *tree.Node // a table of the fields that have a default, or nil

	Family   string           // of a Choice: the kind of entry that declares its types
	Variants map[string]*Type // of a Choice: the types that Go implements

	goType reflect.Type
	byName map[string]*Field
}

// Field is one field of a Struct.
type Field struct {
	Name, Doc string
	Type      *Type
	Excludes  string
	Required  bool

	index []int
}

// Limit bounds every number without a range of its own, so that sums and products of content
// stay finite in 32 bits.
const Limit = 1e9

// FreeForm allows any value.
var FreeForm = &Type{Kind: Any}

// Field finds a field whatever the letter case and inner underscores of name, or returns nil.
func (t *Type) Field(name string) *Field {
	if f := t.byName[name]; f != nil {
		return f
	}
	return t.byName[tree.Fold(name)]
}

// FieldNames lists the fields of a Struct.
func (t *Type) FieldNames() []string {
	names := make([]string, len(t.Fields))
	for i, f := range t.Fields {
		names[i] = f.Name
	}
	return names
}

func (t *Type) add(f *Field, aliases ...string) {
	t.Fields = append(t.Fields, f)
	t.byName[f.Name] = f
	for _, name := range append(aliases, f.Name) {
		t.byName[tree.Fold(name)] = f
	}
}

// Like returns the Struct whose fields are the keys of example, each allowing values of the sort
// that example has. The parameters of a scripted part are declared this way.
func Like(example *tree.Node) *Type {
	t := &Type{Kind: Struct, byName: map[string]*Field{}}
	for i, key := range example.Keys {
		field := FreeForm
		switch example.Items[i].Kind {
		case tree.Bool:
			field = &Type{Kind: Bool}
		case tree.Number:
			field = &Type{Kind: Number, Min: -Limit, Max: Limit}
		case tree.String:
			field = &Type{Kind: Prose}
		}
		t.add(&Field{Name: key, Type: field})
	}
	return t
}
