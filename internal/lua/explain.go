package lua

import (
	"cmp"
	"fmt"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/leftout"
	"duskward/internal/lua/vm"
)

const stackOverflow = "stack overflow"

// raised is how gopher-lua throws the error on top of the stack. Those of the machine itself
// are put into Lua's words, which name the variable at fault.
func (s *State) raised(*glua.LState) {
	registers := s.thread.Registers
	value := registers.Values[registers.Top-1]
	text, _ := value.(glua.LString)
	s.spend(len(text) / scannedPerUnit) // it may quote a long key
	if registers.Top > maxStack {
		s.spend(maxStack / slotsPerUnit) // the library has copied the stack, to make room for the error
	}
	says := func(part string) bool { return strings.Contains(string(text), part) }
	if strings.HasSuffix(string(text), " registry overflow") {
		s.fail(stackOverflow)
	}
	if f := s.thread.Frame; f != nil && !f.Fn.IsG {
		s.explain(f, says)
	}
	if says("attempt to call a non-function object") {
		s.failWith(s.ifArgumentLeftOut(1, glua.LNil), "attempt to call a value that is not a function") // as in pcall(loadstring, text)
	}
	throw(value)
}

// explain raises a better error for f's current instruction, if it knows one.
func (s *State) explain(f *vm.Frame, says func(string) bool) {
	switch i := f.Current(); i.Op() {
	case glua.OP_CALL, glua.OP_TAILCALL:
		if says("non-function") {
			s.failOperand(f, "call", i.A())
		}
	case glua.OP_TFORLOOP:
		if says("non-function") {
			s.failWith(remark{hint: "to loop over a table, write pairs(t) or ipairs(t)"},
				fmt.Sprintf("attempt to call a %s value", s.operand(f, i.A()).Type()))
		}
	case glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV:
		s.failArithmetic(f, i)
	case glua.OP_UNM:
		s.failOperand(f, "perform arithmetic on", i.B())
	case glua.OP_LT, glua.OP_LE:
		var r remark
		for _, operand := range []int{i.C(), i.B()} {
			if origin, ok := f.Origin(operand); ok && s.operand(f, operand).Type() != glua.LTNumber {
				r.hint = fmt.Sprintf("%s '%s' is a %s value", origin.Kind, origin.Name, s.operand(f, operand).Type())
			}
			r = cmp.Or(ifLeftOut(f, operand, s.operand(f, operand)), r)
		}
		s.failComparison(r, s.operand(f, i.B()), s.operand(f, i.C()))
	}
}

func (s *State) failOperand(f *vm.Frame, action string, operand int) {
	v := s.operand(f, operand)
	what := fmt.Sprintf("a %s value", v.Type())
	if origin, ok := f.Origin(operand); ok {
		what = fmt.Sprintf("%s '%s' (%s)", origin.Kind, origin.Name, what)
	}
	s.failWith(ifLeftOut(f, operand, v), "attempt to "+action+" "+what)
}

// ifLeftOut explains why v, which came from one of f's operands, is nil.
func ifLeftOut(f *vm.Frame, operand int, v glua.LValue) remark {
	if name := f.LeftOut(operand); name != "" && v == glua.LNil {
		return remark{hint: leftout.Explain(name)}
	}
	return remark{}
}

// ifArgumentLeftOut is ifLeftOut for an argument of the running Go function.
func (s *State) ifArgumentLeftOut(n int, v glua.LValue) remark {
	if f := s.thread.Frame; f != nil && f.Parent != nil && !f.Parent.Fn.IsG {
		return ifLeftOut(f.Parent, f.Parent.Current().A()+n, v)
	}
	return remark{}
}

func (s *State) failArithmetic(f *vm.Frame, i vm.Instruction) {
	culprit := i.B()
	if _, ok := s.toNumber(s.operand(f, culprit)); ok && i.Op() != glua.OP_UNM {
		culprit = i.C()
	}
	s.failOperand(f, "perform arithmetic on", culprit)
}

func (s *State) failComparison(r remark, a, b glua.LValue) {
	if a.Type() == b.Type() {
		s.failWith(r, fmt.Sprintf("attempt to compare two %s values", a.Type()))
	}
	s.failWith(r, fmt.Sprintf("attempt to compare %s with %s", a.Type(), b.Type()))
}
