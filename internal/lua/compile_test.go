package lua

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func compileError(t *testing.T, source string) Error {
	t.Helper()
	var mistake *Error
	if _, err := Compile(testFile, source); !errors.As(err, &mistake) || mistake.File != testFile || mistake.Line < 1 {
		t.Fatalf("%.60q gave %v", source, err)
	}
	return *mistake
}

func TestSyntaxErrors(t *testing.T) {
	for _, c := range []struct{ source, at, part string }{
		{"x = 'é' .. “a”", "1:12", "curly quote"},
		{"x = \"a”", "1:5", "curly quote"},
		{"\r\nif a != b then end", "2:6", "'~='"},
		{"x = 7 // 2", "1:7", "math.floor"},
		{"x += 1", "1:3", "x = x + 1"},
		{"x\u00a0= 1", "1:2", "U+00A0"},
		{"if a = 1 then end", "1:6", "'=='"},
		{"if a { }\n", "1:9", "expected 'then'"},
		{"\nfunction f()\n  if a then\n  end\n", "2:1", "missing 'end'"},
		{"f()\nend", "2:1", "'end' too many"},
		{"t = {\n a = 1\n b = 2 }", "3:2", "comma"},
		{"t = { \"a\": 1 }", "1:7", "name = value"},
		{"t = { end = 1 }", "1:7", "reserved word"},
		{"t = [1]", "1:5", "{1, 2, 3}"},
		{"while a do continue end", "1:12", "goto continue"},
		{"local x <const> = 1", "1:9", "<const>"},
		{"return 1\nf()", "2:1", "comes last"},
		{"x = 1..2", "1:5", "space"},
		{"x = '\\300'", "1:5", "too large"},
		{"\n--[[ open", "2:1", "never closed"},
		{"f\n(g)()", "2:1", "';'"},
		{"(a) = 1", "1:1", "assigned"},
		{"function f() return ... end", "1:21", "parameters"},
		{"\nbreak", "2:0", "loop"},
		{"goto nowhere", "1:0", "no label"},
		{"goto a local x ::a:: f()", "1:0", "local x"},
		{"::a:: ::a::", "1:0", "already"},
	} {
		err := compileError(t, c.source)
		if fmt.Sprintf("%d:%d", err.Line, err.Column) != c.at || !strings.Contains(err.Message, c.part) {
			t.Errorf("%q: got %v, want %s and %q", c.source, err, c.at, c.part)
		}
	}
}

func numbered(format string, count int) string {
	var out strings.Builder
	for i := range count {
		fmt.Fprintf(&out, format, i+1)
	}
	return out.String()
}

func TestHugeSourceIsRefused(t *testing.T) {
	many := func(part string) string { return strings.Repeat(part, 100_000) }
	for _, c := range []struct{ source, part string }{
		{strings.Repeat(" ", MaxSource+1), "1 MiB"},
		{"x = " + many("{"), "nested"},
		{"x = " + many("("), "nested"},
		{"x = " + many("not "), "nested"},
		{"x = " + many("a..") + "a", "nested"},
		{many("do "), "nested"},
		{"x = " + many("a+") + "a", "steps"},
		{"if " + many("a or ") + "a then end", "steps"},
		{"x = a" + many(".b"), "steps"},
		{"f" + many("()"), "steps"},
		{"f(" + many("1,") + "1)", "values at once"},
		{many("a,") + "a = 1", "values at once"},
		{"function f(" + many("a,") + "a) end", "values at once"},
		{many("local a "), "local variables"},
		{numbered("local a%d ", 61) + "return function() return " + numbered("a%d,", 61) + "0 end", "outer locals"},
		{"while a do " + many("a=b ") + "end", "too long"},
		{numbered("goto l%d ", 1000), "labels"},
		{many("a") + "=1", "longer"},
	} {
		if err := compileError(t, c.source); !strings.Contains(err.Message, c.part) {
			t.Errorf("%.30q: got %v, want %q", c.source, err, c.part)
		}
	}
}

func TestLargeOrUnusualSourceRuns(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"local t = {" + numbered("%d,", 60_000) + "} return #t .. ' ' .. t[60000]", "60000 60000"},
		{"local t = {" + numbered("k%d = 0.5,", 600) + "} function t:m(x) return self.k600 + x end t.z = 9.5 return t:m(t.z)", "10"},
		{"local a = 1 return " + strings.Repeat("a + ", 900) + "a", "901"},
		{"local a = 900 if a == 0 then " + numbered("elseif a == %[1]d then return %[1]d ", 2000) + "end", "900"},
		{numbered("local a%d = 1 ", 199) + "return #{" + strings.Repeat("a1,", 120) + "}", "120"},
		{"#!/usr/bin/lua\nlocal goto = 1 return goto", "1"},
		{`local fs, sum = {}, 0
		  local function add(n) sum = sum + n end
		  for i = 1, 4 do
		    if i % 2 == 0 then goto continue end
		    local j = i
		    ::again:: local k = j
		    fs[#fs + 1] = function() return k end
		    if j < 3 then j = j + 1 goto again end
		    ::continue::
		  end
		  for _, f in ipairs(fs) do add(f()) end
		  return sum`, "9"},
	} {
		if got := run(t, newState(t), c.source); got.String() != c.want {
			t.Errorf("%.40q: got %v, want %v", c.source, got, c.want)
		}
	}
}

// FuzzCompile also runs what compiles, which must never make Go panic.
func FuzzCompile(f *testing.F) {
	for _, path := range corpus(f, "corpus") {
		for part := range strings.SplitSeq(read(f, path), "\n\n") {
			f.Add(part)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		chunk, err := Compile(testFile, source)
		if err != nil {
			compileError(t, source)
			return
		}
		s := newState(t)
		s.Grant(20_000)
		if _, err := s.Call(s.Load(chunk)); err != nil && (err.Panic != "" || err.File != testFile || err.Line < 1) {
			t.Fatalf("%v %s", err, err.Panic)
		}
	})
}
