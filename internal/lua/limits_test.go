package lua

import (
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"
)

const big = `local big = ("x"):rep(2^20 - 1) `

func TestRunawayScripts(t *testing.T) {
	wide := "local function wide() local " + strings.Repeat("a, ", 190) + "a end "
	const work, stack, text, list = "work limit", "stack overflow", "string too long", "list too long"
	for name, c := range map[string]struct{ source, want string }{
		"while":              {`while true do end`, work},
		"goto":               {`::again:: goto again`, work},
		"step of zero":       {`for i = 1, 0, 0 do end`, work},
		"tail calls":         {`local function f() return f() end f()`, work},
		"under pcall":        {`while true do pcall(function() while true do end end) end`, work},
		"returned pcall":     {`return pcall(function() while true do end end)`, work},
		"xpcall handler":     {`return xpcall(error, function() while true do end end)`, work},
		"caught errors":      {`while true do pcall(error) end`, work},
		"caught overflows":   {`local function f() pcall(f) pcall(f) end f()`, work},
		"Go iterator":        {`for _ in math.random, 1, 1 do end`, work},
		"recursion":          {`local function f() return 1 + f() end f()`, stack},
		"wide recursion":     {`local function f(...) return 1, f(1, 2, 3, ...) end f()`, stack},
		"tail call, no room": {wide + `local function h() return wide() end local function f(...) h() f(unpack({}, 1, 60)) end f()`, stack},
		"__index":            {`return setmetatable({}, {__index = function(t, k) return t[k] + 1 end}).x`, stack},
		"__newindex":         {`setmetatable({}, {__newindex = function(t, k) t[k] = 1 end}).x = 1`, stack},
		"__concat":           {`return setmetatable({}, {__concat = function(t) return t .. "" end}) .. ""`, stack},
		"__tostring":         {`print(setmetatable({}, {__tostring = tostring}))`, stack},
		"__index cycle":      {`local t = {} setmetatable(t, {__index = t}) return t.x`, "loop in gettable"},
		"__newindex cycle":   {`local t = {} setmetatable(t, {__newindex = t}) t.x = 1`, "loop in settable"},
		"comparator":         {`local function f() table.sort({1, 2}, f) end f()`, stack},
		"gsub callback":      {`local function f() ("x"):gsub(".", f) end f()`, stack},
		"doubling":           {`local s = "x" while true do s = s .. s end`, text},
		"rep":                {`return ("xx"):rep(1e300)`, text},
		"format":             {big + `return ("%s%s"):format(big, big)`, text},
		"%q":                 {`return ("%q"):format(("\0"):rep(2^19))`, text},
		"gsub":               {big + `return ("xxx"):gsub(".", big)`, text},
		"table.concat":       {big + `return table.concat({1, 2, 3}, big)`, text},
		"print":              {big + `print(big, big)`, text},
		"error":              {big + `error(big)`, text},
		"append":             {`local t = {} while true do t[#t + 1] = 1 end`, list},
		"insert":             {`local t = {} while true do table.insert(t, 1) end`, list},
		"insert at front":    {`local t = {[2^18] = 1} table.insert(t, 1, 1)`, list},
		"rawset":             {`local t = {} for i = 1, 1e9 do rawset(t, i, 1) end`, list},
		"through __newindex": {`local t = setmetatable({}, {__newindex = {}}) for i = 1, 1e9 do t[i] = 1 end`, list},
		"filled backwards":   {`local t = {} for i = 2^18 + 5, 1, -1 do t[i] = 1 end`, list},
		"insert far below":   {`table.insert({}, -1e300, 1)`, work},
		"unpack":             {`unpack({}, -1e300, 1e300)`, "too many results"},
		"slow pattern":       {`("a"):rep(60):find(".-.-.-.-.-.-.-b")`, work},
		"slow options":       {`("a"):rep(60):find(("a?"):rep(60) .. "b")`, work},
		"slow %b":            {`("("):rep(1e6):find("%b()")`, work},
		"long pattern":       {`("a"):find(("a?"):rep(1e5))`, "pattern is longer"},
		"long comparisons":   {big + `local other = big .. "y" while big < other do end`, work},
		"long keys":          {big + `local t = {} while not t[big] do end`, work},
		"long numerals":      {`local n = ("1"):rep(1e6) while true do local _ = n + 1 end`, work},
		"sparse lists":       {`while true do local t = {} t[2^18] = 1 end`, work},
		"scanning holes":     {`local t = {[2^18] = 1} while next(t) do end`, work},
	} {
		t.Run(name, func(t *testing.T) {
			s := New(Options{Random: func() float64 { return 0 }})
			defer s.Close()
			if c.want == work {
				s.Grant(500_000)
			}
			counter := run(t, s, `local n = 0 return function() n = n + 1 return n end`).(*glua.LFunction)
			err := mustFail(t, s, "local first_line\n"+c.source, 2, c.want)
			if err.Overrun != (c.want == work) {
				t.Errorf("wrong kind of error: %+v", err)
			}
			s.Grant(100)
			if results, err := s.Call(counter); err != nil || results[0] != glua.LNumber(1) || s.L().GetTop() != 0 {
				t.Errorf("afterwards a call gave %v, %v", results, err)
			}
		})
	}
}

func TestLongestListAndString(t *testing.T) {
	s := newState(t)
	got := run(t, s, `local t, seen = {}, {}
		for i = 1, 2^18 do t[i] = i end
		for id = 2^20, 2^20 + 9 do seen[id] = true end
		return #t .. " " .. #seen .. " " .. #("x"):rep(2^20)`)
	if want := "262144 0 1048576"; got.String() != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGrantIsSharedAndRepeatable(t *testing.T) {
	const source = `local t = {} for i = 1, 50 do t["k" .. i] = ("%d"):format(i):match("%d+") end`
	s := newState(t)
	s.Grant(100_000)
	run(t, s, source)
	cost := 100_000 - s.Left()
	s.Grant(2 * cost)
	run(t, s, source)
	run(t, s, source)
	for range 2 {
		if err := mustFail(t, s, "return", 1, "work limit"); !err.Overrun || s.Left() != 0 {
			t.Errorf("got %+v with %d left", err, s.Left())
		}
	}
}

func TestChargeCannotBeSwallowed(t *testing.T) {
	s := newState(t)
	s.L().Register("costly", func(l *glua.LState) int { s.Charge(l, 1<<30); return 0 })
	s.L().Register("ignoring", func(l *glua.LState) int { _, _ = s.Call(l.CheckFunction(1)); return 0 })
	for _, source := range []string{"\nreturn pcall(costly)", "\nreturn ignoring(costly)", "\nignoring(costly) reached = true"} {
		s.Grant(1000)
		mustFail(t, s, source, 2, "work limit")
	}
	if s.L().GetGlobal("reached") != glua.LNil {
		t.Error("the script ran on")
	}
	s.Charge(s.L(), 5) // outside a Call there is nothing to raise it in
}

func TestOnlyTheAllowListIsReachable(t *testing.T) {
	got := run(t, newState(t), `local names = {} for name in pairs(_G) do names[#names + 1] = name end return table.concat(names, " ")`)
	want := "_G _VERSION assert error getmetatable ipairs next pairs pcall print rawequal rawget rawset require select " +
		"setmetatable tonumber tostring type unpack xpcall math string table"
	if got.String() != want {
		t.Errorf("globals are %v", got)
	}
}

func TestStatesShareNothing(t *testing.T) {
	chunk, err := Compile(testFile, `local seen = ("x"):upper() .. tostring(mark) .. math.pi .. "1" + 1
		mark, math.pi, string.upper = 1, 3, nil
		getmetatable("").__index, getmetatable("").__add = nil, nil
		return seen`)
	if err != nil {
		t.Fatal(err)
	}
	for range 4 {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			s := newState(t)
			if results, err := s.Call(s.Load(chunk)); err != nil || !strings.HasPrefix(results[0].String(), "Xnil3.14") {
				t.Errorf("got %v, %v", results, err)
			}
		})
	}
}
