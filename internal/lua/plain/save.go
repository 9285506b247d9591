// Package plain writes Lua data as JSON, and reads it back. Players' saves hold this format:
//
//	{"value": {"table": 0}, "tables": [["gold", 5, "path", {"table": 1}], [1, "a", 2, "b"]]}
//
// A value is null, a boolean, a number, a string, or one of:
//
//	{"table": 3}       the table at that index of "tables"; so sharing, cycles and depth all survive
//	{"bytes": "/w=="}  a string in base64, as any is that is not UTF-8
//	{"number": "nan"}  also "inf" and "-inf"
//
// A table is its keys and values in turn, in the order of pairs. A key whose value is null was
// deleted, but gets its old place back if it is set again. A null key holds the place of one
// that could not be saved. Metatables are not saved.
package plain

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/number"
	"duskward/internal/lua/vm"
)

// MaxSize is the size of the largest save, in bytes.
const MaxSize = 16 << 20

// limit is the size that Save and Restore keep to, from which the other limits follow. Tests lower it.
var limit = MaxSize

func maxTables() int { return limit / 16 }

// maxSlots is for all lists together, holes included.
func maxSlots() int { return limit / 8 * 3 }

// placeholder stands for an entry whose key cannot be saved.
const placeholder = "null,null"

// place is a key of a table, by which to name what is there.
type place struct {
	table int // -1 for the value itself
	key   glua.LValue
}

type saver struct {
	out     []byte
	tables  []*glua.LTable
	foundAt []place
	indexes map[*glua.LTable]int
	slots   int
	kept    selection // nil to keep everything

	first    string // what was first left out for its kind
	leftOuts int
	dropped  []string // the first few that were left out for their size
	drops    int
}

// Save writes v, as data that Restore reads. What cannot be saved is left out, as are the largest
// parts of a value that is past the limits. Then the rest comes with an error that names the keys.
// It also says how many slots of lists it passed, which for holes is work that the data does not show.
func Save(v glua.LValue) (data []byte, slots int, err error) {
	s := write(v, nil)
	if !s.full() {
		return s.out, s.slots, s.problem()
	}
	if t, isTable := v.(*glua.LTable); isTable {
		s = write(t, trim(t))
	} else {
		s = write(glua.LNil, nil)
		s.drop(place{table: -1})
	}
	return s.out, s.slots + maxSlots(), s.problem() // the first try is work too
}

func write(v glua.LValue, kept selection) *saver {
	s := &saver{out: []byte(`{"value":`), indexes: map[*glua.LTable]int{}, kept: kept}
	s.value(v, place{table: -1})
	s.out = append(s.out, `,"tables":[`...)
	for i := 0; i < len(s.tables) && !s.full(); i++ {
		s.comma()
		s.table(i)
	}
	s.out = append(s.out, "]}"...)
	return s
}

func (s *saver) problem() error {
	var problems []string
	if s.drops > 0 {
		names := strings.Join(s.dropped, ", ")
		if more := s.drops - len(s.dropped); more > 0 {
			names += fmt.Sprintf(" and %d more", more)
		}
		const format = "too much data to save: the limit is %d MiB, which leaves no room for %s"
		problems = append(problems, fmt.Sprintf(format, MaxSize>>20, names))
	}
	if s.leftOuts > 0 {
		more := ""
		if s.leftOuts > 1 {
			more = fmt.Sprintf(" (nor can %d more)", s.leftOuts-1)
		}
		problems = append(problems, s.first+", which cannot be saved"+more+": keep only numbers, strings, booleans and tables")
	}
	if problems == nil {
		return nil
	}
	return errors.New(strings.Join(problems, "; "))
}

func (s *saver) full() bool {
	return len(s.out) > limit || len(s.tables) > maxTables() || s.slots > maxSlots()
}

func (s *saver) comma() {
	if s.out[len(s.out)-1] != '[' {
		s.out = append(s.out, ',')
	}
}

// entries goes in the order of pairs, and includes deleted keys.
func entries(t *glua.LTable) iter.Seq2[glua.LValue, glua.LValue] {
	return func(yield func(key, value glua.LValue) bool) {
		for i, v := range vm.Inside(t).List {
			if v != glua.LNil && !yield(glua.LNumber(i+1), v) {
				return
			}
		}
		for _, key := range vm.Inside(t).Keys {
			if !yield(key, t.RawGetH(key)) {
				return
			}
		}
	}
}

func canBeKey(key glua.LValue) bool {
	if n, ok := key.(glua.LNumber); ok {
		return !math.IsNaN(float64(n))
	}
	return key.Type() == glua.LTString || key.Type() == glua.LTBool
}

func (s *saver) table(index int) {
	t, n, length := s.tables[index], 0, 0
	kept := s.kept[t]
	s.out = append(s.out, '[')
	for key, v := range entries(t) {
		if s.full() {
			break
		}
		if s.kept == nil || kept[n] && s.reaches(v) {
			s.entry(place{index, key}, v)
			length = max(length, slotOf(key))
		} else if v != glua.LNil {
			s.drop(place{index, key})
		}
		n++
	}
	s.slots += length
	s.out = append(s.out, ']')
}

// slotOf is how long a list must be to hold key, if it is one of a list's.
func slotOf(key glua.LValue) int {
	if n, ok := key.(glua.LNumber); ok && n >= 1 && n < glua.LNumber(glua.MaxArrayIndex) && float64(n) == math.Trunc(float64(n)) {
		return int(n)
	}
	return 0
}

// reaches reports whether v is anything but a table that was trimmed away.
func (s *saver) reaches(v glua.LValue) bool {
	t, isTable := v.(*glua.LTable)
	return !isTable || s.kept[t] != nil
}

func (s *saver) entry(at place, v glua.LValue) {
	s.comma()
	if !canBeKey(at.key) {
		if v != glua.LNil {
			s.leaveOut(s.foundAt[at.table], "has a key that is a "+at.key.Type().String())
		}
		s.out = append(s.out, placeholder...)
		return
	}
	s.value(at.key, at)
	s.comma()
	s.value(v, at)
}

func (s *saver) value(v glua.LValue, at place) {
	switch v := v.(type) {
	case *glua.LTable:
		index, ok := s.indexes[v]
		if !ok {
			index = len(s.tables)
			s.indexes[v], s.tables, s.foundAt = index, append(s.tables, v), append(s.foundAt, at)
		}
		s.out = fmt.Appendf(s.out, `{"table":%d}`, index)
		return
	case *glua.LFunction, *glua.LUserData:
		s.leaveOut(at, "is a "+v.Type().String())
	}
	s.out = appendScalar(s.out, v)
}

func appendScalar(out []byte, v glua.LValue) []byte {
	switch v := v.(type) {
	case glua.LBool:
		return strconv.AppendBool(out, bool(v))
	case glua.LNumber:
		return appendNumber(out, float64(v))
	case glua.LString:
		return appendText(out, string(v))
	}
	return append(out, "null"...)
}

func appendNumber(out []byte, x float64) []byte {
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return fmt.Appendf(out, `{"number":%q}`, number.Format(x))
	case x == math.Trunc(x) && math.Abs(x) < 1e15:
		return strconv.AppendFloat(out, x, 'f', -1, 64)
	}
	return strconv.AppendFloat(out, x, 'g', -1, 64)
}

// appendText also takes base64 for a long text that JSON's escapes would more than double.
func appendText(out []byte, text string) []byte {
	if utf8.ValidString(text) {
		quoted, _ := json.Marshal(text) // a string always can be
		if len(quoted) <= 2*len(text)+1024 {
			return append(out, quoted...)
		}
	}
	out = base64.StdEncoding.AppendEncode(append(out, `{"bytes":"`...), []byte(text))
	return append(out, `"}`...)
}

func (s *saver) drop(at place) {
	const named = 5
	s.drops++
	if len(s.dropped) < named {
		s.dropped = append(s.dropped, s.path(at))
	}
}

func (s *saver) leaveOut(at place, why string) {
	s.leftOuts++
	if s.leftOuts == 1 {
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
			steps = append(steps, fmt.Sprintf(".%.40s", strings.ToValidUTF8(string(key[:min(len(key), 160)]), "?")))
		case glua.LNumber:
			steps = append(steps, "["+number.Format(float64(key))+"]")
		case glua.LBool:
			steps = append(steps, "["+key.String()+"]")
		default:
			steps = append(steps, "["+key.Type().String()+"]")
		}
	}
	if at.table >= 0 {
		steps = append(steps, "....")
	}
	slices.Reverse(steps)
	return "'" + strings.TrimPrefix(strings.Join(steps, ""), ".") + "'"
}
