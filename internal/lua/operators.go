package lua

import (
	glua "github.com/yuin/gopher-lua"

	"duskward/internal/fmath"
	"duskward/internal/lua/number"
	"duskward/internal/lua/vm"
)

const (
	maxMetaChain = 100
	powerCost    = 20
)

func (s *State) metamethod(v glua.LValue, event string) glua.LValue {
	var meta glua.LValue
	switch v := v.(type) {
	case *glua.LTable:
		meta = v.Metatable
	case *glua.LUserData:
		meta = v.Metatable
	case glua.LString:
		meta = s.stringMeta
	}
	if t, ok := meta.(*glua.LTable); ok {
		return t.RawGetString(event)
	}
	return glua.LNil
}

func (s *State) eitherMetamethod(a, b glua.LValue, event string) glua.LValue {
	if handler := s.metamethod(a, event); handler != glua.LNil {
		return handler
	}
	return s.metamethod(b, event)
}

// indexOperand is B[C].
func (s *State) indexOperand(f *vm.Frame, i vm.Instruction) glua.LValue {
	object := s.operand(f, i.B())
	if _, isTable := object.(*glua.LTable); !isTable && s.metamethod(object, "__index") == glua.LNil {
		s.failOperand(f, "index", i.B())
	}
	return s.index(object, s.operand(f, i.C()))
}

// index is object[key].
func (s *State) index(object, key glua.LValue) glua.LValue {
	for depth := range maxMetaChain {
		t, isTable := object.(*glua.LTable)
		if isTable {
			if value := s.get(t, key); value != glua.LNil {
				return value
			}
		}
		handler := s.metamethod(object, "__index")
		switch {
		case handler.Type() == glua.LTFunction:
			return s.firstResult(handler, object, key)
		case handler == glua.LNil && isTable:
			return glua.LNil
		case handler == glua.LNil:
			s.fail("attempt to index a value that is not a table")
		case depth >= freeHops:
			s.spend(1)
		}
		object = handler
	}
	s.fail("loop in gettable")
	return nil
}

// assign is object[key] = value.
func (s *State) assign(f *vm.Frame, object, key, value glua.LValue) {
	for depth := range maxMetaChain {
		t, isTable := object.(*glua.LTable)
		handler := s.metamethod(object, "__newindex")
		switch {
		case isTable && (handler == glua.LNil || s.get(t, key) != glua.LNil):
			s.set(t, key, value)
			return
		case handler.Type() == glua.LTFunction:
			s.callOne(handler, object, key, value)
			return
		case handler == glua.LNil && depth == 0:
			s.failOperand(f, "index", f.Current().A())
		case handler == glua.LNil:
			s.fail("attempt to index a %s value", object.Type())
		}
		s.spend(1)
		object = handler
	}
	s.fail("loop in settable")
}

func (s *State) lengthOf(f *vm.Frame, operand int) glua.LValue {
	v := s.operand(f, operand)
	switch v := v.(type) {
	case *glua.LTable:
		return boxInt(s.length(v))
	case glua.LString:
		return boxInt(len(v))
	}
	handler := s.metamethod(v, "__len")
	if handler == glua.LNil {
		s.failOperand(f, "get length of", operand)
	}
	return s.callOne(handler, v)
}

// concat joins the registers from first to last. It works from the right, as metamethods can tell.
func (s *State) concat(f *vm.Frame, first, last int) glua.LValue {
	for last > first {
		from := last + 1
		for from > first && isText(s.operand(f, from-1)) {
			from--
		}
		if from < last {
			s.setRegister(f, from, s.join(s.thread.Registers.Values[f.Base+from:f.Base+last+1]))
			last = from
			continue
		}
		a, b := s.operand(f, last-1), s.operand(f, last)
		handler := s.eitherMetamethod(a, b, "__concat")
		if handler == glua.LNil {
			if !isText(a) {
				last--
			}
			s.failOperand(f, "concatenate", last)
		}
		last--
		s.setRegister(f, last, s.callOne(handler, a, b))
	}
	return s.operand(f, first)
}

func (s *State) join(parts []glua.LValue) glua.LValue {
	var small [64]byte
	text := small[:0]
	for _, part := range parts {
		text = s.appendText(text, part)
	}
	return s.newString(text)
}

// arithmetic is a % b or a ^ b.
func (s *State) arithmetic(f *vm.Frame, i vm.Instruction) glua.LValue {
	a, b := s.operand(f, i.B()), s.operand(f, i.C())
	x, okX := s.toNumber(a)
	y, okY := s.toNumber(b)
	event := "__pow"
	if i.Op() == glua.OP_MOD {
		event = "__mod"
	}
	switch {
	case okX && okY && i.Op() == glua.OP_MOD:
		return box(number.Mod(x, y))
	case okX && okY:
		return box(s.power(x, y))
	}
	handler := s.eitherMetamethod(a, b, event)
	if handler == glua.LNil {
		s.failArithmetic(f, i)
	}
	return s.callOne(handler, a, b)
}

func (s *State) power(x, y float64) float64 {
	if y != 2 && y != 0.5 {
		s.spend(powerCost)
	}
	return fmath.Pow(x, y)
}

// numeralOperator is a metamethod of strings. Without it the machine would read them by Go's
// rules, where "010" is 8.
func numeralOperator(event string, apply func(x, y float64) float64) function {
	return function{event, func(s *State) int {
		a, b := s.l.Get(1), s.l.Get(s.l.GetTop())
		x, okX := s.toNumber(a)
		y, okY := s.toNumber(b)
		if okX && okY {
			return s.give(box(apply(x, y)))
		}
		if handler := s.metamethod(b, event); handler != glua.LNil && b.Type() != glua.LTString {
			return s.give(s.callOne(handler, a, b))
		}
		if f := s.thread.Frame.Parent; f != nil && !f.Fn.IsG && f.Current().Op() >= glua.OP_ADD && f.Current().Op() <= glua.OP_UNM {
			s.failArithmetic(f, f.Current())
		}
		s.fail("attempt to perform arithmetic on a string value")
		return 0
	}}
}

var arithmeticEvents = [...]string{
	glua.OP_ADD: "__add", glua.OP_SUB: "__sub", glua.OP_MUL: "__mul", glua.OP_DIV: "__div", glua.OP_UNM: "__unm",
}

// checkNumerals pays for the strings that the machine is about to read itself, if a script has
// taken their numeralOperator away.
func (s *State) checkNumerals(f *vm.Frame, i vm.Instruction) {
	a, b := s.operand(f, i.B()), glua.LNil
	if i.Op() != glua.OP_UNM {
		b = s.operand(f, i.C())
	}
	if a.Type() != glua.LTString && b.Type() != glua.LTString {
		return
	}
	if s.eitherMetamethod(a, b, arithmeticEvents[i.Op()]).Type() != glua.LTFunction {
		for range 2 { // it tries for a whole number first
			s.toNumber(a)
			s.toNumber(b)
		}
	}
}

var numeralOperators = []function{
	numeralOperator("__add", func(x, y float64) float64 { return x + y }),
	numeralOperator("__sub", func(x, y float64) float64 { return x - y }),
	numeralOperator("__mul", func(x, y float64) float64 { return x * y }),
	numeralOperator("__div", func(x, y float64) float64 { return x / y }),
	numeralOperator("__unm", func(x, _ float64) float64 { return -x }),
}

// less is a < b.
func (s *State) less(a, b glua.LValue) bool {
	switch a := a.(type) {
	case glua.LNumber:
		if b, ok := b.(glua.LNumber); ok {
			return a < b
		}
	case glua.LString:
		if b, ok := b.(glua.LString); ok {
			s.spend(min(len(a), len(b)) / bytesPerUnit)
			return a < b
		}
	}
	handler := s.metamethod(a, "__lt")
	if a.Type() != b.Type() || handler.Type() != glua.LTFunction || handler != s.metamethod(b, "__lt") {
		s.failComparison(remark{}, a, b)
	}
	return glua.LVAsBool(s.callOne(handler, a, b))
}
