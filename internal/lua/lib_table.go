package lua

import (
	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

var tableLibrary = []function{
	{"concat", (*State).tableConcat},
	{"foreach", (*State).foreach},
	{"foreachi", (*State).foreachi},
	{"getn", func(s *State) int { return s.give(boxInt(s.length(s.tableArg()))) }},
	{"insert", (*State).insert},
	{"maxn", (*State).maxn},
	{"remove", (*State).remove},
	{"sort", (*State).sort},
}

func (s *State) tableConcat() int {
	t, separator := s.tableArg(), ""
	if s.l.Get(2) != glua.LNil {
		separator = s.stringArg(2)
	}
	first, last := s.optionalInt(3, 1), s.optionalInt(4, s.length(t))
	var text []byte
	for i := first; i <= last; i++ {
		s.spend(1)
		v := item(t, i)
		if !isText(v) {
			s.fail("invalid value (%s) at index %d in table for 'concat'", v.Type(), i)
		}
		text = s.appendText(text, v)
		if i < last {
			text = s.appendString(text, separator)
		}
	}
	return s.give(s.newString(text))
}

func (s *State) foreach() int {
	t, fn := s.tableArg(), s.functionArg(2)
	for key, value := s.following(t, glua.LNil); key != glua.LNil; key, value = s.following(t, key) {
		if result := s.callOne(fn, key, value); result != glua.LNil {
			return s.give(result)
		}
	}
	return 0
}

func (s *State) foreachi() int {
	t, fn := s.tableArg(), s.functionArg(2)
	for i := range s.length(t) {
		if result := s.callOne(fn, boxInt(i+1), item(t, i+1)); result != glua.LNil {
			return s.give(result)
		}
	}
	return 0
}

func (s *State) insert() int {
	t := s.tableArg()
	end := s.length(t) + 1
	at := end
	switch s.l.GetTop() {
	case 2:
	case 3:
		at = s.intArg(2)
	default:
		s.fail("wrong number of arguments to 'insert'")
	}
	if from := max(at, 1); from < end {
		s.spend((end - from) / slotsPerUnit)
		s.set(t, boxInt(end), item(t, end-1))
		list := vm.Inside(t).List
		copy(list[from:], list[from-1:end-1])
	}
	for i := 1; i > at; i-- { // Lua also shifts the keys below 1
		s.set(t, boxInt(i), item(t, i-1))
	}
	s.set(t, boxInt(at), s.l.Get(-1))
	return 0
}

func (s *State) maxn() int {
	t := s.tableArg()
	highest := glua.LNumber(s.length(t))
	s.spend(len(vm.Inside(t).Keys))
	for key := range vm.Inside(t).Others {
		if n, ok := key.(glua.LNumber); ok {
			highest = max(highest, n)
		}
	}
	return s.give(highest)
}

func (s *State) remove() int {
	t := s.tableArg()
	end := s.length(t)
	at := s.optionalInt(2, end)
	if at < 1 || at > end {
		return 0
	}
	s.spend((end - at) / (4 * slotsPerUnit)) // a plain copy, and queues do it often
	s.willWrite(t)
	list := vm.Inside(t).List
	removed := list[at-1]
	copy(list[at-1:], list[at:])
	list[end-1] = glua.LNil
	return s.give(removed)
}
