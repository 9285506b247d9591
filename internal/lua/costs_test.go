package lua

import (
	"strings"
	"testing"
	"time"

	glua "github.com/yuin/gopher-lua"
)

func variables(count int) string {
	list := make([]string, count)
	for i := range list {
		list[i] = "v" + string(rune('a'+i/26)) + string(rune('a'+i%26))
	}
	return strings.Join(list, ", ")
}

const (
	chain   = `local t = {} for i = 1, 98 do t = setmetatable({}, {__index = t, __newindex = t}) end `
	holes   = `local t = {[2^18 - 1] = 1} `
	ballast = `all = {} for i = 1, 400000 do all[i % 2 + 1] = {all[i % 2 + 1]} end `
	many    = `local function many(n, ...) if n > 0 then return many(n - 1, unpack({}, 1, 4000)) end return ... end `
)

// slowest are the scripts that take longest for their units. least is what one run of the body must
// cost, where that guards work which is easy to miss.
var slowest = []struct {
	name, setup, body string
	least             int
}{
	{"arithmetic", `local x = 0`, `x = x * 0.5 + i`, 0},
	{"__index chain", chain, `local _ = t.x, t.x, t.x`, 250},
	{"__index chain, long key", chain + `local key = ("k"):rep(12800)`, `local _ = t[key]`, 9000},
	{"__index chain of globals", chain + `setmetatable(_G, {__index = t})`, `local _ = x, x, x`, 250},
	{"__index chain in gsub", chain, `("abc"):gsub(".", t)`, 250},
	{"short __index chain", `local t = {} for i = 1, 3 do t = setmetatable({}, {__index = t}) end`, `local _ = t.x, t.x, t.x, t.x, t.x`, 0},
	{"__newindex chain", chain, `t.x = nil`, 90},
	{"wide function", `local function f(x) if x then local ` + variables(190) + ` end end`, `f() f() f()`, 20},
	{"wide nil", ``, `local ` + variables(180), 5},
	{"results handed up", `local function f(n) if n == 0 then return unpack({}, 1, 8000) end return 1, f(n - 1) end`, `f(500)`, 100_000},
	{"results handed on", ``, strings.Repeat("assert(", 50) + "('x'):rep(8000):byte(1, -1)" + strings.Repeat(")", 50), 15_000},
	{"varargs", many, `select("#", many(3))`, 0},
	{"open upvalues", `local function nothing() end
		local function deep(n) local ` + variables(55) + ` local function keep() return ` + variables(55) + ` end
			if n > 0 then deep(n - 1) else for i = 1, 20000 do nothing() local f = function() return i end end end end`, `deep(300)`, 0},
	{"closures", `local ` + variables(50), `local f = function() return ` + variables(50) + ` end`, 0},
	{"errors", ``, `pcall(function() return i.x end)`, 0},
	{"deep errors", `local t = setmetatable({}, {__index = function(t, k) return (t[k]) end})`, `pcall(function() return t.x end)`, 6000},
	{"nested pcall", `local function f() pcall(f) error() end`, `pcall(f)`, 0},
	{"errors on a full stack", `local function f(...) pcall(unpack, {}, 1, 300) pcall(unpack, {}, 1, 300) f(unpack({}, 1, 200)) end`,
		`pcall(f)`, 0},
	{"long errors", big, `pcall(error, big, 0) pcall(assert, false, big)`, 0},
	{"reported errors", `local text = ("a.lua:1: table: 0x1 "):rep(400) local function f() error(text, 0) end`, `call(f)`, 400},
	{"tiny numerals", ``, `tonumber("2.5e-324")`, 300},
	{"hard numerals", `local n = "1." .. ("0"):rep(15) .. "11102230246251565404236316680908203125"`, `tonumber(n)`, 0},
	{"long hard numerals", `local n = ("%.99e"):format(2^-1000 * (1 + 2^-52))`, `tonumber(n)`, 300},
	{"bare numerals", `getmetatable("").__add = nil local n = "1." .. ("1"):rep(1e4)`, `local _ = n + 1`, 5000},
	{"tiny formats", ``, `("%.20g"):format(5e-324)`, 300},
	{"huge formats", ``, `("%f"):format(1e308)`, 300},
	{"formats", ``, `("%#.30g"):format(i * 1e-19)`, 0},
	{"numbers as strings", ``, `string.find(i / 3, i / 7, 1, true)`, 0},
	{"curves", `local tanh, acos = math.tanh, math.acos`, `tanh(acos(tanh(acos(0.3))))`, 0},
	{"fmod", ``, `math.fmod(1e308, 3e-308)`, 0},
	{"near matches", `local s, text = ("ab"):rep(2e4), ("ab"):rep(1e4) .. "c"`, `s:find(text, 1, true)`, 100_000},
	{"short near matches", `local s, text = ("a"):rep(1e5), ("a"):rep(30) .. "b"`, `s:find(text, 1, true)`, 0},
	{"pattern sets", `local p = ("[\1-\255]"):rep(800)`, `(""):find(p)`, 0},
	{"new patterns", ``, `(""):find(i .. ".")`, 0},
	{"empty matches", `local s = ("x"):rep(1e4)`, `s:gsub("", "")`, 0},
	{"backtracking", `local s = ("a"):rep(14)`, `s:find("a?a?a?a?a?a?a*a-b")`, 0},
	{"long keys", big + `local t = {} for i = 1, 20 do t[i .. ""] = 1 end`, `t[big] = 1 t[big] = nil`, 0},
	{"long keys swept", big + `local t = {} for i = 1, 9 do t[big:sub(i)] = 1 end`,
		`for k = 1, 50 do t[-k - i * 50] = 1 t[-k - i * 50] = nil end`, 70_000},
	{"long comparisons", big + `local other = big .. "y"`, `local _ = big < other`, 0},
	{"long strings", big, `local _ = big .. "y"`, 0},
	{"growing maps", `local t, n = {}, 0`, `n = n + 1 t[-n] = true if n == 300000 then t, n = {}, 0 end`, 0},
	{"large maps", `local t = {} for i = 1, 300000 do t[-i] = true end local n = 1`,
		`n = n * 7919 % 299993 local _ = t[-n], next(t, -n)`, 0},
	{"deleted keys", `local t = {} for i = 1, 1e5 do t["k" .. i] = 1 end for i = 1, 1e5 - 9 do t["k" .. i] = nil end`, `next(t)`, 0},
	{"holes passed", holes, `next(t)`, 0},
	{"holes moved", holes, `table.insert(t, 1, 1) table.remove(t, 1)`, 0},
	{"queues", `local t = {} for i = 1, 2^17 do t[i] = t end`, `t[#t + 1] = table.remove(t, 1) local _ = ("x"):rep(2e4)`, 0},
	{"holes made", `local t = {}`, `t[2^17] = 1 t[2^17] = nil local _ = #t`, 0},
	{"sort", `local t = {} for i = 1, 1e4 do t[i] = "key " .. i * 7919 % 10007 end`, `table.sort(t)`, 0},
	{"walks of tables", ballast + `local t = {}`, `for k = 1, 200 do t[1] = t end local _ = {}`, 0},
	{"walks of records", `all = {} for i = 1, 65000 do all[i] = {x = i} end local t = {}`,
		`for k = 1, 200 do t[1] = t end local _ = {}`, 0},
	{"walks of keys", `all = {} for i = 1, 300000 do all[-i] = i .. "" end local t = {}`, `for k = 1, 200 do t[1] = t end local _ = {}`, 0},
	{"garbage beside a full heap", ballast, `local _ = {x = i}`, 0},
}

func prepared(t testing.TB, setup, body string) (*State, *glua.LFunction) {
	s := newState(t)
	s.L().Register("call", func(l *glua.LState) int {
		_, _ = s.Call(l.CheckFunction(1))
		return 0
	})
	s.Grant(1 << 30)
	return s, run(t, s, setup+"\nreturn function(rounds) for i = 1, rounds do "+body+" end end").(*glua.LFunction)
}

func TestHiddenWorkIsCounted(t *testing.T) {
	for _, c := range slowest {
		if c.least == 0 {
			continue
		}
		s, fn := prepared(t, c.setup, c.body)
		before := s.Left()
		if _, err := s.Call(fn, glua.LNumber(2)); err != nil || before-s.Left() < 2*c.least {
			t.Errorf("%s cost %d units, with %v", c.name, (before-s.Left())/2, err)
		}
	}
}

func TestOnlyOneWalkOfMemoryIsFree(t *testing.T) {
	s, fn := prepared(t, `all = {} for i = 1, 20000 do all[i] = {} end`, `local _ = {}`)
	cost := func() int {
		before := s.Left()
		s.grown = s.slack
		return s.Borrow(before, func() { _, _ = s.Call(fn, glua.LNumber(1)) })
	}
	s.Grant(100_000)
	if first, second := cost(), cost(); first > 100 || second < 20_000 {
		t.Errorf("they cost %d and %d", first, second)
	}
}

// BenchmarkSlowest should show about 100 ns a unit at most. Those that walk the memory do so once for free.
func BenchmarkSlowest(b *testing.B) {
	for _, c := range slowest {
		b.Run(c.name, func(b *testing.B) {
			s, fn := prepared(b, c.setup, c.body)
			timeUnits(b, s, fn, glua.LNumber(1e9))
		})
	}
}

// timeUnits reports the fastest run of an endless function, which other programs have disturbed least.
func timeUnits(b *testing.B, s *State, fn *glua.LFunction, args ...glua.LValue) {
	const units = 500_000
	fastest := time.Hour
	for b.Loop() {
		s.Grant(units)
		start := time.Now()
		if _, err := s.Call(fn, args...); err == nil || !strings.Contains(err.Message, "work limit") {
			b.Fatal(err)
		}
		fastest = min(fastest, time.Since(start))
	}
	b.ReportMetric(float64(fastest)/units, "ns/unit")
}
