package lua

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"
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

func TestSaveTooLarge(t *testing.T) {
	data, err := Save(run(t, newState(t), big+`local t = {} for i = 1, 1e5 do t[i] = big end return t`))
	if data != nil || err == nil {
		t.Errorf("got %d bytes and %v", len(data), err)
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
