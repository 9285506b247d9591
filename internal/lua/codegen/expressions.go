package codegen

import (
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/syntax"
	"duskward/internal/lua/vm"
)

var (
	unary      = map[string]int{"-": glua.OP_UNM, "not": glua.OP_NOT, "#": glua.OP_LEN}
	arithmetic = map[string]int{
		"+": glua.OP_ADD, "-": glua.OP_SUB, "*": glua.OP_MUL, "/": glua.OP_DIV, "%": glua.OP_MOD, "^": glua.OP_POW,
	}
)

// descend starts work on e. Passing its result to ascend frees e's temporaries.
func (f *function) descend(e *syntax.Expr) int {
	f.depth++
	if f.depth > maxChain {
		fail(e.Line, "this expression has more than %d steps: split it up", maxChain)
	}
	return f.free
}

func (f *function) ascend(free int) {
	f.depth--
	f.free = free
}

// push puts e's value in a new register.
func (f *function) push(e *syntax.Expr) int {
	target := f.reserve(1)
	f.into(target, e)
	return target
}

// inRegister returns a register that holds e's value, to be read only.
func (f *function) inRegister(e *syntax.Expr) int {
	if register, ok := f.register(e); ok {
		return register
	}
	return f.push(e)
}

// operand is inRegister for instructions that also take constants.
func (f *function) operand(e *syntax.Expr) int {
	if i, ok := f.constant(e); ok && i < vm.Constant {
		return i | vm.Constant
	}
	return f.inRegister(e)
}

// reuse frees target, if it is the highest temporary, for the first step towards its own value.
// That keeps a long chain such as a + b + c in one register.
func (f *function) reuse(target int) {
	if target == f.free-1 && target >= len(f.locals) {
		f.free--
	}
}

// into puts e's value in target. A local is written only once nothing else is left to do.
func (f *function) into(target int, e *syntax.Expr) {
	defer f.ascend(f.descend(e))
	if i, ok := f.constant(e); ok {
		f.emitWide(e.Line, glua.OP_LOADK, target, i)
		return
	}
	switch e.Kind {
	case syntax.Variable:
		if register, ok := f.register(e); ok {
			f.move(e, target, register)
		} else {
			f.emit(e.Line, glua.OP_GETUPVAL, target, f.upvalue(e.Local), 0)
		}
	case syntax.Global:
		f.emitWide(e.Line, glua.OP_GETGLOBAL, target, f.text(e.Text))
	case syntax.Paren:
		f.into(target, e.Left)
	case syntax.Closure:
		f.closure(target, e)
	case syntax.Index:
		f.reuse(target)
		op, object := glua.OP_GETTABLE, f.inRegister(e.Left)
		if isName(e.Right) {
			op = glua.OP_GETTABLEKS
		}
		pc := f.emit(e.Line, op, target, object, f.operand(e.Right))
		f.note(pc, object, e.Left)
		f.noteLeftOut(pc, object, e) // os.time says more than os
	case syntax.Unary:
		f.reuse(target)
		value := f.inRegister(e.Left)
		f.note(f.emit(e.Line, unary[e.Text], target, value, 0), value, e.Left)
	case syntax.Binary:
		f.binary(target, e)
	case syntax.Table:
		f.reuse(target)
		f.move(e, target, f.pushTable(e))
	default:
		f.reuse(target)
		f.move(e, target, f.pushResults(e, 1))
	}
}

func (f *function) move(e *syntax.Expr, target, source int) {
	if target != source {
		f.emit(e.Line, glua.OP_MOVE, target, source, 0)
	}
}

func (f *function) binary(target int, e *syntax.Expr) {
	if isLogical(e) {
		f.logicalInto(target, e)
		return
	}
	f.reuse(target)
	if op, ok := arithmetic[e.Text]; ok {
		left, right := f.operand(e.Left), f.operand(e.Right)
		pc := f.emit(e.Line, op, target, left, right)
		f.note(pc, left, e.Left)
		f.note(pc, right, e.Right)
	} else if e.Text == ".." {
		f.concat(target, e)
	} else {
		f.comparisonInto(target, e)
	}
}

// concat joins a whole chain of .. in one instruction.
func (f *function) concat(target int, e *syntax.Expr) {
	line, first := e.Line, f.free
	var parts []*syntax.Expr
	for ; e.Kind == syntax.Binary && e.Text == ".."; e = e.Right {
		parts = append(parts, e.Left)
	}
	parts = append(parts, e)
	for _, part := range parts {
		f.push(part)
	}
	pc := f.emit(line, glua.OP_CONCAT, target, first, f.free-1)
	for i, part := range parts {
		f.note(pc, first+i, part)
	}
}

func (f *function) closure(target int, e *syntax.Expr) {
	inner := compile(f.info.Script, f.aliases, f.main, e.Func, f.depth)
	f.emitWide(e.Line, glua.OP_CLOSURE, target, len(f.proto.FunctionPrototypes))
	f.proto.FunctionPrototypes = append(f.proto.FunctionPrototypes, inner.proto)
	for _, local := range inner.upvalues {
		if local.Owner == f.source {
			f.emit(e.Line, glua.OP_MOVE, 0, slices.Index(f.locals, local), 0)
		} else {
			f.emit(e.Line, glua.OP_GETUPVAL, 0, f.upvalue(local), 0)
		}
	}
}
