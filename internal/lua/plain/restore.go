package plain

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/number"
	"duskward/internal/lua/vm"
)

type restorer struct {
	tables []*glua.LTable
	slots  int
}

// Restore reads what Save wrote, and says how many slots of lists it made. No data at all is nil.
func Restore(data []byte) (v glua.LValue, slots int, err error) {
	if len(data) == 0 {
		return glua.LNil, 0, nil
	}
	var r restorer
	if v, err = r.restore(data); err != nil {
		return glua.LNil, r.slots, fmt.Errorf("the saved script data is damaged: %w", err)
	}
	return v, r.slots, nil
}

func (r *restorer) restore(data []byte) (glua.LValue, error) {
	// The file around it may have been indented, which does not count towards the limit.
	var compact bytes.Buffer
	if err := json.Compact(&compact, data); err != nil {
		return nil, err
	}
	if compact.Len() > limit {
		return nil, errors.New("it is too large")
	}
	var saved struct {
		Value  any
		Tables [][]any
	}
	decoder := json.NewDecoder(&compact)
	decoder.DisallowUnknownFields()
	if decoder.Decode(&saved) != nil {
		return nil, errors.New("it is not in the expected form")
	}
	if len(saved.Tables) > maxTables() {
		return nil, errors.New("it has too many tables")
	}
	for range saved.Tables {
		r.tables = append(r.tables, &glua.LTable{Metatable: glua.LNil})
	}
	for i, entries := range saved.Tables {
		if err := r.fill(r.tables[i], entries); err != nil {
			return nil, err
		}
	}
	return r.value(saved.Value)
}

func (r *restorer) fill(t *glua.LTable, entries []any) error {
	if len(entries)%2 != 0 {
		return errors.New("a key has no value")
	}
	in := vm.Inside(t)
	for i := 0; i < len(entries); i += 2 {
		key, keyErr := r.value(entries[i])
		value, valueErr := r.value(entries[i+1])
		if err := errors.Join(keyErr, valueErr); err != nil {
			return err
		}
		if key == glua.LNil {
			key, value = &glua.LTable{Metatable: glua.LNil}, glua.LNil
		}
		// Left to itself, the library would make room for 32 of each.
		if n, ok := key.(glua.LNumber); ok && math.IsNaN(float64(n)) {
			return errors.New("a key is not a number")
		} else if ok && in.List == nil {
			in.List = []glua.LValue{}
		} else if key.Type() == glua.LTString && in.Strings == nil {
			in.Strings = map[string]glua.LValue{}
		}
		before := len(in.List)
		if value == glua.LNil {
			t.RawSet(key, glua.LTrue) // takes the place
		}
		t.RawSet(key, value)
		r.slots += len(in.List) - before
		if r.slots > maxSlots() {
			return errors.New("its lists are too long")
		}
	}
	return nil
}

func (r *restorer) value(saved any) (glua.LValue, error) {
	switch v := saved.(type) {
	case nil:
		return glua.LNil, nil
	case bool:
		return glua.LBool(v), nil
	case float64:
		return glua.LNumber(v), nil
	case string:
		return glua.LString(v), nil
	case map[string]any:
		if i, ok := v["table"].(float64); ok && i >= 0 && i < float64(len(r.tables)) && i == math.Trunc(i) {
			return r.tables[int(i)], nil
		}
		if text, ok := v["number"].(string); ok {
			if x, ok := number.Parse(text); ok {
				return glua.LNumber(x), nil
			}
		}
		if text, ok := v["bytes"].(string); ok {
			if raw, err := base64.StdEncoding.DecodeString(text); err == nil {
				return r.value(string(raw))
			}
		}
	}
	return nil, errors.New("a value is of no known kind")
}
