package codegen

import (
	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/syntax"
	"duskward/internal/lua/vm"
)

// all stands for a count of values that is known only at run time.
const all = -1

// batch is how many items a table constructor holds in registers before it stores them.
const batch = 50

// pushResults puts count values of a call or "..." in new registers, and returns the first.
func (f *function) pushResults(e *syntax.Expr, count int) int {
	first := f.free
	if e.Kind == syntax.Vararg {
		f.emit(e.Line, glua.OP_VARARG, first, count+1, 0)
	} else {
		f.call(e, glua.OP_CALL, count)
	}
	f.free = first
	return f.reserve(max(count, 0))
}

// pushAll pushes every value of list, and returns how many there are.
func (f *function) pushAll(list []*syntax.Expr) int {
	for i, e := range list {
		if i == len(list)-1 && e.Multiple() {
			f.pushResults(e, all)
			return all
		}
		f.push(e)
	}
	return len(list)
}

// pushExactly pushes count values, padding list with nils or dropping what is left over.
func (f *function) pushExactly(list []*syntax.Expr, count int) {
	end := f.free + count
	for i, e := range list {
		if i == len(list)-1 && e.Multiple() {
			f.pushResults(e, max(end-f.free, 0))
		} else {
			f.push(e)
		}
	}
	if missing := end - f.free; missing > 0 {
		f.emit(f.line, glua.OP_LOADNIL, f.reserve(missing), end-1, 0)
	}
	f.free = end
}

func (f *function) call(e *syntax.Expr, op, results int) {
	base, name := f.free, "?"
	if e.Kind == syntax.Method {
		object := f.inRegister(e.Left)
		key := f.operand(&syntax.Expr{Kind: syntax.String, Line: e.Line, Text: e.Text})
		f.note(f.emit(e.Line, glua.OP_SELF, base, object, key), object, e.Left)
		f.free = base
		f.reserve(2)
	} else {
		f.push(e.Left)
	}
	size := 0
	if f.pushAll(e.List) != all {
		size = f.free - base
	}
	pc := f.emit(e.Line, op, base, size, results+1)
	callee := vm.Operand{Pc: int32(pc), Register: int32(base)}
	if e.Kind == syntax.Method {
		f.info.Origins[callee] = vm.Origin{Kind: "method", Name: e.Text}
	} else {
		f.note(pc, base, e.Left)
	}
	for i, arg := range e.List {
		f.noteLeftOut(pc, base+1+flag(e.Kind == syntax.Method)+i, arg)
	}
	if origin := f.info.Origins[callee]; origin.Name != "" {
		name = origin.Name
	}
	// The library's ArgError names the function from this.
	f.proto.DbgCalls = append(f.proto.DbgCalls, glua.DbgCall{Name: name, Pc: pc})
}

// pushTable builds a table in a new register.
func (f *function) pushTable(e *syntax.Expr) int {
	table := f.reserve(1)
	pc := f.emit(e.Line, glua.OP_NEWTABLE, table, 0, 0)
	stored, fields := 0, 0
	// The word after OP_SETLIST says how many items came before.
	flush := func(line, count int) {
		f.emit(line, glua.OP_SETLIST, table, max(count, 0), 0)
		f.word(line, vm.Instruction(stored))
		stored += max(count, 0)
		f.free = table + 1
	}
	for i, entry := range e.List {
		switch free := f.free; {
		case entry.Kind == syntax.Pair:
			if isName(entry.Left) {
				christen(entry.Right, entry.Left.Text)
			}
			f.emit(entry.Line, glua.OP_SETTABLE, table, f.operand(entry.Left), f.operand(entry.Right))
			f.aliases.assign(aliasOf(&syntax.Expr{Kind: syntax.Index, Right: entry.Left}), entry.Right)
			f.free = free
			fields += flag(entry.Left.Kind == syntax.String)
		case i == len(e.List)-1 && entry.Multiple():
			f.pushResults(entry, all)
			flush(entry.Line, all)
		case f.push(entry)-table == batch:
			flush(entry.Line, batch)
		}
	}
	if held := f.free - table - 1; held > 0 {
		flush(e.Line, held)
	}
	// Room for more fields would be memory that no estimate sees, if they turn out to be nil.
	f.proto.Code[pc] = uint32(vm.ABC(glua.OP_NEWTABLE, table, min(stored, 511), min(fields, 8)))
	return table
}
