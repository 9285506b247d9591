package lua

import (
	"context"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// stepper is the State's context. The machine asks it for Done before every instruction.
type stepper struct {
	context.Context
	s *State
}

// watched marks the instructions that step has more to do for than to count them.
var watched = [64]bool{
	glua.OP_NOP: true, glua.OP_GETTABLE: true, glua.OP_EQ: true, glua.OP_LT: true, glua.OP_LE: true,
	glua.OP_NEWTABLE: true, glua.OP_CLOSURE: true, glua.OP_VARARG: true, glua.OP_FORPREP: true,
}

// Done never is: a limit stops the script by raising an error.
func (p *stepper) Done() <-chan struct{} {
	s := p.s
	s.spend(1)
	f := s.thread.Frame
	if i := vm.Instruction(f.Fn.Proto.Code[f.Pc-1]); watched[i.Op()] {
		s.step(f, i)
	}
	return nil
}

// step charges for the hidden work of the instruction that the machine is about to run.
func (s *State) step(f *vm.Frame, i vm.Instruction) {
	switch i.Op() {
	case glua.OP_NOP:
		f.Pc++
		s.perform(f, f.Current())
	case glua.OP_GETTABLE:
		if key, ok := s.operand(f, i.C()).(glua.LString); ok {
			s.spend(len(key) / bytesPerUnit)
		}
	case glua.OP_EQ, glua.OP_LT, glua.OP_LE:
		if a, ok := s.operand(f, i.B()).(glua.LString); ok && len(a) >= scannedPerUnit {
			b, _ := s.operand(f, i.C()).(glua.LString)
			s.spend(min(len(a), len(b)) / scannedPerUnit)
		}
	case glua.OP_NEWTABLE:
		s.spend(tableCost)
		s.grow(tableSize + i.B()*slotSize)
	case glua.OP_CLOSURE:
		upvalues := int(f.Fn.Proto.FunctionPrototypes[i.Bx()].NumUpvalues)
		s.spend(closureCost + 2*upvalues)
		s.grow(closureSize + upvalues*(upvalueSize+guessedSize))
	case glua.OP_VARARG:
		s.spend(f.NArgs / slotsPerUnit)
	case glua.OP_FORPREP:
		s.prepareLoop(f, i.A())
	}
}

// perform runs one of the instructions that vm.Hosted lists.
func (s *State) perform(f *vm.Frame, i vm.Instruction) {
	switch i.Op() {
	case glua.OP_SETTABLE:
		s.assign(f, s.operand(f, i.A()), s.operand(f, i.B()), s.operand(f, i.C()))
	case glua.OP_SETGLOBAL:
		s.assign(f, f.Fn.Env, f.Fn.Proto.Constants[i.Bx()], s.operand(f, i.A()))
	case glua.OP_SETLIST:
		s.fill(f, i)
	case glua.OP_TFORLOOP:
		s.iterate(f, i)
	case glua.OP_CONCAT:
		s.setRegister(f, i.A(), s.concat(f, i.B(), i.C()))
	case glua.OP_LEN:
		s.setRegister(f, i.A(), s.lengthOf(f, i.B()))
	case glua.OP_MOD, glua.OP_POW:
		s.setRegister(f, i.A(), s.arithmetic(f, i))
	}
}

func (s *State) operand(f *vm.Frame, index int) glua.LValue {
	if index >= vm.Constant {
		return f.Fn.Proto.Constants[index-vm.Constant]
	}
	return s.thread.Registers.Values[f.Base+index]
}

func (s *State) setRegister(f *vm.Frame, index int, value glua.LValue) {
	registers := s.thread.Registers
	registers.Values[f.Base+index] = value
	registers.Top = max(registers.Top, f.Base+index+1)
}

// fill stores a table constructor's items.
func (s *State) fill(f *vm.Frame, i vm.Instruction) {
	before := int(f.Fn.Proto.Code[f.Pc])
	f.Pc++
	count := i.B()
	if count == 0 {
		count = s.thread.Registers.Top - f.Base - i.A() - 1
	}
	t := s.operand(f, i.A()).(*glua.LTable)
	s.spend(count / 2)
	s.checkLength(before + count)
	for n := 1; n <= count; n++ {
		s.setItem(vm.Inside(t), before+n, s.thread.Registers.Values[f.Base+i.A()+n])
	}
}
