package lua

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

var programCount = flag.Int("programs", 600, "how many random programs to compare with lua5.1")

// Every operator has a metamethod on o, and f, g and h print, so the order of evaluation shows.
const programPrelude = `
local function text(v)
  if type(v) == "number" then return v ~= v and "nan" or v == 0 and "0" or ("%.9g"):format(v) end
  return (type(v) == "table" or type(v) == "function") and type(v) or tostring(v)
end
function show(...) local t = {...} for i = 1, select("#", ...) do t[i] = text(t[i]) end print(table.concat(t, " ")) end
function f(...) show("f", ...) return ... end
function g(...) show("g", ...) end
function h(x) show("h", x) return 1, x, 3 end
function N(x) return type(x) == "number" and x == x and x ~= 0 and x or 2 end
function call(x, ...) if type(x) == "function" then return x(...) end return x end
local meta = {}
for _, e in ipairs({"add", "sub", "mul", "mod", "concat", "call"}) do
  meta["__" .. e] = function(x, y) show(e, x, y) return 4 end
end
o = setmetatable({m = f}, meta)
function try(n, program)
  G, T, fuel = nil, {}, 60
  print(n, (pcall(program, 1, nil, "v")))
end
`

// programmer writes random Lua that always ends.
type programmer struct {
	*rand.Rand
	locals []string
}

// fill picks a template, and replaces each of its $ codes.
func (p *programmer) fill(depth int, templates ...string) string {
	var out strings.Builder
	scope := len(p.locals)
	parts := strings.Split(templates[p.IntN(len(templates))], "$")
	out.WriteString(parts[0])
	for _, part := range parts[1:] {
		out.WriteString(p.piece(part[0], depth-1) + part[1:])
	}
	p.locals = p.locals[:scope]
	return out.String()
}

func (p *programmer) piece(code byte, depth int) string {
	switch code {
	case 'e':
		return p.expression(depth)
	case 'n':
		return p.fill(min(depth, 3)+1, "1", "3", "2.5", "N($v)", "N($v)", "N($e)")
	case 'l':
		return p.fill(depth+1, "$e", "$e, $e", "$e, $e, $e")
	case 'v':
		return p.locals[p.IntN(len(p.locals))]
	case 't':
		return p.fill(depth+1, "$v", "$v", "$v", "G", "T.x", "T[1]", "T[$n]")
	case 'b':
		return p.block(depth)
	}
	p.locals = append(p.locals, string(code))
	return string(code)
}

func (p *programmer) expression(depth int) string {
	if depth <= 0 || p.IntN(5) == 0 {
		return p.fill(0, "$v", "$v", "$v", "$v", "nil", "true", "false", "1", "7", "'s'", "G", "T.x", "T[1]", "...", "(...)")
	}
	return p.fill(depth,
		"$e and $e", "$e or $e", "($e and $e)", "($e or $e)", "$e and $e or $e", "not ($e)", "not $v",
		"(($e) == ($e))", "($v ~= $v)", "($n < $n)", "($n >= $n)", "$n + $n * $n", "$n % $n", "-$n", "$n ^ 2",
		"o + ($e)", "($e) % o", "$v - o", "$n .. 'x' .. $n", "$v .. o .. ($e)",
		"f($l)", "(f($l))", "g($l)", "h($e)", "o:m($l)", "o($l)", "call($v, $l)", "select('#', $l)",
		"({$l})[2]", "({$e, k = $e, $l}).k", "({[1] = $e, $l, j = h($e)})[1]", "unpack({$l}, 1, 3)",
		"function($p, ...) if fuel < 0 then return end fuel = fuel - 1; $b return $l end",
		"(function($p, $q, ...) $b return $l end)($l)",
		"(function(...) $v = $e return $v end)()",
		"(pcall(function(...) $b error() end))")
}

func (p *programmer) block(depth int) string {
	var out strings.Builder
	scope := len(p.locals)
	for range 1 + p.IntN(3) {
		if p.IntN(4) == 0 {
			values := p.piece('l', 2)
			fmt.Fprintf(&out, "local %s, %s = %s;\n", p.piece("axy"[p.IntN(3)], 0), p.piece("cz"[p.IntN(2)], 0), values)
		}
		out.WriteString(p.statement(depth) + ";\n")
	}
	p.locals = p.locals[:scope]
	return out.String()
}

func (p *programmer) statement(depth int) string {
	if depth <= 0 || p.IntN(2) == 0 {
		return p.fill(min(depth+2, 4), "$t = $e", "$v = $e", "$t, $t = $l", "$t, $t, $t = $l", "show($l)", "show($v, $v, call($v))")
	}
	return p.fill(depth,
		"do $b end", "if $e then $b end", "if $e then $b elseif $e then $b else $b end", "if $e then return $l end",
		"for $i = 1, 2 do $b end",
		"for $i = 3, 1, -1 do $b do local $w = 5; T[i] = function() w = N(w) + 1 return w, i end if $e then break end end $b end",
		"for $k, $u in ipairs({1, 2}) do $b if $e then break end end",
		"while fuel > 0 and ($e) do fuel = fuel - 9; $b end",
		"repeat local $r = 1; fuel = fuel - 9; G = function() return r end $b until fuel < 0 or r == 0")
}

func TestRandomProgramsMatchLua(t *testing.T) {
	const perFile = 200
	for first := 0; first < *programCount && !t.Failed(); first += perFile {
		var source strings.Builder
		source.WriteString(programPrelude)
		for seed := first; seed < first+perFile; seed++ {
			p := &programmer{rand.New(rand.NewPCG(uint64(seed), 0)), []string{"a", "b", "c"}}
			fmt.Fprintf(&source, "try(%d, function(a, ...) local b, c = 2, false\n%s%s show(a, b, c, G, T.x, call(T[3])) end)\n",
				seed, p.block(3), p.block(2))
		}
		sameLines(t, referenceOutput(t, "random.lua", source.String()), output(t, "random.lua", source.String()))
	}
}
