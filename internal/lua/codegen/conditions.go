package codegen

import (
	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/syntax"
)

// comparisons gives each operator in terms of ==, < and <=.
var comparisons = map[string]struct {
	op               int
	swapped, negated bool
}{
	"==": {op: glua.OP_EQ},
	"~=": {op: glua.OP_EQ, negated: true},
	"<":  {op: glua.OP_LT},
	">":  {op: glua.OP_LT, swapped: true},
	"<=": {op: glua.OP_LE},
	">=": {op: glua.OP_LE, swapped: true},
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

func isLogical(e *syntax.Expr) bool {
	return e.Kind == syntax.Binary && (e.Text == "and" || e.Text == "or")
}

// jumpIf adds to jumps those that are taken when e's truth is want. Otherwise the code runs on.
func (f *function) jumpIf(e *syntax.Expr, want bool, jumps []int) []int {
	defer f.ascend(f.descend(e))
	comparison, compares := comparisons[e.Text]
	switch {
	case e.Kind == syntax.True || e.Kind == syntax.False:
		if (e.Kind == syntax.True) != want {
			return jumps
		}
	case e.Kind == syntax.Unary && e.Text == "not":
		return f.jumpIf(e.Left, !want, jumps)
	case isLogical(e) && (e.Text == "or") == want:
		return f.jumpIf(e.Right, want, f.jumpIf(e.Left, want, jumps))
	case isLogical(e):
		settled := f.jumpIf(e.Left, !want, nil)
		jumps = f.jumpIf(e.Right, want, jumps)
		f.land(settled...)
		return jumps
	case e.Kind == syntax.Binary && compares:
		left, right := f.operand(e.Left), f.operand(e.Right)
		b, c := left, right
		if comparison.swapped {
			b, c = c, b
		}
		pc := f.emit(e.Line, comparison.op, flag(want != comparison.negated), b, c)
		if comparison.op != glua.OP_EQ {
			f.note(pc, left, e.Left)
			f.note(pc, right, e.Right)
		}
	default:
		f.emit(e.Line, glua.OP_TEST, f.inRegister(e), 0, flag(want))
	}
	return append(jumps, f.jump())
}

func (f *function) comparisonInto(target int, e *syntax.Expr) {
	holds := f.jumpIf(e, true, nil)
	f.emit(e.Line, glua.OP_LOADBOOL, target, 0, 1)
	f.land(holds...)
	f.emit(e.Line, glua.OP_LOADBOOL, target, 1, 0)
}

func (f *function) logicalInto(target int, e *syntax.Expr) {
	free := f.free
	f.reuse(target)
	f.emit(e.Line, glua.OP_TESTSET, target, f.inRegister(e.Left), flag(e.Text == "or"))
	settled := f.jump()
	f.free = free
	f.into(target, e.Right)
	f.land(settled)
}
