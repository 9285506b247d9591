package lua

import (
	"strings"
	"testing"
)

func TestPrintShowsWhatATableHolds(t *testing.T) {
	for source, want := range map[string]string{
		`print({ a = 1 }, "x", {})`:                               "{ a = 1 }\tx\t{}",
		`print({ 1, "b\n", z = print, [5] = true, ["a b"] = 1 })`: `{ 1, "b\n", [5] = true, z = function, ["a b"] = 1 }`,

		`local t, u = {}, { 1 } t.me = t t.a = u t.b = u print(t)`: "{ me = <cycle>, a = { 1 }, b = { 1 } }",

		`print({ { { { { 1 } } } } })`: "{ { { { {...} } } } }",
		`print(tostring({ 1 }))`:       "table",

		`print(setmetatable({ 1 }, { __index = error, __metatable = 1 }))`:                          "{ 1 }",
		`local v = setmetatable({ 1 }, { __tostring = function() return "v" end }) print(v, { v })`: "v\t{ { 1 } }",
	} {
		var got string
		run(t, New(Options{Print: func(text string) { got = text }}), source)
		if got != want {
			t.Errorf("%s printed %s, want %s", source, got, want)
		}
	}
}

func TestPrintingAHugeTableIsBoundedAndPaidFor(t *testing.T) {
	longest := 0
	s := New(Options{Print: func(text string) { longest = max(longest, len(text)) }})
	run(t, s, `t = ("\0"):rep(100000) for _ = 1, 5 do local u = {} for i = 1, 1000 do u[i] = t end t = u.x or u end t = t[1][1]`)
	s.Grant(100_000)
	mustFail(t, s, `for i = 1, 500 do print(t) end`, 1, "work limit")
	if longest < shownBytes || longest > 2*shownBytes {
		t.Errorf("the longest line has %d bytes", longest)
	}
}

func TestAnErrorNamesTheCallsThatLedToIt(t *testing.T) {
	for source, want := range map[string]string{
		"error('alone')": "",
		"local M = { a = function()\nerror('x') end }\nfunction M.b() M.a() end\nlocal function c() M.b() end\n" +
			"table.sort({ 1, 2 }, function()\nc() end)": "2, in a|3, in M.b|4, in c|6, in the function of line 5|5, in the top level",
		"function f() while true do end end\nf()":  "1, in f|2, in the top level",
		"function f()\nerror('x') end\nreturn f()": "2, in f|1, in the top level, by a tail call",
		"function f(n) assert(n < 100) f(n + 1) end\nf(1)": strings.Repeat("1, in f|", 10) + "... 86 more|" +
			strings.Repeat("1, in f|", 4) + "2, in the top level",
	} {
		s := newState(t)
		s.Grant(100_000)
		_, err := s.Call(load(t, s, "f.lua", source))
		if got := strings.NewReplacer("at f.lua:", "", "\n", "|").Replace(err.Calls.String()); got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}
