// Package editor is what the live editor knows of content: the fields under a path, and the changes
// that have been made to them.
package editor

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"duskward/internal/data"
	"duskward/internal/data/parse"
	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// Field is a value that can be changed, or a table that can be opened.
type Field struct {
	Path []string
	Doc  string
	Type *schema.Type
	// Value is nil where no layer sets it.
	Value *tree.Node
	Opens bool
}

// Fields lists what lies under a path: the data files, a file's entries, or all the values of an entry.
func Fields(content *data.Content, path []string) []Field {
	if len(path) == 0 {
		var files []Field
		for _, file := range data.Files.Fields {
			files = append(files, Field{Path: []string{file.Name}, Doc: file.Doc, Type: file.Type, Opens: true})
		}
		return files
	}
	here := fieldAt(content, path)
	if len(path) == 1 && here.Type.Kind == schema.Map {
		entries := here.children(false)
		for i := range entries {
			entries[i].Opens = true
		}
		return entries
	}
	return here.flatten(nil, true)
}

func fieldAt(content *data.Content, path []string) Field {
	here := Field{Path: path[:1], Type: schema.FreeForm, Value: content.Lookup(path[0])}
	if file := data.Files.Field(path[0]); file != nil {
		here.Type = file.Type
	}
	for _, step := range path[1:] {
		value, _ := here.Value.Step(step, tree.Base)
		here = here.child(step, value)
	}
	return here
}

// Objection says why a mod could not set the number that the patch has under a key, or is "". The loader does not:
// changes lie in the layer of the player's settings, whose numbers it brings into range.
func (p Patch) Objection(content *data.Content, key string) string {
	n, err := strconv.ParseFloat(p[key], 64)
	if err != nil {
		return ""
	}
	switch t := fieldAt(content, parse.Path(key)).Type; {
	case t.Kind != schema.Number && t.Kind != schema.Whole:
	case n < t.Min || n > t.Max:
		return fmt.Sprintf("%s: %s is out of range; it must be from %.15g to %.15g", key, p[key], t.Min, t.Max)
	case t.Kind == schema.Whole && n != math.Trunc(n):
		return fmt.Sprintf("%s: must be a whole number, not %s", key, p[key])
	}
	return ""
}

func (f Field) child(step string, value *tree.Node) Field {
	child := Field{Path: append(slices.Clone(f.Path), step), Doc: f.Doc, Type: schema.FreeForm, Value: value}
	t := f.Type
	if variant := t.Variants[f.Value.Get("type").Str()]; variant != nil {
		t = variant
	}
	if member := t.Field(step); member != nil {
		child.Type, child.Doc = member.Type, member.Doc
	} else if t.Elem != nil {
		child.Type = t.Elem
	}
	return child
}

// children lists what a table or list holds, and if unset is true the plain fields that it could hold too.
func (f Field) children(unset bool) []Field {
	var children []Field
	for i := 0; f.Value != nil && i < len(f.Value.Items); i++ {
		children = append(children, f.child(f.Value.StepName(i), f.Value.Items[i]))
	}
	for _, member := range f.Type.Fields {
		child := f.child(member.Name, nil)
		if unset && f.Value.Get(member.Name) == nil && child.Type.Kind != schema.Any && child.Type.Kind < schema.List {
			children = append(children, child)
		}
	}
	return children
}

func (f Field) flatten(fields []Field, unset bool) []Field {
	for _, child := range f.children(unset) {
		isTable := func(n *tree.Node) bool { return n.Is(tree.Table) }
		holdsTables := child.Value.Is(tree.List) && slices.ContainsFunc(child.Value.Items, isTable)
		if child.Value.Is(tree.Table) || holdsTables {
			fields = child.flatten(fields, false)
		} else {
			fields = append(fields, child)
		}
	}
	return fields
}

// IsText reports whether what is typed for the field is taken as it is, and not as TOML.
func (f Field) IsText() bool {
	return f.Value.Is(tree.String) || f.Type.Kind == schema.String || f.Type.Kind == schema.Prose || f.Type.Kind == schema.Colour
}

// Shown returns the value as it would be typed.
func (f Field) Shown() string {
	if f.Value == nil || f.IsText() {
		return f.Value.Str()
	}
	return f.Value.JSON()
}
