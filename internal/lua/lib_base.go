package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/number"
)

const printCost = 50

var baseLibrary = []function{
	{"assert", (*State).assert},
	{"error", (*State).raise},
	{"getmetatable", (*State).getmetatable},
	{"ipairs", func(s *State) int { return s.give(s.inext, s.tableArg(), boxInt(0)) }},
	{"next", (*State).nextPair},
	{"pairs", func(s *State) int { return s.give(s.next, s.tableArg(), glua.LNil) }},
	{"pcall", (*State).pcall},
	{"print", (*State).print},
	{"rawequal", (*State).rawequal},
	{"rawget", func(s *State) int { return s.give(s.get(s.tableArg(), s.anyArg(2))) }},
	{"rawset", (*State).rawset},
	{"require", (*State).require},
	{"select", (*State).selectArgs},
	{"setmetatable", (*State).setmetatable},
	{"tonumber", (*State).tonumber},
	{"tostring", func(s *State) int { return s.give(s.tostring(s.anyArg(1))) }},
	{"type", func(s *State) int { return s.give(typeNames[s.anyArg(1).Type()]) }},
	{"unpack", (*State).unpack},
	{"xpcall", (*State).xpcall},
}

var typeNames = func() (names [glua.LTChannel + 1]glua.LValue) {
	for t := range names {
		names[t] = glua.LString(glua.LValueType(t).String())
	}
	return names
}()

func (s *State) nextPair() int {
	key, value := s.following(s.tableArg(), s.l.Get(2))
	if key == glua.LNil {
		return s.give(key)
	}
	return s.give(key, value)
}

func (s *State) nextItem() int {
	i := s.intArg(2) + 1
	if value := item(s.tableArg(), i); value != glua.LNil {
		return s.give(boxInt(i), value)
	}
	return 0
}

func (s *State) print() int {
	s.spend(printCost)
	// All __tostring calls come first: text that is half built is not in the memory estimate.
	count := s.l.GetTop()
	for n := 1; n <= count; n++ {
		if v := s.l.Get(n); v.Type() == glua.LTTable && s.metamethod(v, "__tostring") == glua.LNil {
			s.l.Replace(n, s.newString([]byte(s.Show(v))))
		} else {
			s.l.Replace(n, s.tostring(v))
		}
	}
	var text []byte
	for n := 1; n <= count; n++ {
		if n > 1 {
			text = append(text, '\t')
		}
		if !isText(s.l.Get(n)) {
			s.fail("'tostring' must return a string to 'print'")
		}
		text = s.appendText(text, s.l.Get(n))
	}
	s.spend(count + len(text)/scannedPerUnit)
	if s.options.Print != nil {
		s.options.Print(string(text))
	}
	return 0
}

func (s *State) rawequal() int {
	a, b := s.anyArg(1), s.anyArg(2)
	if text, ok := a.(glua.LString); ok {
		s.spend(len(text) / bytesPerUnit)
	}
	return s.give(glua.LBool(a == b))
}

func (s *State) rawset() int {
	t := s.tableArg()
	s.set(t, s.anyArg(2), s.anyArg(3))
	return s.give(t)
}

func (s *State) selectArgs() int {
	count := s.l.GetTop() - 1
	if text, ok := s.l.Get(1).(glua.LString); ok && strings.HasPrefix(string(text), "#") {
		return s.give(boxInt(count))
	}
	n := s.intArg(1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		s.badArgument(1, "index out of range")
	}
	return max(count-n+1, 0)
}

func (s *State) getmetatable() int {
	meta := s.l.GetMetatable(s.anyArg(1))
	s.stringMetaSeen = s.stringMetaSeen || meta == glua.LValue(s.stringMeta)
	return s.give(meta)
}

func (s *State) setmetatable() int {
	t, meta := s.tableArg(), s.l.Get(2)
	if s.l.GetTop() < 2 || meta != glua.LNil && meta.Type() != glua.LTTable {
		s.badArgument(2, "nil or table expected")
	}
	if s.metamethod(t, "__metatable") != glua.LNil {
		s.fail("cannot change a protected metatable")
	}
	s.willWrite(t)
	t.Metatable = meta
	return s.give(t)
}

func (s *State) tonumber() int {
	var x float64
	var ok bool
	if base := s.optionalInt(2, 10); base == 10 {
		x, ok = s.toNumber(s.anyArg(1))
	} else {
		text := s.stringArg(1)
		if base < 2 || base > 36 {
			s.badArgument(2, "base out of range")
		}
		s.spend(numeralCost + len(text)/2)
		x, ok = number.ParseBase(text, base)
	}
	if !ok {
		return s.give(glua.LNil)
	}
	return s.give(box(x))
}

func (s *State) tostring(v glua.LValue) glua.LValue {
	if handler := s.metamethod(v, "__tostring"); handler != glua.LNil {
		return s.callOne(handler, v)
	}
	if v.Type() == glua.LTString {
		return v
	}
	s.spend(numeralCost)
	text := plainString(v)
	s.payForString(len(text))
	return glua.LString(text)
}

func (s *State) unpack() int {
	t := s.tableArg()
	first, last := s.optionalInt(2, 1), s.optionalInt(3, s.length(t))
	count := max(last-first+1, 0)
	if count > maxResults {
		s.fail("too many results to unpack")
	}
	s.spend(count / 2)
	for i := range count {
		s.l.Push(item(t, first+i))
	}
	return count
}
