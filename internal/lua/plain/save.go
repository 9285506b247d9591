// Package plain writes Lua data as JSON, and reads it back. Players' saves hold this format:
//
//	{"value": {"table": 0}, "tables": [["gold", 5, "path", {"table": 1}], [1, "a", 2, "b"]]}
//
// A value is null, a boolean, a number, a string, or one of:
//
//	{"table": 3}       the table at that index of "tables"; so sharing, cycles and depth all survive
//	{"bytes": "/w=="}  a string that is not UTF-8, in base64
//	{"number": "nan"}  also "inf" and "-inf"
//
// A table is its keys and values in turn, in the order of pairs. A key whose value is null was
// deleted, but gets its old place back if it is set again. A null key holds the place of one
// that could not be saved. Metatables are not saved.
package plain

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/number"
	"duskward/internal/lua/vm"
)

const (
	// MaxSize is the size of the largest save, in bytes.
	MaxSize   = 16 << 20
	maxTables = 1 << 20
	maxSlots  = 6 << 20 // in all lists together, holes included
)

var errTooLarge = fmt.Errorf("too much data to save: the limit is %d MiB", MaxSize>>20)

// place is a key of a table, by which to name what is there.
type place struct {
	table int // -1 for the value itself
	key   glua.LValue
}

type saver struct {
	out      []byte
	tables   []*glua.LTable
	foundAt  []place
	indexes  map[*glua.LTable]int
	slots    int
	first    string // what was left out first
	leftOuts int
}

// Save writes v. What cannot be saved is left out, and then the rest comes with an error.
// Past the size limit there is only an error.
func Save(v glua.LValue) ([]byte, error) {
	s := &saver{out: []byte(`{"value":`), indexes: map[*glua.LTable]int{}}
	s.value(v, place{table: -1})
	s.out = append(s.out, `,"tables":[`...)
	for i := 0; i < len(s.tables) && !s.full(); i++ {
		s.comma()
		s.table(i)
	}
	s.out = append(s.out, "]}"...)
	switch {
	case s.full():
		return nil, errTooLarge
	case s.leftOuts == 1:
		return s.out, fmt.Errorf("%s, which cannot be saved: keep only numbers, strings, booleans and tables", s.first)
	case s.leftOuts > 1:
		return s.out, fmt.Errorf("%s, which cannot be saved (nor can %d more): keep only numbers, strings, booleans and tables", s.first, s.leftOuts-1)
	}
	return s.out, nil
}

func (s *saver) full() bool {
	return len(s.out) > MaxSize || len(s.tables) > maxTables || s.slots > maxSlots
}

func (s *saver) comma() {
	if s.out[len(s.out)-1] != '[' {
		s.out = append(s.out, ',')
	}
}

func (s *saver) table(index int) {
	t := s.tables[index]
	s.slots += t.Len()
	s.out = append(s.out, '[')
	for i, v := range vm.Inside(t).List {
		if v != glua.LNil {
			s.entry(place{index, glua.LNumber(i + 1)}, v)
		}
	}
	for _, key := range vm.Inside(t).Keys {
		s.entry(place{index, key}, t.RawGetH(key))
	}
	s.out = append(s.out, ']')
}

func (s *saver) entry(at place, v glua.LValue) {
	if s.full() {
		return
	}
	s.comma()
	if kind := at.key.Type(); kind != glua.LTString && kind != glua.LTNumber && kind != glua.LTBool {
		if v != glua.LNil {
			s.leaveOut(s.foundAt[at.table], "has a key that is a "+kind.String())
		}
		s.out = append(s.out, "null,null"...)
		return
	}
	s.value(at.key, at)
	s.comma()
	s.value(v, at)
}

func (s *saver) value(v glua.LValue, at place) {
	switch v := v.(type) {
	case nil, *glua.LNilType:
		s.out = append(s.out, "null"...)
	case glua.LBool:
		s.out = strconv.AppendBool(s.out, bool(v))
	case glua.LNumber:
		s.number(float64(v))
	case glua.LString:
		s.text(string(v))
	case *glua.LTable:
		index, ok := s.indexes[v]
		if !ok {
			index = len(s.tables)
			s.indexes[v], s.tables, s.foundAt = index, append(s.tables, v), append(s.foundAt, at)
		}
		s.out = fmt.Appendf(s.out, `{"table":%d}`, index)
	default:
		s.leaveOut(at, "is a "+v.Type().String())
		s.out = append(s.out, "null"...)
	}
}

func (s *saver) number(x float64) {
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		s.out = fmt.Appendf(s.out, `{"number":%q}`, number.Format(x))
	case x == math.Trunc(x) && math.Abs(x) < 1e15:
		s.out = strconv.AppendFloat(s.out, x, 'f', -1, 64)
	default:
		s.out = strconv.AppendFloat(s.out, x, 'g', -1, 64)
	}
}

func (s *saver) text(text string) {
	if !utf8.ValidString(text) {
		s.out = fmt.Appendf(s.out, `{"bytes":%q}`, base64.StdEncoding.EncodeToString([]byte(text)))
		return
	}
	quoted, _ := json.Marshal(text) // a string always can be
	s.out = append(s.out, quoted...)
}

func (s *saver) leaveOut(at place, why string) {
	if s.leftOuts++; s.leftOuts == 1 {
		s.first = s.path(at) + " " + why
	}
}

// path names a place by its last few keys, as in 'waves[2].onEnd'.
func (s *saver) path(at place) string {
	if at.table < 0 {
		return "the value"
	}
	var steps []string
	for ; at.table >= 0 && len(steps) < 16; at = s.foundAt[at.table] {
		switch key := at.key.(type) {
		case glua.LString:
			steps = append(steps, fmt.Sprintf(".%.40s", strings.ToValidUTF8(string(key), "?")))
		case glua.LNumber:
			steps = append(steps, "["+number.Format(float64(key))+"]")
		default:
			steps = append(steps, "["+key.String()+"]")
		}
	}
	if at.table >= 0 {
		steps = append(steps, "....")
	}
	slices.Reverse(steps)
	return "'" + strings.TrimPrefix(strings.Join(steps, ""), ".") + "'"
}
