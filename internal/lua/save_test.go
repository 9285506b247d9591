package lua

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/plain"
)

func mustSave(t testing.TB, v glua.LValue) json.RawMessage {
	t.Helper()
	data, err := Save(v)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func mustRestore(t testing.TB, s *State, data json.RawMessage) glua.LValue {
	t.Helper()
	v, err := s.Restore(data)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// Players' saves hold this format, so it may only be added to.
const savedExample = `{"value":{"table":0},"tables":[[1,"a",3,-0.5,"gone",null,"self",{"table":0},"inner",{"table":1}],` +
	`[true,{"number":"-inf"},{"bytes":"/w=="},1048576]]}`

func TestSaveFormat(t *testing.T) {
	v := run(t, newState(t), `local t = {"a", nil, -0.5, gone = 1}
		t.self, t.gone = t, nil
		t.inner = {[true] = -1/0, ["\255"] = 2^20}
		return t`)
	if got := string(mustSave(t, v)); got != savedExample {
		t.Errorf("got %s", got)
	}
}

func TestSaveAndRestore(t *testing.T) {
	data := mustSave(t, run(t, newState(t), `local shared, chain = {}, nil
		for i = 1, 20000 do chain = {chain} end
		return {a = shared, b = shared, chain = chain, nan = 0/0, third = 1/3, huge = 1e308, no = false,
			text = "é<\0\"\n", [1.5] = 1, [0] = 2, [2^20] = 3, ["1"] = 4, 5}`))
	indented, err := json.MarshalIndent(data, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	s := newState(t)
	v := mustRestore(t, s, indented)
	run(t, s, `local t = ...
		assert(t.a == t.b and t.nan ~= t.nan and t.third == 1/3 and t.huge == 1e308 and t.no == false and t.text == "é<\0\"\n")
		assert(t[1.5] == 1 and t[0] == 2 and t[2^20] == 3 and t["1"] == 4 and t[1] == 5 and #t == 1)`, v)
	if !bytes.Equal(mustSave(t, v), data) {
		t.Error("saving again gives other bytes")
	}
}

func TestRestoredTableKeepsInStep(t *testing.T) {
	const edit = `local t, seed = ...
		for _ = 1, 150 do
			seed = seed * 16807 % 2147483647
			local key = ({"k" .. seed % 90, seed % 20, 2^20 + seed % 300})[seed % 3 + 1]
			t[key] = seed % 7 < 2 and seed or nil
			if seed % 5 == 0 then t["passing" .. seed] = 1; t["passing" .. seed] = nil; local k = {}; t[k] = 1; t[k] = nil end
		end
		local order = {#t}
		for k, v in pairs(t) do order[#order + 1] = k .. "=" .. v end
		return table.concat(order, " ")`
	unbroken := newState(t)
	var original, restored glua.LValue = unbroken.L().NewTable(), unbroken.L().NewTable()
	for round := range 60 {
		resumed, seed := newState(t), glua.LNumber(round+1)
		restored = mustRestore(t, resumed, mustSave(t, restored))
		if want, got := run(t, unbroken, edit, original, seed), run(t, resumed, edit, restored, seed); got != want {
			t.Fatalf("round %d:\n got %v\nwant %v", round, got, want)
		}
	}
}

func TestSaveLeavesOutTheRest(t *testing.T) {
	for source, want := range map[string]string{
		`{kept = 1, waves = {{}, {onEnd = print}}}`: "'waves[2].onEnd' is a function",
		`{kept = 1, seen = {[{}] = 1}, print}`:      "'[1]' is a function, which cannot be saved (nor can 1 more)",
		`{kept = 1, seen = {[{}] = 1}}`:             "'seen' has a key that is a table",
	} {
		s := newState(t)
		data, err := Save(run(t, s, "return "+source))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %v", err, want)
		}
		run(t, s, `assert((...).kept == 1)`, mustRestore(t, s, data))
	}
}

func TestSaveTooLargeCostsOnlyTheLargest(t *testing.T) {
	for _, c := range []struct{ fill, named, check string }{
		{`for i = 1, 1e5 do t.log[i] = big end`, "'log[16]', 'log[17]', 'log[18]', 'log[19]', 'log[20]' and 99980 more", `#t.log == 15`},
		{`t.log.text = huge`, "for 'log.text'", `next(t.log) == nil`},
		{`t.log[huge] = 1 t.log.n = 2`, "for 'log.xxxx", `t.log.n == 2`},
		{`t.log, t.other = {huge, n = 1}, {huge, n = 2}`, "'log[1]', 'other[1]'", `t.log.n == 1 and t.other.n == 2`},
		{`for i = 1, 30 do t.log[i] = {[2^18] = i} end`, "'log[22]'", `t.log[20][2^18] == 20`},
		{`local s = big:sub(1, 900) for i = 1, 2e4 do t.log[i] = {s, id = i} end`, "'log[1",
			`t.log[#t.log].id == #t.log and #t.log > 17000`},
	} {
		s := newState(t)
		s.Grant(1 << 30)
		s.slack = 1 << 40
		v := run(t, s, big+`local t, huge = {log = {}, gold = 5}, ... t.best = {name = "Ada", of = t} `+c.fill+` return t`,
			glua.LString(strings.Repeat("x", plain.MaxSize)))
		data, err := Save(v)
		if err == nil || !strings.Contains(err.Error(), c.named) {
			t.Errorf("%s: got %v", c.fill, err)
		}
		run(t, s, `local t = ... assert(t.gold == 5 and t.best.name == "Ada" and t.best.of == t and `+c.check+`)`, mustRestore(t, s, data))
	}
}

func TestLongStringsAreRestored(t *testing.T) {
	for _, text := range []string{strings.Repeat("x", MaxString+1), strings.Repeat("<", 3*MaxString), strings.Repeat("\xff", 2*MaxString)} {
		if got := mustRestore(t, newState(t), mustSave(t, glua.LString(text))); got != glua.LString(text) {
			t.Errorf("%.5q... came back as %d bytes", text, len(got.String()))
		}
	}
}

func TestHolesArePaidFor(t *testing.T) {
	s := newState(t)
	data, units, _ := SaveCounted(run(t, s, `return {[2^18] = true}`))
	before := s.Left()
	mustRestore(t, s, data)
	if units < 30_000 || before-s.Left() < 30_000 {
		t.Errorf("saving cost %d, and restoring %d", units, before-s.Left())
	}
}

var damagedSaves = []string{
	`{`, `[]`, `{"other":1}`, `{"value":[]}`, `{"value":{"table":0}}`, `{"value":{"table":-1},"tables":[[]]}`,
	`{"value":{"bytes":"!"}}`, `{"tables":[[1]]}`, `{"tables":[[{"number":"nan"},1]]}`,
}

func TestRestoreRefusesDamage(t *testing.T) {
	for _, data := range append(damagedSaves, `{"tables":[`+strings.Repeat(`[262144,1],`, 30)+`[]]}`) {
		if v, err := newState(t).Restore([]byte(data)); err == nil || v != glua.LNil {
			t.Errorf("%.40s gave %v, %v", data, v, err)
		}
	}
}

func FuzzRestore(f *testing.F) {
	for _, data := range append(damagedSaves, savedExample) {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s := newState(t)
		v, err := s.Restore(data)
		if err != nil {
			return
		}
		first, _ := Save(v)
		if second := mustSave(t, mustRestore(t, s, first)); !bytes.Equal(first, second) {
			t.Errorf("saved as %s, then as %s", first, second)
		}
	})
}
