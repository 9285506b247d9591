package schema

import (
	"encoding/hex"
	"iter"
	"reflect"
	"strings"

	"duskward/internal/data/tree"
)

// Text is a string that players read, and that locales translate.
type Text string

// Color is red, green, blue and opacity, from 0 to 1, not premultiplied.
type Color struct{ R, G, B, A float32 }

// ParseColor reads "#rgb", "#rrggbb" or "#rrggbbaa".
func ParseColor(text string) (Color, bool) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 && digits != text {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	b, err := hex.DecodeString(digits)
	if err != nil || len(b) != 4 {
		return Color{}, false
	}
	return Color{float32(b[0]) / 255, float32(b[1]) / 255, float32(b[2]) / 255, float32(b[3]) / 255}, true
}

// Part is a mechanism chosen by name, with its parameters: an AI type, a weapon behaviour, an action.
type Part struct {
	// Type is the bare name of a base part, or the full id of a mod's.
	Type string
	// Params points to the struct of a part that Go implements. It is nil for a scripted part.
	Params any
	// Values is the part as written, with its defaults filled in.
	Values *tree.Node
}

// Table holds named values in the order of writing.
type Table[T any] struct {
	Keys   []string
	Values []T

	index map[string]int
}

// Get returns the value under exactly this key, or nil.
func (t *Table[T]) Get(key string) *T {
	if i, ok := t.index[key]; ok {
		return &t.Values[i]
	}
	return nil
}

// All yields each key with its value.
func (t *Table[T]) All() iter.Seq2[string, *T] {
	return func(yield func(string, *T) bool) {
		for i, key := range t.Keys {
			if !yield(key, &t.Values[i]) {
				return
			}
		}
	}
}

// table lets the decoder fill a Table of any type.
type table interface {
	// reset makes room for these keys, and returns the slice of their values.
	reset(keys []string) reflect.Value
}

func (t *Table[T]) reset(keys []string) reflect.Value {
	t.Keys, t.Values, t.index = keys, make([]T, len(keys)), make(map[string]int, len(keys))
	for i, key := range keys {
		t.index[key] = i
	}
	return reflect.ValueOf(t.Values)
}
