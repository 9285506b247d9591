package lua

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"
)

type failer interface{ Fatalf(string, ...any) }

func compiled(t failer, file, source string) *Chunk {
	chunk, err := Compile(file, source)
	if err != nil {
		t.Fatalf("%v in %s", err, source)
	}
	return chunk
}

var counterModule, _ = Compile("lib/counter.lua", `local n = 0 return function() n = n + 1 return n end`)

var gameText = strings.Repeat("from the game ", 100)

// hosted makes a State with a module and some functions of a game's.
func hosted() *State {
	s := New(Options{Require: func(string) (*Chunk, error) { return counterModule, nil }})
	s.L().SetGlobal("text", s.Native("text", func(*glua.LState) int { return s.give(glua.LString(gameText)) }))
	s.L().SetGlobal("roomy", s.Native("roomy", func(l *glua.LState) int { return s.give(l.CreateTable(50, 50)) }))
	return s
}

func resumed(t failer, snapshot []byte, chunks ...*Chunk) (*State, []glua.LValue) {
	s := hosted()
	roots, err := s.Resume(snapshot, append(chunks, counterModule))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return s, roots
}

// everything returns a function that tells of, and changes, every kind of thing that a State can hold.
var everything = `
	local n, nan, long = 0, 0/0, "` + strings.Repeat("long ", 60) + `"
	local function up() n = n + 1 end
	local key = {}
	local t = {10, nil, 30, gone = 1, kept = "\255\0", [key] = "table", [up] = "function", [-0.5] = true, [2^40] = false}
	t.gone, t.self, copy = nil, t, long
	local vector = setmetatable({}, {__index = function(_, k) return k .. n end})
	local words = ("one two three"):gmatch("%a+")
	words()
	require("counter")()
	function string.shout(s) return s:upper() .. "!" end
	getmetatable("").__mod = string.format
	local floor, step = math.floor, ipairs({})
	math.floor, print = nil, nil
	return function()
		up()
		t.gone = "back"
		local order = {}
		for k in pairs(t) do order[#order + 1] = tostring(k) end
		return table.concat({
			n, vector.x, words(), require("counter")(), ("hi"):shout(), "%02d" % 7, floor(2.5), tostring(math.floor), tostring(print),
			t[key], t[up], #t.self, t.kept:byte(), nan, #copy, select(2, step(t, 0)), text():sub(1, 4), table.concat(order, ","),
		}, " ")
	end`

const ofEverything = "1 x1 two 2 HI! 07 2 nil nil table function 3 255 nan 300 10 from 1,3,gone,kept,table,function,-0.5,1099511627776,self"

func snapshotOfEverything(t testing.TB, file, source string) []byte {
	s := hosted()
	results, err := s.Call(load(t, s, file, source))
	if err != nil {
		t.Fatal(err)
	}
	return s.Snapshot(results)
}

func wantEverything(t *testing.T, snapshot []byte) {
	t.Helper()
	s, roots := resumed(t, snapshot, compiled(t, testFile, everything))
	if again := s.Snapshot(roots); !bytes.Equal(again, snapshot) {
		t.Error("a snapshot of the resumed state differs")
	}
	if results, err := s.Call(roots[0].(*glua.LFunction)); err != nil || results[0].String() != ofEverything {
		t.Errorf("got %v, %v", results, err)
	}
}

func TestResumeKeepsEverything(t *testing.T) {
	snapshot := snapshotOfEverything(t, testFile, everything)
	wantEverything(t, snapshot)
	if other := snapshotOfEverything(t, `C:\other.lua`, strings.ReplaceAll(everything, "\n", "\r\n")); !bytes.Equal(other, snapshot) {
		t.Error("the file's name or line endings show")
	}
}

// Players' saves hold snapshots. If this fails after a change to the compiler, so will all of theirs.
func TestResumeVersion1(t *testing.T) {
	const path = "testdata/snapshot-1.bin"
	if _, err := os.Stat(path); err != nil && *update {
		if err := os.WriteFile(path, snapshotOfEverything(t, testFile, everything), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	wantEverything(t, []byte(read(t, path)))
}

func TestScriptsSeeNoFolderInErrors(t *testing.T) {
	const source = `kept = select(2, pcall(function() error("x") end)) .. select(2, pcall(function() return {} < 1 end))`
	if !bytes.Equal(snapshotOfEverything(t, "/home/a/main.lua", source), snapshotOfEverything(t, `C:\Mods\main.lua`, source)) {
		t.Error("the folder shows")
	}
}

func TestFilesWithTheSameText(t *testing.T) {
	const source = `return function() error("x") end`
	a, b := compiled(t, "a.lua", source), compiled(t, "b.lua", source)
	s := hosted()
	s.Load(a)
	results, _ := s.Call(s.Load(b))
	for want, chunks := range map[string][]*Chunk{"b.lua": {a, b}, "a.lua": {a}} {
		s, roots := resumed(t, s.Snapshot(results), chunks...)
		if _, err := s.Call(roots[0].(*glua.LFunction)); err.File != want {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func sealed(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func TestResumeRefuses(t *testing.T) {
	snapshot := snapshotOfEverything(t, testFile, everything)
	body, same := snapshot[:len(snapshot)-4], compiled(t, testFile, everything)
	renumbered := compiled(t, testFile, everything)
	renumbered.script.Layout++
	for name, c := range map[string]struct {
		snapshot []byte
		chunk    *Chunk
		want     error
	}{
		"a changed script": {snapshot, compiled(t, testFile, everything+" "), errChanged},
		"another compiler": {snapshot, renumbered, errVersion},
		"another version":  {sealed(append([]byte(signature), 2)), same, errVersion},
		"another native":   {sealed(bytes.ReplaceAll(body, []byte("roomy"), []byte("gloom"))), same, errVersion},
		"a changed byte":   {bytes.Replace(snapshot, []byte("two"), []byte("too"), 1), same, errDamaged},
		"too short":        {sealed(body[:len(body)-1]), same, errDamaged},
		"too long":         {sealed(snapshot), same, errDamaged},
		"nothing":          {nil, same, errDamaged},
	} {
		if _, err := hosted().Resume(c.snapshot, []*Chunk{c.chunk, counterModule}); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestSnapshotOfOddRoots(t *testing.T) {
	s := hosted()
	unnamed := s.L().NewFunction(func(*glua.LState) int { return 0 })
	_, roots := resumed(t, s.Snapshot([]glua.LValue{nil, (*glua.LTable)(nil), unnamed, unnamed, s.L().NewUserData()}))
	if roots[0] != glua.LNil || roots[1] != glua.LNil || roots[2] != roots[3] || roots[2] == roots[4] {
		t.Errorf("got %v", roots)
	}
	if _, err := s.Call(roots[2].(*glua.LFunction)); err == nil || !strings.Contains(err.Message, "could not be saved") {
		t.Errorf("got %v", err)
	}
	nan := func(bits uint64) []byte { return s.Snapshot([]glua.LValue{glua.LNumber(math.Float64frombits(bits))}) }
	if !bytes.Equal(nan(0xfff8<<48), nan(0x7ff8<<48|1)) {
		t.Error("the bits of a NaN show")
	}
}

func TestSnapshotHoldsAStringOnce(t *testing.T) {
	s := hosted()
	huge := strings.Repeat("x", MaxString-1)
	s.L().SetGlobal("huge", s.Native("huge", func(*glua.LState) int { return s.give(glua.LString(huge)) }))
	run(t, s, big+`all, chain = {} for i = 1, 10000 do all[i], all[-i], chain = big, huge(), {chain} end huge = nil`)
	snapshot := s.Snapshot(nil)
	if len(snapshot) > MaxString*5/4 {
		t.Errorf("it has %d bytes", len(snapshot))
	}
	s, _ = resumed(t, snapshot)
	run(t, s, `assert(#all[10000] == 2^20 - 1 and all[-10000] == all[1])`)
}

// In these, $v is a variable, $t one that holds a table, $k a key and $n a count.
var statements = []string{
	`$v = $v`, `$t = {}`, `$t = roomy()`, `$t = {$v, nil, $v, nil}`, `$t[$k] = $v`, `$t[$k] = nil`, `$v = $t[$k]`, `$t[$v or 1] = $k`,
	`$v = #$t`, `table.insert($t, $k)`, `$v = table.remove($t, 1)`, `$t[$n] = $v`, `$v = next($t)`, `$v = 0/0`, `$v = $n / 7`,
	`for i = 1, $n do $t[#$t + 1] = $v end`, `for i = 1, $n do table.remove($t) end`, `for k in pairs($t) do $t[k] = nil end`,
	`for i = 1, $n do $t["k" .. i] = i; $t["k" .. i - 3] = nil end`, `for k, v in pairs($t) do $v = k end`,
	`$v = ("\255x"):rep($n)`, `$v = text()`, `$v = "` + strings.Repeat("literal ", 40) + `"`, `$v = tostring($v) .. $n`,
	`$v = ("ab "):rep($n):gmatch("%a+")`, `$v = text():gmatch("%a+")`, `$v = $v()`, `$v = require("counter")`, `$v = pairs($t)`,
	`local n = $n; $v = function() n = n + 1 return n end; $v = function() return n end`, `$v = function() return $v end`,
	`setmetatable($t, {__index = $t})`, `string.upper = $v`, `$v = ("x").upper`, `getmetatable("").__call = $v`,
	`$v = select(2, pcall(error, $v))`, `$v = select(2, pcall(function() return $v.x.y end))`, `error($v, 0)`,
	`local function f(...) $v = select("#", ...) return 1, f(1, 2, 3, 4, 5, 6, 7, 8, 9, ...) end f()`,
	`for i = 1, $n do $t[-i] = ("x"):rep(2e5) end`, `for i = 1, $n * 20 do $t[1] = $t end`,
}

func program(t *rapid.T) string {
	choices := map[byte][]string{
		'v': {"a", "b", "G", "H"}, 't': {"t", "u", "T"}, 'n': {"1", "5", "40", "300", "3000"},
		'k': {"1", "2", "9", "'x'", "'k2'", "0.5", "true", "t", "print", "text()"},
	}
	var source strings.Builder
	source.WriteString("local a, b, t, u = 1, 'b', {}, {} T = {}\nreturn ")
	for _, statement := range rapid.SliceOfN(rapid.SampledFrom(statements), 8, 30).Draw(t, "statements") {
		parts := strings.Split(statement, "$")
		source.WriteString("function() " + parts[0])
		for _, part := range parts[1:] {
			source.WriteString(rapid.SampledFrom(choices[part[0]]).Draw(t, "part") + part[1:])
		}
		source.WriteString(" return a, b, G, H end,\n")
	}
	return source.String() + "type"
}

func outcome(s *State, fn glua.LValue) string {
	results, err := s.Call(fn.(*glua.LFunction))
	text := fmt.Sprintln(err, s.Left(), s.Memory(), s.OverMemory())
	for _, v := range results {
		text += fmt.Sprintf("%.50q ", plainString(v))
	}
	return text
}

func TestResumedEqualsUnbroken(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chunk, unbroken := compiled(t, testFile, program(t)), hosted()
		results, _ := unbroken.Call(unbroken.Load(chunk))
		steps := slices.Clone(results)
		// Near the limit, a small program is measured often and can overrun.
		ballast := strings.Repeat("x", 1<<16)
		for range rapid.SampledFrom([]int{0, 1020}).Draw(t, "ballast") {
			steps = append(steps, glua.LString(ballast))
		}
		unbroken.slack = rapid.SampledFrom([]int{2000, 100_000, MaxMemory}).Draw(t, "slack")
		var broken *State
		var theirs []glua.LValue
		resume := func(snapshot []byte) {
			broken, theirs = resumed(t, snapshot, chunk)
			broken.Keep(func(visit func(glua.LValue)) { visit(listOf(theirs)) })
		}
		unbroken.Keep(func(visit func(glua.LValue)) { visit(listOf(steps)) })
		resume(unbroken.Snapshot(steps))
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, len(results)-1), 10, 40).Draw(t, "steps") {
			if units := rapid.SampledFrom([]int{0, 0, 300, 20_000, 200_000}).Draw(t, "grant"); units > 0 || broken.Left() == 0 {
				unbroken.Grant(units + 100)
				broken.Grant(units + 100)
			}
			if want, got := outcome(unbroken, steps[step]), outcome(broken, theirs[step]); got != want {
				t.Fatalf("got %s\nwant %s", got, want)
			}
			snapshot := broken.Snapshot(theirs)
			if !bytes.Equal(snapshot, unbroken.Snapshot(steps)) {
				t.Fatalf("the snapshots differ")
			}
			if rapid.Bool().Draw(t, "resume") {
				resume(snapshot)
			}
		}
	})
}

func listOf(values []glua.LValue) *glua.LTable {
	list := &glua.LTable{Metatable: glua.LNil}
	for _, v := range values {
		list.Append(v)
	}
	return list
}

func FuzzResume(f *testing.F) {
	snapshot := snapshotOfEverything(f, testFile, everything)
	f.Add(snapshot[:len(snapshot)-4])
	chunks := []*Chunk{compiled(f, testFile, everything), counterModule}
	f.Fuzz(func(t *testing.T, body []byte) {
		s := hosted()
		roots, err := s.Resume(sealed(body), chunks)
		if err != nil {
			return
		}
		for _, root := range roots {
			s.Grant(10_000)
			fn, _ := root.(*glua.LFunction)
			if _, err := s.Call(fn); err != nil && err.Panic != "" {
				t.Fatal(err.Panic)
			}
		}
		resumed(t, s.Snapshot(roots), chunks[0])
	})
}

func BenchmarkSnapshot(b *testing.B) {
	for _, tables := range []int{0, 50_000} {
		s := hosted()
		for i := range 100 {
			s.L().SetGlobal(fmt.Sprint("native", i), s.Native(fmt.Sprint("game.native", i), lost))
		}
		run(b, s, `all = {} for i = 1, ... do all[i] = {x = i, y = i / 3} end`, glua.LNumber(tables))
		snapshot := s.Snapshot(nil)
		b.Run(fmt.Sprint(tables, " tables"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				s.Snapshot(nil)
			}
			b.ReportMetric(float64(len(snapshot)), "bytes")
		})
		b.Run(fmt.Sprint(tables, " tables resumed"), func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Resume(snapshot, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
