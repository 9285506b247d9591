package game

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"sync"
	"unsafe"
)

// checksum is a quick hash. It tells runs apart, and is no defence against forgery.
type checksum uint64

func (c *checksum) add(n uint64) {
	mixed := (uint64(*c) ^ n) * 0x9e3779b97f4a7c15
	*c = checksum(mixed ^ mixed>>32)
}

func (c *checksum) addText(text string) {
	c.add(uint64(len(text)))
	for i := range len(text) {
		c.add(uint64(text[i]))
	}
}

// field is where a number lies in a component.
type field struct{ offset, size uintptr }

func isSaved(f reflect.StructField) bool { return f.IsExported() && f.Tag.Get("json") != "-" }

// savedFields lists the numbers of a component that a save holds. It leaves out padding and what is derived.
func savedFields(t reflect.Type, offset uintptr) (fields []field) {
	switch t.Kind() {
	case reflect.Struct:
		for f := range t.Fields() {
			if isSaved(f) {
				fields = append(fields, savedFields(f.Type, offset+f.Offset)...)
			}
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			fields = append(fields, savedFields(t.Elem(), offset+i*t.Elem().Size())...)
		}
	default:
		fields = []field{{offset, t.Size()}}
	}
	return fields
}

// Checksum covers all that Snapshot does, in a small part of the time.
func (w *World) Checksum() uint64 {
	var sum checksum
	sum.addValue(reflect.ValueOf(&w.State).Elem())
	for class := range ClassPlayer {
		defs := w.defs.of(class)
		own := slices.DeleteFunc(slices.Clone(declarations), func(d declaration) bool { return !slices.Contains(d.classes, class) })
		for q := w.store.query(class); q.Next(); {
			sum.add(defs.sum(bodies.in(&q).Kind))
			for i := range own {
				sum.addComponent(q.Get(own[i].id), own[i].fields)
			}
		}
	}
	sum.add(uint64(len(w.dormant)))
	return uint64(sum)
}

// addComponent reads memory directly: reflection would take a whole tick for a horde.
func (c *checksum) addComponent(start unsafe.Pointer, fields []field) {
	for _, f := range fields {
		switch at := unsafe.Add(start, f.offset); f.size {
		case 1:
			c.add(uint64(*(*uint8)(at)))
		case 2:
			c.add(uint64(*(*uint16)(at)))
		case 4:
			c.add(uint64(*(*uint32)(at)))
		default:
			c.add(*(*uint64)(at))
		}
	}
}

func (c *checksum) addValue(v reflect.Value) {
	switch {
	case v.CanInt():
		c.add(uint64(v.Int()))
	case v.CanUint():
		c.add(v.Uint())
	case v.CanFloat():
		c.add(math.Float64bits(v.Float()))
	case v.Kind() == reflect.Bool:
		c.addText(strconv.FormatBool(v.Bool()))
	case v.Kind() == reflect.String:
		c.addText(v.String())
	case v.Kind() == reflect.Pointer:
		if !v.IsNil() {
			c.addValue(v.Elem())
		}
	case v.Type() == reflect.TypeFor[cells]():
		c.add(v.Interface().(cells).sum)
	case v.Kind() == reflect.Struct:
		for _, i := range savedIndexes(v.Type()) {
			c.addValue(v.Field(i))
		}
	case v.Kind() == reflect.Map: // a sum of the entries, so that their order does not count
		var entries uint64
		for key, value := range v.Seq2() {
			var entry checksum
			entry.addValue(key)
			entry.addValue(value)
			entries += uint64(entry)
		}
		c.add(entries)
	default:
		for i := range v.Len() {
			c.addValue(v.Index(i))
		}
	}
}

var savedByType sync.Map // reflect.Type to []int

func savedIndexes(t reflect.Type) []int {
	if known, ok := savedByType.Load(t); ok {
		return known.([]int)
	}
	var indexes []int
	for f := range t.Fields() {
		if isSaved(f) {
			indexes = append(indexes, f.Index[0])
		}
	}
	savedByType.Store(t, indexes)
	return indexes
}
