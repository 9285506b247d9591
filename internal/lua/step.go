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
	glua.OP_EQ: true, glua.OP_LT: true, glua.OP_LE: true, glua.OP_NEWTABLE: true, glua.OP_VARARG: true,
	glua.OP_FORPREP: true, glua.OP_LOADNIL: true, glua.OP_RETURN: true, glua.OP_TAILCALL: true, glua.OP_CLOSE: true,
	glua.OP_SETUPVAL: true,
}

// Done never is: a limit stops the script by raising an error.
func (p *stepper) Done() <-chan struct{} {
	s := p.s
	s.spend(1)
	f := s.thread.Frame
	if hostStackIsSmall && f.Pc == 1 {
		s.spareHostStack()
	}
	if i := vm.Instruction(f.Fn.Proto.Code[f.Pc-1]); i.Op() == glua.OP_NOP {
		f.Pc++
		s.perform(f, f.Current())
	} else if watched[i.Op()] || s.stringMetaSeen {
		s.step(f, i)
	}
	return nil
}

// step charges for the hidden work of the instruction that the machine is about to run.
func (s *State) step(f *vm.Frame, i vm.Instruction) {
	switch i.Op() {
	case glua.OP_EQ, glua.OP_LT, glua.OP_LE:
		if a, ok := s.operand(f, i.B()).(glua.LString); ok && len(a) >= scannedPerUnit {
			b, _ := s.operand(f, i.C()).(glua.LString)
			s.spend(min(len(a), len(b)) / scannedPerUnit)
		}
	case glua.OP_NEWTABLE:
		s.spend(tableCost)
		s.grow(tableSize + i.B()*slotSize)
	case glua.OP_VARARG:
		s.spend(f.NArgs / slotsPerUnit)
	case glua.OP_FORPREP:
		s.prepareLoop(f, i.A())
	case glua.OP_LOADNIL:
		s.spend((i.B() - i.A()) / valuesPerUnit)
	case glua.OP_RETURN, glua.OP_TAILCALL:
		// The call cleared its registers, and hands on the values above them.
		s.spend(max(int(f.Fn.Proto.NumUsedRegisters), s.thread.Registers.Top-f.Base) / valuesPerUnit)
		s.captures.Close(f.Base)
	case glua.OP_SETUPVAL:
		s.willAssign(f.Fn.Upvalues[i.B()])
	case glua.OP_CLOSE:
		s.captures.Close(f.Base + i.A())
	case glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV, glua.OP_UNM:
		s.checkNumerals(f, i)
	}
}

// perform runs one of the instructions that vm.Hosted lists.
func (s *State) perform(f *vm.Frame, i vm.Instruction) {
	switch i.Op() {
	case glua.OP_GETTABLEKS:
		// Reading a field that is there is the commonest step of all.
		if t, ok := s.operand(f, i.B()).(*glua.LTable); ok {
			if value := vm.Inside(t).Strings[string(s.operand(f, i.C()).(glua.LString))]; value != nil {
				s.setRegister(f, i.A(), value)
				return
			}
		}
		fallthrough
	case glua.OP_GETTABLE:
		s.setRegister(f, i.A(), s.indexOperand(f, i))
	case glua.OP_GETGLOBAL:
		s.setRegister(f, i.A(), s.index(f.Fn.Env, f.Fn.Proto.Constants[i.Bx()]))
	case glua.OP_SELF:
		object := s.operand(f, i.B())
		s.setRegister(f, i.A(), s.indexOperand(f, i))
		s.setRegister(f, i.A()+1, object)
	case glua.OP_CLOSURE:
		s.closure(f, i)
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

// closure makes a function. A word for each of its upvalues follows the instruction.
func (s *State) closure(f *vm.Frame, i vm.Instruction) {
	proto := f.Fn.Proto.FunctionPrototypes[i.Bx()]
	count := int(proto.NumUpvalues)
	s.spend(closureCost + 2*count)
	s.grow(closureSize + count*(upvalueSize+guessedSize))
	fn := &glua.LFunction{Env: f.Fn.Env, Proto: proto, Upvalues: make([]*glua.Upvalue, count)}
	for n := range count {
		if from := vm.Instruction(f.Fn.Proto.Code[f.Pc+n]); from.Op() == glua.OP_MOVE {
			fn.Upvalues[n] = s.captures.Capture(s.thread.Registers, f.Base+from.B())
		} else {
			fn.Upvalues[n] = f.Fn.Upvalues[from.B()]
		}
	}
	f.Pc += count
	s.setRegister(f, i.A(), fn)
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
