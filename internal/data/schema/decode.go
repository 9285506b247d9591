package schema

import (
	"reflect"

	"duskward/internal/data/tree"
)

// Decode fills *target from a value that merging has checked against t. It cannot fail.
func Decode(t *Type, node *tree.Node, target any) {
	decode(t, node, reflect.ValueOf(target).Elem())
}

func decode(t *Type, node *tree.Node, target reflect.Value) {
	if node == nil {
		if t.Defaults != nil && target.Kind() == reflect.Struct {
			decode(t, t.Defaults, target)
		}
		return
	}
	if t.Kind == Any {
		target.Set(reflect.ValueOf(node))
		return
	}
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	switch t.Kind {
	case Bool:
		target.SetBool(node.Bool)
	case Number:
		target.SetFloat(node.Number)
	case Whole:
		target.SetInt(int64(node.Number))
	case String, Prose:
		target.SetString(node.Text)
	case Colour:
		*target.Addr().Interface().(*Color), _ = ParseColor(node.Text)
	case List:
		if t.Length == 0 {
			target.Grow(len(node.Items))
			target.SetLen(len(node.Items))
		}
		decodeItems(t.Elem, node, target)
	case Map:
		decodeItems(t.Elem, node, target.Addr().Interface().(table).reset(node.Keys))
	case Struct:
		decodeFields(t, node, target)
	case Choice:
		part := target.Addr().Interface().(*Part)
		part.Type, part.Values = node.Get("type").Str(), node
		if variant := t.Variants[part.Type]; variant != nil {
			params := reflect.New(variant.goType)
			decodeFields(variant, node, params.Elem())
			part.Params = params.Interface()
		}
	}
}

func decodeItems(t *Type, node *tree.Node, target reflect.Value) {
	for i, item := range node.Items {
		decode(t, item, target.Index(i))
	}
}

func decodeFields(t *Type, node *tree.Node, target reflect.Value) {
	for _, f := range t.Fields {
		value := node.Get(f.Name)
		if value == nil {
			value = t.Defaults.Get(f.Name)
		}
		decode(f.Type, value, target.FieldByIndex(f.index))
	}
}
