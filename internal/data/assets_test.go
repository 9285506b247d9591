package data_test

import (
	"io/fs"
	"path"
	"reflect"
	"strings"
	"testing"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// baseGameAt reads the real base game as one layer, at a place in the order.
func baseGameAt(t *testing.T, order int) data.Input {
	t.Helper()
	layer := data.Layer{Source: &tree.Source{Name: "Assets", Namespace: tree.Base, Order: order}}
	var in data.Input
	err := fs.WalkDir(duskward.Assets(), ".", func(file string, _ fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case data.IsDocument(file):
			var text []byte
			text, err = fs.ReadFile(duskward.Assets(), file)
			addFile(t, &layer, file, string(text))
		case path.Ext(file) == ".png":
			in.Pictures = append(in.Pictures, file)
		case path.Ext(file) == ".kage":
			in.Shaders = append(in.Shaders, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	in.Layers = []data.Layer{layer}
	return in
}

// Translations of the lowest layer are not reviewed, so the real base game is loaded as a higher one.
func TestEveryBaseTranslationLeadsSomewhere(t *testing.T) {
	_, problems := data.Build(baseGameAt(t, 1))
	for _, problem := range problems {
		if strings.HasPrefix(problem.File, "Assets/Locale/") {
			t.Error(problem)
		}
	}
}

// A field without a doc is left out of the schema, so no file could set it.
func TestEveryFieldHasADoc(t *testing.T) {
	var visit func(typ reflect.Type)
	visit = func(typ reflect.Type) {
		switch kind := typ.Kind(); {
		case kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Array:
			visit(typ.Elem())
		case kind != reflect.Struct:
		case strings.HasPrefix(typ.Name(), "Table["):
			values, _ := typ.FieldByName("Values")
			visit(values.Type)
		case typ.PkgPath() == reflect.TypeFor[data.Content]().PkgPath():
			for _, field := range reflect.VisibleFields(typ) {
				if field.Tag.Get("doc") != "" {
					visit(field.Type)
				} else if field.IsExported() && !field.Anonymous && field.Name != "ID" && typ != reflect.TypeFor[data.Content]() {
					t.Errorf("%s.%s has no doc", typ, field.Name)
				}
			}
		}
	}
	visit(reflect.TypeFor[data.Content]())
	for _, part := range data.BuiltinPartStructs() {
		visit(reflect.TypeOf(part))
	}
}

func TestNoFieldIsNamedLikeARule(t *testing.T) {
	reserved := []string{"mul", "add", "append", "remove", "update", "extends"}
	var visit func(path string, typ *schema.Type)
	visit = func(path string, typ *schema.Type) {
		if typ.Elem != nil {
			visit(path, typ.Elem)
		}
		for _, name := range reserved {
			if typ.Field(name) != nil {
				t.Errorf("%s has a field or alias %q, which merging reads as a rule", path, name)
			}
		}
		for _, field := range typ.Fields {
			visit(path+"."+field.Name, field.Type)
		}
	}
	visit("", data.Files)
	for _, family := range data.PartFamilies {
		for name, part := range data.BuiltinParts(family) {
			visit(family+"."+name, part)
		}
	}
}
