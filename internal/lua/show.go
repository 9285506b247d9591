package lua

import (
	"regexp"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// Show stops at these. What it leaves out reads "...".
const (
	shownLevels = 4
	shownItems  = 50   // of one table
	shownBytes  = 2000 // of all together, give or take one item
	shownString = 200
	showCost    = 8 // for each value
)

// Show is ToString, except that a table without __tostring gives its contents, in the order of pairs. It runs none
// of their metamethods. Inside a Call it is paid for.
func (s *State) Show(v glua.LValue) string {
	t, isTable := v.(*glua.LTable)
	if !isTable || s.metamethod(t, "__tostring") != glua.LNil {
		return ToString(s.l, v)
	}
	w := shower{s: s, open: map[*glua.LTable]bool{}}
	w.table(t)
	return w.String()
}

type shower struct {
	strings.Builder
	s *State
	// open holds the tables that the one being written lies within.
	open map[*glua.LTable]bool
}

func (w *shower) value(v glua.LValue) {
	w.s.spend(showCost)
	switch v := v.(type) {
	case *glua.LTable:
		w.table(v)
	case glua.LString:
		w.s.spend(min(len(v), shownString) / 2)
		w.WriteString(strconv.Quote(string(v[:min(len(v), shownString)])))
		if len(v) > shownString {
			w.WriteString("...")
		}
	default:
		w.WriteString(plainString(v))
	}
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

func (w *shower) table(t *glua.LTable) {
	key, value := w.s.following(t, glua.LNil)
	switch {
	case key == glua.LNil:
		w.WriteString("{}")
		return
	case w.open[t]:
		w.WriteString("<cycle>")
		return
	case len(w.open) == shownLevels:
		w.WriteString("{...}")
		return
	}
	w.open[t] = true
	defer delete(w.open, t)
	w.WriteString("{ ")
	for count := 0; key != glua.LNil; count++ {
		if count > 0 {
			w.WriteString(", ")
		}
		if count == shownItems || w.Len() > shownBytes {
			w.WriteString("...")
			break
		}
		if name, _ := key.(glua.LString); len(name) <= shownString && identifier.MatchString(string(name)) {
			w.s.spend(showCost + len(name)/2)
			w.WriteString(string(name) + " = ")
		} else if key != glua.LNumber(count+1) || count >= len(vm.Inside(t).List) {
			w.WriteString("[")
			w.value(key)
			w.WriteString("] = ")
		}
		w.value(value)
		key, value = w.s.following(t, key)
	}
	w.WriteString(" }")
}
