package lua

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/leftout"
)

func TestErrorMessages(t *testing.T) {
	for source, want := range map[string]string{
		`error("x")`:                          "x",
		`error("x", 0)`:                       "x",
		`error("100%d", 2)`:                   "100%d",
		`return error(1.5)`:                   "1.5",
		`error({message = "m"})`:              "m",
		`error({})`:                           "error was called with a table value: give it a message",
		`error()`:                             "error was called with a nil value: give it a message",
		`error(select(2, pcall(refuse)))`:     "no table, thanks",
		`refuse()`:                            "no table, thanks",
		`wants("x")`:                          "bad argument #1 to wants (table expected, got string)",
		`os.exit()`:                           "attempt to index global 'os' (a nil value): " + leftout.Explain("os.exit"),
		`local t; return t[{}]`:               "attempt to index local 't' (a nil value)",
		`local t = {} return t.hp > 0`:        "attempt to compare number with nil: field 'hp' is a nil value",
		`for k in {} do end`:                  "attempt to call a table value: to loop over a table, write pairs(t) or ipairs(t)",
		`return "a" + "b"`:                    "attempt to perform arithmetic on a string value: to join strings, write '..'",
		`setmetatable({}, {__index = 1}).x()`: "attempt to index a value that is not a table",
	} {
		s := newState(t)
		s.L().Register("refuse", func(l *glua.LState) int { l.RaiseError("no %v, thanks", l.NewTable()); return 0 })
		s.L().Register("wants", func(l *glua.LState) int { l.CheckTable(1); return 0 })
		err := mustFail(t, s, "local function inner()\n"+source+"\nend\ninner()", 2, "")
		if err.Message != want || err.Overrun {
			t.Errorf("%s: got %+v, want %q", source, err, want)
		}
	}
}

func TestWhatIsLeftOutIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		`loadstring("return 1")`:                                             "loadstring",
		`return assert((loadstring or load)("return 1"))()`:                  "loadstring",
		`(missing or load)("")`:                                              "load",
		`local compile = loadstring or load; (function() compile("") end)()`: "loadstring",
		`local f, g = 1, nil; g = _G.setfenv; g(1, {})`:                      "setfenv",
		`local M = {env = getfenv} M.env(1)`:                                 "getfenv",
		`local M = {} M.run = dofile; M.run("x")`:                            "dofile",
		`os.time()`:                              "os.time",
		`local os = os; local now = os["clock"]`: "os.clock",
		`local wrap = coroutine and coroutine.wrap; wrap(print)`: "coroutine.wrap",
		`table.unpack({})`: "table.unpack",
		`local t = table; local spread = t.unpack; spread({})`:  "table.unpack",
		`unpack = table.unpack; unpack({})`:                     "table.unpack",
		`return 1 < math.maxinteger`:                            "math.maxinteger",
		`package.path = "x"`:                                    "package",
		`unpack(arg)`:                                           "arg",
		`assert(pcall(loadstring, "x"))`:                        "loadstring",
		`error(select(2, pcall(function() io.write("x") end)))`: "io",
		`local f = loadstring; f = nil; f()`:                    "",
		`local load; load()`:                                    "",
		`local t = {} t.unpack()`:                               "",
		`module = {} module.start()`:                            "",
		`local debug = {} debug.on()`:                           "",
		`os = 1 os()`:                                           "",
	} {
		message := mustFail(t, newState(t), source, 1, "").Message
		if strings.Contains(message, "left out") != (want != "") || want != "" && !strings.Contains(message, ": "+want+" is left out") {
			t.Errorf("%s: got %q, want it to name %q", source, message, want)
		}
	}
	run(t, newState(t), `if loadstring or os or table.unpack then error("not nil") end`)
}

func TestGoPanic(t *testing.T) {
	s := newState(t)
	s.L().Register("broken", func(*glua.LState) int { return []int{}[s.Left()] })
	err := mustFail(t, s, "local v = 'kept' function get() return v end\nbroken()", 2, "bug in the game")
	if !strings.Contains(err.Panic, "index out of range") {
		t.Errorf("the panic is lost: %q", err.Panic)
	}
	if got := run(t, s, "local a, b = 1, 2 return (get())"); got.String() != "kept" {
		t.Errorf("the closure holds %v", got)
	}
}

// relay lets scripts of from call a function through a Call of to.
func relay(from, to *State) {
	from.L().Register("relay", func(l *glua.LState) int {
		results, err := to.Call(to.L().GetGlobal("hook").(*glua.LFunction), l.Get(1))
		if err != nil {
			results = []glua.LValue{glua.LString(fmt.Sprint(err.Line, " ", err.Overrun, " ", err.Message))}
		}
		return from.give(results...)
	})
}

func TestNestedCalls(t *testing.T) {
	s := newState(t)
	relay(s, s)
	got := run(t, s, `local n = 0
		function hook(fail) n = n + 1 if fail then error("no") end return "a", "b" end
		local first = relay(true)
		n = n + 10
		return table.concat({first, relay(false)}, ",") .. n`)
	if want := "2 false no,a,b12"; got.String() != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHooksThatTriggerEachOther(t *testing.T) {
	a, b := newState(t), newState(t)
	relay(a, b)
	relay(b, a)
	const source = "function hook()\nreturn relay() end "
	run(t, b, source)
	if got := run(t, a, source+"return hook()"); !strings.HasPrefix(got.String(), "2 false calls between the game and Lua are nested") {
		t.Errorf("got %v", got)
	}
}

func TestWhere(t *testing.T) {
	s := newState(t)
	s.L().Register("where", func(l *glua.LState) int {
		file, line := s.Where(l)
		return s.give(glua.LString(fmt.Sprint(file, line)))
	})
	if got := run(t, s, "\n\nreturn select(2, pcall(where))"); got.String() != testFile+"3" {
		t.Errorf("got %v", got)
	}
}

func TestCallAfterClose(t *testing.T) {
	s := newState(t)
	fn := load(t, s, testFile, "return")
	s.Close()
	if _, err := s.Call(fn); err == nil || err.File != testFile {
		t.Errorf("got %v", err)
	}
}

func TestCallAllocatesNothing(t *testing.T) {
	s := newState(t)
	fn := run(t, s, "return function(a, b) return b, a end").(*glua.LFunction)
	var a, b glua.LValue = glua.LNumber(1.5), glua.LString("b")
	if n := testing.AllocsPerRun(100, func() { _, _ = s.Call(fn, a, b) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestRequire(t *testing.T) {
	files := map[string]string{
		"count":  "runs = (runs or 0) + 1 return {name = ...}",
		"empty":  "",
		"cycle":  "require('cycle')",
		"fails":  "\nerror('inside')",
		"syntax": "\n\nx = = 1",
	}
	s := New(Options{Require: func(name string) (*Chunk, error) {
		if source, ok := files[name]; ok {
			return Compile(name+".lua", source)
		}
		return nil, errors.New("no such module")
	}})
	defer s.Close()
	const source = `assert(require("count") == require("count") and require("empty") == true) return require("count").name .. runs`
	for _, want := range []string{"count1", "count2"} {
		if got := run(t, s, source); got.String() != want {
			t.Errorf("got %v, want %v", got, want)
		}
		s.ForgetModules()
	}
	for name, want := range map[string]string{
		"cycle":  "cycle.lua:1: module 'cycle' requires itself",
		"fails":  "fails.lua:2: inside",
		"syntax": "syntax.lua:3:5: expected a value",
		"absent": "main.lua:1: no such module",
	} {
		for range 2 {
			_, err := s.Call(load(t, s, "main.lua", "require(...)"), glua.LString(name))
			if err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("got %v, want %v", err, want)
			}
		}
	}
}

func TestRandom(t *testing.T) {
	draws := []float64{0.25, 0, 0.999999, 0.5}
	s := New(Options{Random: func() (r float64) { r, draws = draws[0], draws[1:]; return r }})
	defer s.Close()
	got := run(t, s, `math.randomseed(1) return table.concat({math.random(), math.random(6), math.random(6), math.random(-2, 2)}, " ")`)
	if want := "0.25 1 6 0"; got.String() != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestToString(t *testing.T) {
	s := newState(t)
	for source, want := range map[string]string{
		"{}": "table", "print": "function", "nil": "nil", "false": "false", "1234567.5": "1234567.5", "0/0": "nan",
		"setmetatable({}, {__tostring = function() return 'mine' end})": "mine",
		"setmetatable({}, {__tostring = error})":                        "table",
	} {
		if got := ToString(s.L(), run(t, s, "return "+source)); got != want {
			t.Errorf("%s: got %v, want %v", source, got, want)
		}
	}
}
