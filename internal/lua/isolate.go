package lua

import (
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// copiedKeyCost is the work of copying one key of a table that is about to change.
const copiedKeyCost = 2

// journal holds each table and upvalue that has been written to, as it was before.
type journal struct {
	tables   map[*glua.LTable]vm.Table
	upvalues map[*glua.Upvalue]glua.LValue
}

// Isolate makes some Calls, and then puts the State back as it was: every table, upvalue and iterator, and the
// counts of work and memory. Until then scripts see their own writes. They cannot use require.
// What Go functions and Options do outside the State is the caller's to prevent.
func (s *State) Isolate(calls func()) {
	outer, budget, memory, seen, remark := s.journal, s.budget, s.memory, s.stringMetaSeen, s.remark
	s.journal = &journal{}
	s.grown, s.slack = 0, MaxMemory
	defer func() {
		for t, before := range s.journal.tables {
			*vm.Inside(t) = before
		}
		for upvalue, before := range s.journal.upvalues {
			upvalue.SetValue(before)
		}
		s.journal, s.budget, s.memory, s.stringMetaSeen, s.remark = outer, budget, memory, seen, remark
	}()
	calls()
}

// Written reports whether the running Isolate has a write to undo in a table, or in an outer local of a function.
func (s *State) Written(v glua.LValue) bool {
	switch v := v.(type) {
	case *glua.LTable:
		_, written := s.journal.tables[v]
		return written
	case *glua.LFunction:
		return slices.ContainsFunc(v.Upvalues, func(u *glua.Upvalue) bool { return s.journal.upvalues[u] != nil })
	}
	return false
}

// willWrite must come before any change to a table.
func (s *State) willWrite(t *glua.LTable) {
	if s.journal != nil {
		s.setAside(t)
	}
}

// setAside keeps a table's storage in the journal, and gives the table a copy of it.
func (s *State) setAside(t *glua.LTable) {
	j, in := s.journal, vm.Inside(t)
	if _, known := j.tables[t]; known {
		return
	}
	s.spend(1 + len(in.List)/slotsPerUnit + len(in.Keys)*copiedKeyCost)
	if j.tables == nil {
		j.tables = map[*glua.LTable]vm.Table{}
	}
	j.tables[t] = *in
	in.List, in.Keys, in.Places = slices.Clone(in.List), slices.Clone(in.Keys), maps.Clone(in.Places)
	in.Strings, in.Others = maps.Clone(in.Strings), maps.Clone(in.Others)
}

// willAssign must come before any change to an upvalue.
func (s *State) willAssign(upvalue *glua.Upvalue) {
	j := s.journal
	if j == nil || j.upvalues[upvalue] != nil {
		return
	}
	if j.upvalues == nil {
		j.upvalues = map[*glua.Upvalue]glua.LValue{}
	}
	j.upvalues[upvalue] = orNil(upvalue.Value())
}
