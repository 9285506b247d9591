package script

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/lua/vm"
)

// reading is what readBack does with the fields of a table.
type reading uint8

const (
	// strictly takes the writable fields, and refuses a change to any other.
	strictly reading = iota
	// loosely passes over the others, for a table that may be old, or of something else.
	loosely
	// unchanged refuses any change.
	unchanged
)

// readBack copies the writable fields of a table that toLua has made into a struct. One that is nil stays as it is.
// It is much cheaper than checking the table as data.
func readBack(table *glua.LTable, into reflect.Value, name string, how reading) error {
	fields, known := Fields(into.Type()), 0
	for _, f := range fields {
		value, field := table.RawGetString(f.Name), into.FieldByIndex(f.index)
		if value == glua.LNil {
			continue
		}
		known++
		if !f.writable && how == loosely {
			continue
		}
		inner, isTable := value.(*glua.LTable)
		within := how
		if !f.writable {
			within = unchanged
		}
		if isTable && field.Kind() == reflect.Struct {
			if err := readBack(inner, field, name+"."+f.Name, within); err != nil {
				return err
			}
		} else if err := readField(value, field, f, within); err != nil {
			return fmt.Errorf("%s.%s %w", name, f.Name, err)
		}
	}
	var own []string
	if buttons, isButtons := into.Addr().Interface().(*Buttons); isButtons {
		own = buttons.names
		count, err := buttons.readOwn(table, name, how)
		if err != nil {
			return err
		}
		known += count
	}
	if in := vm.Inside(table); len(in.Strings)+len(in.Others)+len(in.List) == known {
		return nil
	}
	names := append(namesOf(fields, func(f Field) string { return f.Name }), own...)
	if err := strayField(table, names); err != nil {
		return fmt.Errorf("%s %w", name, err)
	}
	return nil
}

func readField(value glua.LValue, field reflect.Value, f Field, how reading) error {
	switch {
	case field.Kind() == reflect.Struct:
		return wrongType("a table", value)
	case value == toLua(nil, field, new(int)): // as it was, and perhaps past the range by the rules' own doing
		return nil
	case how == unchanged:
		return errReadOnly
	case field.Kind() == reflect.Bool && value.Type() != glua.LTBool:
		return wrongType("true or false", value)
	case field.Kind() == reflect.Bool:
		field.SetBool(value == glua.LTrue)
		return nil
	}
	n, err := finite(value, f.low, f.high)
	if err == nil && field.CanFloat() {
		field.SetFloat(n)
	} else if err == nil {
		field.SetInt(int64(n))
	}
	return err
}

var errReadOnly = errors.New("can be read, but not changed")

// strayField names the first key of a table that is none of these.
func strayField(table *glua.LTable, names []string) error {
	for key, _ := table.Next(glua.LNil); key != glua.LNil; key, _ = table.Next(key) {
		if field, _ := key.(glua.LString); !slices.Contains(names, string(field)) {
			advice := cmp.Or(diag.DidYouMean(string(field), names), "; choose from "+strings.Join(names, ", "))
			return fmt.Errorf("has no field %s%s", quote(key), advice)
		}
	}
	return nil
}

// copyChanges copies to a struct the fields in which after differs from before.
func copyChanges[T any](to, before, after *T) {
	old, changed := reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem()
	for i := range old.NumField() {
		if !old.Field(i).Equal(changed.Field(i)) {
			reflect.ValueOf(to).Elem().Field(i).Set(changed.Field(i))
		}
	}
}
