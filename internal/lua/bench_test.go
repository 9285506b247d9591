package lua

import (
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"
)

func BenchmarkNew(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		New(Options{}).Close()
	}
}

func BenchmarkCompile(b *testing.B) {
	source := strings.Repeat("do "+read(b, "testdata/corpus/tables.lua")+" end ", 20)
	b.SetBytes(int64(len(source)))
	for b.Loop() {
		if _, err := Compile(testFile, source); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCall(b *testing.B) {
	for _, c := range []struct{ name, body string }{
		{"empty", ""},
		{"chase", "local dx, dy = 100 - x, 50 - y local d = math.sqrt(dx * dx + dy * dy) return dx / d, dy / d"},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := newState(b)
			fn := run(b, s, "return function(x, y) "+c.body+" end").(*glua.LFunction)
			var x, y glua.LValue = glua.LNumber(1.5), glua.LNumber(2.5)
			s.Grant(1 << 40)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := s.Call(fn, x, y); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkUnit shows how well the costs are set: a unit should take about as long in each.
func BenchmarkUnit(b *testing.B) {
	const setup = `local x, list, set, words = 0, {}, {}, ("some words "):rep(20)
		for i = 1, 100 do list[i], set["k" .. i] = i * 37 % 101, i end
		local function add(a, b) return a + b end `
	for _, c := range []struct{ name, body string }{
		{"arithmetic", "x = x * 0.5 + i % 7"},
		{"power", "x = i ^ 1.3"},
		{"fields", "set.k1 = set.k2 + i"},
		{"calls", "x = add(i, math.floor(i))"},
		{"records", "x = {x = i, y = i}"},
		{"keys", "set[2^20 + i] = true"},
		{"closures", "x = function() return i end"},
		{"ipairs", "for _ in ipairs(list) do end"},
		{"pairs", "for _ in pairs(set) do end"},
		{"concat", "x = 'hp ' .. i / 3"},
		{"format", "x = ('%d %.2f'):format(i, i / 3)"},
		{"gsub", "x = words:gsub('%a+', '<%0>')"},
		{"backtracking", "x = words:find('.-.-x')"},
		{"sort", "table.sort({unpack(list)})"},
		{"errors", "pcall(function() return x.y.z end)"},
		{"overflows", "local function f() f() end pcall(f)"},
		{"sparse", "x = {[50000] = 1}"},
		{"long strings", "x = words:rep(1000)"},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := newState(b)
			timeUnits(b, s, load(b, s, testFile, setup+"for i = 1, 1e9 do "+c.body+" end"))
		})
	}
}

func BenchmarkMemory(b *testing.B) {
	s := newState(b)
	run(b, s, "all = {} for i = 1, 70000 do all[i] = {x = i, y = i} end")
	for b.Loop() {
		s.Memory()
	}
}
