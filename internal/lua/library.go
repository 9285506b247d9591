package lua

import (
	"fmt"
	"math"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/number"
)

// function is a library function. It reads its arguments from the stack, pushes its results
// and returns how many there are.
type function struct {
	name string
	run  func(*State) int
}

// openLibraries installs all that a script can reach, in a fixed order for the sake of pairs.
func (s *State) openLibraries() {
	globals := s.l.G.Global
	globals.RawSetString("_G", globals)
	globals.RawSetString("_VERSION", glua.LString("Lua 5.1"))
	s.install(globals, "_G", baseLibrary)
	s.next, s.inext = globals.RawGetString("next").(*glua.LFunction), s.bind("ipairs step", (*State).nextItem)
	s.matches = s.bind("gmatch step", (*State).nextMatch)

	mathTable := s.install(s.l.CreateTable(0, len(mathLibrary)+2), "math", mathLibrary)
	mathTable.RawSetString("huge", glua.LNumber(math.Inf(1)))
	mathTable.RawSetString("pi", glua.LNumber(math.Pi))
	stringTable := s.install(s.l.CreateTable(0, len(stringLibrary)), "string", stringLibrary)
	globals.RawSetString("math", mathTable)
	globals.RawSetString("string", stringTable)
	globals.RawSetString("table", s.install(s.l.CreateTable(0, len(tableLibrary)), "table", tableLibrary))

	s.stringMeta = s.install(s.l.CreateTable(0, len(numeralOperators)+1), "string metatable", numeralOperators)
	s.stringMeta.RawSetString("__index", stringTable)
	s.l.SetMetatable(glua.LString(""), s.stringMeta)
}

func (s *State) install(t *glua.LTable, prefix string, library []function) *glua.LTable {
	for _, f := range library {
		t.RawSetString(f.name, s.bind(prefix+"."+f.name, f.run))
	}
	return t
}

// bind makes a library function. Snapshots hold its name, so that may not change.
func (s *State) bind(name string, run func(*State) int) *glua.LFunction {
	return s.Native("@"+name, func(*glua.LState) int {
		s.spend(callCost)
		results := run(s)
		s.spend(results / valuesPerUnit)
		return results
	})
}

func (s *State) give(results ...glua.LValue) int {
	for _, v := range results {
		s.l.Push(v)
	}
	return len(results)
}

func (s *State) badArgument(n int, problem string) {
	name, r := "?", s.ifArgumentLeftOut(n, s.l.Get(n))
	if caller := s.thread.Frame.Parent; caller != nil && !caller.Fn.IsG {
		if origin, ok := caller.Origin(caller.Current().A()); ok {
			name = origin.Name
			if origin.Kind == "method" { // the script did not write the first argument
				n--
			}
		}
	}
	if n == 0 {
		s.fail("calling '%s' on bad self (%s)", name, problem)
	}
	s.failWith(r, fmt.Sprintf("bad argument #%d to '%s' (%s)", n, name, problem))
}

func (s *State) wrongType(n int, wanted string) {
	got := "no value"
	if n <= s.l.GetTop() {
		got = s.l.Get(n).Type().String()
	}
	s.badArgument(n, fmt.Sprintf("%s expected, got %s", wanted, got))
}

func (s *State) anyArg(n int) glua.LValue {
	if n > s.l.GetTop() {
		s.badArgument(n, "value expected")
	}
	return s.l.Get(n)
}

// tableArg is the first argument: no function takes a table anywhere else.
func (s *State) tableArg() *glua.LTable {
	t, ok := s.l.Get(1).(*glua.LTable)
	if !ok {
		s.wrongType(1, "table")
	}
	return t
}

func (s *State) functionArg(n int) *glua.LFunction {
	fn, ok := s.l.Get(n).(*glua.LFunction)
	if !ok {
		s.wrongType(n, "function")
	}
	return fn
}

func (s *State) stringArg(n int) string {
	text, ok := toText(s.l.Get(n))
	if !ok {
		s.wrongType(n, "string")
	}
	return text
}

// stringValueArg is stringArg for a string to be kept, which then does not count as memory twice.
func (s *State) stringValueArg(n int) glua.LValue {
	if v := s.l.Get(n); v.Type() == glua.LTString {
		return v
	}
	return glua.LString(s.stringArg(n))
}

func (s *State) numberArg(n int) float64 {
	x, ok := s.toNumber(s.l.Get(n))
	if !ok {
		s.wrongType(n, "number")
	}
	return x
}

func (s *State) intArg(n int) int { return number.Int(s.numberArg(n)) }

func (s *State) optionalInt(n, otherwise int) int {
	if s.l.Get(n) == glua.LNil {
		return otherwise
	}
	return s.intArg(n)
}
