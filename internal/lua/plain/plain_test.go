package plain

import (
	"flag"
	"math"
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // unless the command line says otherwise

func TestWhateverIsSavedIsRestored(t *testing.T) {
	limit = 8192
	defer func() { limit = MaxSize }()
	rapid.Check(t, func(t *rapid.T) {
		root := &glua.LTable{Metatable: glua.LNil}
		root.RawSetString("a", glua.LTrue)
		tables := []*glua.LTable{root}
		value := func() glua.LValue {
			switch size := rapid.SampledFrom([]int{1, 3, 40, 900, 2500}).Draw(t, "size"); rapid.IntRange(0, 6).Draw(t, "kind") {
			case 0:
				return glua.LString(strings.Repeat(rapid.SampledFrom([]string{"x", "<", "\xff", "é\u2028"}).Draw(t, "text"), size))
			case 1:
				return glua.LNumber(size)
			case 2:
				return rapid.SampledFrom([]glua.LValue{glua.LNil, glua.LFalse, glua.LNumber(math.NaN()), &glua.LFunction{}}).Draw(t, "odd")
			case 3:
				return tables[rapid.IntRange(0, len(tables)-1).Draw(t, "shared")]
			case 4:
				list := &glua.LTable{Metatable: glua.LNil}
				for range size {
					list.Append(&glua.LTable{Metatable: glua.LNil})
				}
				return list
			}
			tables = append(tables, &glua.LTable{Metatable: glua.LNil})
			return tables[len(tables)-1]
		}
		for range rapid.IntRange(0, 60).Draw(t, "entries") {
			tables[rapid.IntRange(0, len(tables)-1).Draw(t, "table")].RawSet(value(), value())
		}
		data, _, saveErr := Save(root)
		v, _, err := Restore(data)
		if err != nil || v.(*glua.LTable).RawGetString("a") != glua.LTrue {
			t.Fatalf("got %v from %s", err, data)
		}
		if trimmed := saveErr != nil && strings.Contains(saveErr.Error(), "too much"); trimmed && !write(root, nil).full() {
			t.Fatalf("it would have fitted: %v", saveErr)
		}
		if again, _, err := Save(v); err != nil || len(again) > len(data) {
			t.Fatalf("saving it again gave %v and %s, after %s", err, again, data)
		}
	})
}
