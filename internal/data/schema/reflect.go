package schema

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"duskward/internal/data/tree"
)

// Declarations derives types from Go declarations.
type Declarations struct {
	// Parts holds, for each family of parts, the parameter struct of each type that Go implements.
	Parts map[string]map[string]*Type
	// Words holds lists for enum tags that would be too long, named "$name" there.
	Words map[string][]string
}

// DefaultSource is the layer of values that come from a default tag.
var DefaultSource = &tree.Source{Name: "default", Namespace: tree.Base, Order: -1}

// Of returns the type of a struct. A malformed declaration is a programming error, and panics.
func (d *Declarations) Of(goType reflect.Type) *Type { return d.of(goType, "") }

func (d *Declarations) of(goType reflect.Type, tag reflect.StructTag) *Type {
	t := &Type{goType: goType}
	switch goType {
	case reflect.TypeFor[*tree.Node]():
		return t
	case reflect.TypeFor[Text]():
		t.Kind = Prose
		return t
	case reflect.TypeFor[Color]():
		t.Kind = Colour
		return t
	case reflect.TypeFor[Part]():
		t.Kind, t.Family, t.Variants = Choice, tag.Get("part"), d.Parts[tag.Get("part")]
		return t
	}
	if reflect.PointerTo(goType).Implements(reflect.TypeFor[table]()) {
		values, _ := goType.FieldByName("Values")
		t.Kind, t.Keys, t.Elem = Map, tag.Get("keys"), d.of(values.Type.Elem(), tag)
		return t
	}

	switch goType.Kind() {
	case reflect.Pointer:
		return d.of(goType.Elem(), tag)
	case reflect.Bool:
		t.Kind = Bool
	case reflect.Float32, reflect.Float64:
		t.Kind = Number
		t.Min, t.Max = bounds(tag)
	case reflect.Int:
		t.Kind = Whole
		t.Min, t.Max = bounds(tag)
	case reflect.String:
		t.Kind, t.Refs, t.File, t.KeyOf = String, list(tag, "ref"), tag.Get("file"), tag.Get("keyof")
		t.Options = list(tag, "enum")
		if name, ok := strings.CutPrefix(tag.Get("enum"), "$"); ok {
			t.Options = d.Words[name]
		}
	case reflect.Array:
		t.Kind, t.Elem, t.Length = List, d.of(goType.Elem(), tag), goType.Len()
	case reflect.Slice:
		t.Kind, t.Elem = List, d.of(goType.Elem(), tag)
	case reflect.Struct:
		t.Kind, t.byName = Struct, map[string]*Field{}
		for _, field := range reflect.VisibleFields(goType) {
			if field.Tag.Get("doc") != "" {
				d.addField(t, field)
			}
		}
	default:
		panic("schema: no data type for " + goType.String())
	}
	return t
}

func (d *Declarations) addField(t *Type, field reflect.StructField) {
	tag, flags := field.Tag, list(field.Tag, "flags")
	f := &Field{
		Name: cmp.Or(tag.Get("name"), SnakeCase(field.Name)), Doc: tag.Get("doc"), Type: d.of(field.Type, tag),
		Excludes: tag.Get("excludes"), Required: slices.Contains(flags, "required"), index: field.Index,
	}
	t.add(f, list(tag, "alias")...)
	if slices.Contains(flags, "short") {
		t.Short = f
	}
	literal, ok := tag.Lookup("default")
	if !ok {
		return
	}
	value := &tree.Node{Kind: tree.String, Text: literal, Write: &tree.Write{Source: DefaultSource}}
	switch f.Type.Kind {
	case Bool:
		value.Kind, value.Bool = tree.Bool, literal == "true"
	case Number, Whole:
		value.Kind, value.Number = tree.Number, mustNumber(literal)
	}
	if t.Defaults == nil {
		t.Defaults = &tree.Node{Kind: tree.Table}
	}
	t.Defaults.Set(f.Name, value)
}

func bounds(tag reflect.StructTag) (low, high float64) {
	low, high = -Limit, Limit
	if ends := list(tag, "range"); len(ends) == 2 {
		if low = mustNumber(ends[0]); ends[1] != "" {
			high = mustNumber(ends[1])
		}
	}
	return low, high
}

func mustNumber(literal string) float64 {
	number, err := strconv.ParseFloat(literal, 64)
	if err != nil {
		panic("schema: " + err.Error())
	}
	return number
}

func list(tag reflect.StructTag, name string) []string {
	if tag.Get(name) == "" {
		return nil
	}
	return strings.Split(tag.Get(name), ",")
}

// SnakeCase spells a Go name as data does: "AggroRange" is "aggro_range", "XPItem" is "xp_item".
func SnakeCase(name string) string {
	var b strings.Builder
	for i, r := range name {
		afterLower := i > 0 && unicode.IsLower(rune(name[i-1]))
		beforeLower := i > 0 && i+1 < len(name) && unicode.IsLower(rune(name[i+1]))
		if unicode.IsUpper(r) && (afterLower || beforeLower) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(r))
	}
	return b.String()
}
