package lua

import (
	"runtime"
	"testing"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

func heap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pooled frames of an earlier State outlive one
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestGrowthALittleEveryTick(t *testing.T) {
	for name, value := range map[string]string{
		"records":   `{x = i, y = i / 2}`,
		"strings":   `("x"):rep(1000) .. i`,
		"lists":     `{unpack(row)}`,
		"sparse":    `{[900] = i}`,
		"closures":  `(function(a, b, c) return function() return a, b, c end end)(i, {}, {})`,
		"iterators": `(("x"):rep(2000) .. i):gmatch("x")`,
		"metatable": `setmetatable({}, {("x"):rep(2000)})`,
		"from Go":   `make()`,
	} {
		t.Run(name, func(t *testing.T) {
			before := heap()
			s := newState(t)
			s.L().Register("make", func(l *glua.LState) int { l.Push(l.CreateTable(100, 0)); return 1 })
			tick := run(t, s, `local row, all = {("x"):rep(60):byte(1, -1)}, {}
				return function() local t = {} all[#all + 1] = t for i = 1, 500 do t[i] = `+value+` end end`).(*glua.LFunction)
			var err *Error
			for n := 0; n < 2000 && err == nil; n++ {
				s.Grant(500_000)
				_, err = s.Call(tick)
			}
			if err == nil || !err.Overrun || err.Line != 2 || !s.OverMemory() {
				t.Fatalf("got %+v", err)
			}
			if used := heap() - before; used < MaxMemory/2 || used > 2*MaxMemory {
				t.Errorf("stopped at %d MiB", used>>20)
			}
			runtime.KeepAlive(tick)
		})
	}
}

func TestGrowthInOneCallAndRecovery(t *testing.T) {
	s := newState(t)
	mustFail(t, s, big+"all = {}\nwhile true do pcall(function() all[#all + 1] = big .. 1 end) end", 2, "memory limit")
	s.Grant(5_000_000)
	run(t, s, "return 1")
	mustFail(t, s, `all[#all + 1] = ("x"):rep(1e6)`, 1, "memory limit")
	run(t, s, `all = nil return ("x"):rep(1e6)`)
	if s.OverMemory() {
		t.Error("still over after letting go")
	}
}

func TestKeptValuesCount(t *testing.T) {
	s := newState(t)
	var kept []glua.LValue
	s.Keep(func(visit func(glua.LValue)) {
		for _, v := range kept {
			visit(v)
		}
	})
	s.L().Register("keep", func(l *glua.LState) int { kept = append(kept, l.Get(1)); return 0 })
	mustFail(t, s, `while true do keep(("x"):rep(1e6)) end`, 1, "memory limit")
}

func TestGarbageAndSharingDoNotCount(t *testing.T) {
	s := newState(t)
	run(t, s, big+`all = {} for i = 1, 200 do all[i] = big; all[-i] = (big .. "y"):sub(1, 1) end`)
	if size := s.Memory(); size > 2<<20 {
		t.Errorf("estimated %d bytes", size)
	}
}

func TestDeletedKeysAreForgotten(t *testing.T) {
	live := run(t, newState(t), `local live = {}
		for id = 2^20, 2^20 + 50000 do live[id] = true; live[id - 10] = nil end
		return live`).(*glua.LTable)
	if keys := len(vm.Inside(live).Keys); keys > 100 {
		t.Errorf("a table of 10 remembers %d keys", keys)
	}
}

func TestLoopSurvivesForgetting(t *testing.T) {
	got := run(t, newState(t), `local t, seen = {a = 1, b = 2, c = 3}, ""
		for k in pairs(t) do
			seen, t[k] = seen .. k, nil
			for i = 1, 200 do t[k .. i] = 1; t[k .. i] = nil end
		end
		return seen`)
	if got.String() != "abc" {
		t.Errorf("visited %v", got)
	}
}
