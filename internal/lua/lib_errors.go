package lua

import glua "github.com/yuin/gopher-lua"

func (s *State) assert() int {
	if glua.LVAsBool(s.anyArg(1)) {
		return s.l.GetTop()
	}
	message := "assertion failed!"
	if s.l.Get(2) != glua.LNil {
		message = s.stringArg(2)
	}
	s.payForString(len(message))
	var r remark
	if s.remark.value == glua.LValue(glua.LString(message)) { // assert(pcall(f)) passes on what is known of f's error
		r = s.remark
	}
	s.failWith(r, message)
	return 0
}

// raise is error(value, level).
func (s *State) raise() int {
	value, level := s.l.Get(1), s.optionalInt(2, 1)
	if message, ok := toText(value); ok && level > 0 {
		f := s.thread.Frame
		for ; level > 0 && f != nil; f = f.Parent {
			s.spend(1)
			level -= 1 + f.Tails
		}
		if level == 0 { // otherwise that caller is gone, by a tail call
			message = position(f) + message
		}
		s.payForString(len(message))
		value = glua.LString(message)
	}
	throw(value)
	return 0
}

// attempt is protect for scripts, which must not catch an overrun.
func (s *State) attempt(args int) *failure {
	failed := s.protect(args, false)
	s.stopIfHalted()
	if failed != nil {
		s.spend(failed.cost())
	}
	return failed
}

func (s *State) pcall() int {
	s.anyArg(1)
	s.l.Insert(glua.LTrue, 1)
	s.spend(callCost + s.l.GetTop()/slotsPerUnit)
	if failed := s.attempt(s.l.GetTop() - 2); failed != nil {
		return s.give(glua.LFalse, failed.value)
	}
	return s.l.GetTop()
}

// xpcall runs the handler after the stack has unwound. With no debug library, none can tell.
func (s *State) xpcall() int {
	fn, handler := s.l.Get(1), s.anyArg(2)
	s.l.SetTop(2)
	s.give(glua.LTrue, fn)
	failed := s.attempt(0)
	if failed == nil {
		return s.l.GetTop() - 2
	}
	s.give(handler, failed.value)
	if s.attempt(1) != nil {
		return s.give(glua.LFalse, glua.LString("error in error handling"))
	}
	return s.give(glua.LFalse, s.l.Get(4))
}
