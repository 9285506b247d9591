package lua

import (
	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/number"
	"duskward/internal/lua/vm"
)

// prepareLoop lets a counting loop take numerals, which the machine would refuse.
func (s *State) prepareLoop(f *vm.Frame, first int) {
	for n, what := range [...]string{"initial value", "limit", "step"} {
		if value := s.operand(f, first+n); value.Type() != glua.LTNumber {
			x, ok := s.toNumber(value)
			if !ok {
				s.failWith(remark{hint: "it is a " + value.Type().String() + " value"}, "'for' "+what+" must be a number")
			}
			s.setRegister(f, first+n, box(x))
		}
	}
}

// iterate takes a step of pairs or ipairs without a call. It hands other loops back to the machine.
func (s *State) iterate(f *vm.Frame, i vm.Instruction) {
	state := s.thread.Registers.Values[f.Base+i.A():]
	fn, _ := state[0].(*glua.LFunction)
	t, _ := state[1].(*glua.LTable)
	key := state[2]
	var value glua.LValue
	switch index, counts := key.(glua.LNumber); {
	case t == nil || i.C() > 2:
		f.Pc--
		return
	case fn == s.next:
		key, value = s.following(t, key)
	case fn == s.inext && counts:
		at := number.Int(float64(index)) + 1
		key, value = boxInt(at), item(t, at)
	default:
		f.Pc--
		return
	}
	s.spend(1)
	if value == glua.LNil {
		f.Pc++ // past the jump back
		return
	}
	state[2] = key
	s.setRegister(f, i.A()+3, key)
	if i.C() == 2 {
		s.setRegister(f, i.A()+4, value)
	}
}
