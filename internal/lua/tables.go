package lua

import (
	"math"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// minSweep is how many deleted keys a table may always remember.
const minSweep = 32

// listIndex reports whether a table keeps key in its list, and where.
func listIndex(key glua.LValue) (int, bool) {
	n, ok := key.(glua.LNumber)
	if !ok || !(n >= 1 && n <= MaxList) {
		return 0, false
	}
	return int(n), glua.LNumber(int(n)) == n
}

func (s *State) get(t *glua.LTable, key glua.LValue) glua.LValue {
	if text, ok := key.(glua.LString); ok {
		s.spend(len(text) / bytesPerUnit)
		return t.RawGetString(string(text))
	}
	return t.RawGet(key)
}

func item(t *glua.LTable, i int) glua.LValue {
	if i >= 1 && i <= MaxList {
		return t.RawGetInt(i)
	}
	return t.RawGet(glua.LNumber(i))
}

// length is #t: the highest index in use. It drops trailing nils, so as to pass them only once.
func (s *State) length(t *glua.LTable) int {
	in := vm.Inside(t)
	for n := len(in.List); n > 0 && in.List[n-1] == glua.LNil; n-- {
		s.willWrite(t)
		in.List = in.List[:n-1]
	}
	return len(in.List)
}

func (s *State) checkLength(n int) {
	if n > MaxList {
		s.fail("list too long: the limit is %d items", MaxList)
	}
}

// set is rawset.
func (s *State) set(t *glua.LTable, key, value glua.LValue) {
	s.willWrite(t)
	in := vm.Inside(t)
	switch k := key.(type) {
	case glua.LString:
		s.spend(1 + len(k)/bytesPerUnit)
		if setHashed(&in.Strings, string(k), value) {
			s.addKey(t, key, value)
		}
		return
	case glua.LNumber:
		if i, ok := listIndex(key); ok {
			s.setItem(in, i, value)
			return
		}
		if math.IsNaN(float64(k)) {
			s.fail("table index is NaN")
		}
		if k == MaxList+1 && value != glua.LNil && item(t, MaxList) != glua.LNil {
			s.checkLength(MaxList + 1)
		}
	case *glua.LNilType:
		s.fail("table index is nil")
	}
	s.spend(2)
	if setHashed(&in.Others, key, value) {
		s.addKey(t, key, value)
	}
}

// setHashed reports whether key is new.
func setHashed[K comparable](m *map[K]glua.LValue, key K, value glua.LValue) bool {
	if value == glua.LNil {
		delete(*m, key)
		return false
	}
	if *m == nil {
		*m = map[K]glua.LValue{}
	}
	before := len(*m)
	(*m)[key] = value
	return len(*m) > before
}

// addKey gives a key its place in the order of pairs, and only then pays, which may fail.
func (s *State) addKey(t *glua.LTable, key, value glua.LValue) {
	in, cost, size := vm.Inside(t), keyCost, keySize
	if len(in.Keys) == 0 {
		in.Keys, in.Places = make([]glua.LValue, 0, 4), map[glua.LValue]int{}
		cost, size = cost+hashCost, size+hashSize
	}
	if _, known := in.Places[key]; !known {
		in.Places[key] = len(in.Keys)
		in.Keys = append(in.Keys, key)
		if live := len(in.Strings) + len(in.Others); len(in.Keys) > 2*live+minSweep {
			cost += s.sweep(t)
		}
	}
	if text, ok := key.(glua.LString); ok {
		size += len(text)
	} else {
		s.expect(key)
	}
	s.expect(value)
	s.spend(cost)
	s.grow(size)
}

// sweep forgets deleted keys, which gopher-lua would keep for ever, and returns its cost.
// Like Lua's rehash it happens only on adding a key, so clearing keys during pairs is safe.
// It spares a key that a running loop stands on, as hooks add keys at times no script foresees.
func (s *State) sweep(t *glua.LTable) int {
	in, registers := vm.Inside(t), s.thread.Registers
	standing := map[glua.LValue]bool{}
	for i := 1; i+1 < registers.Top; i++ {
		if registers.Values[i] == glua.LValue(t) && registers.Values[i-1] == glua.LValue(s.next) {
			s.spend(hashingCost(registers.Values[i+1]))
			standing[registers.Values[i+1]] = true
		}
	}
	out := &vm.Table{Metatable: in.Metatable, List: in.List}
	cost := len(in.Keys) + registers.Top/slotsPerUnit
	for _, key := range in.Keys {
		cost += 2 * hashingCost(key)
		value := t.RawGetH(key)
		if value == glua.LNil && !standing[key] {
			continue
		}
		place(out, key, value)
	}
	*in = *out
	return cost + keyCost*len(out.Keys)
}

func hashingCost(key glua.LValue) int {
	text, _ := key.(glua.LString)
	return len(text) / bytesPerUnit
}

// place gives a key the last place in the order of pairs, even if its value is nil.
func place(in *vm.Table, key, value glua.LValue) {
	if in.Places == nil {
		in.Places = map[glua.LValue]int{}
	}
	in.Places[key] = len(in.Keys)
	in.Keys = append(in.Keys, key)
	if text, ok := key.(glua.LString); ok {
		setHashed(&in.Strings, string(text), value)
	} else {
		setHashed(&in.Others, key, value)
	}
}

// setItem sets an index from 1 to MaxList.
func (s *State) setItem(in *vm.Table, i int, value glua.LValue) {
	if i == MaxList && value != glua.LNil && in.Others[glua.LNumber(MaxList+1)] != nil {
		s.checkLength(MaxList + 1)
	}
	if n, ok := value.(glua.LNumber); ok {
		value = box(float64(n)) // the machine's numbers each keep a block of 32 alive
	}
	if i > len(in.List) {
		if value == glua.LNil {
			return
		}
		s.extend(in, i)
	}
	s.expect(value)
	in.List[i-1] = value
}

// extend pads the list with nils to the given length.
func (s *State) extend(in *vm.Table, length int) {
	old := len(in.List)
	s.spend(1 + (length-old)/holesPerUnit)
	s.grow((length-old)*slotSize + slotSize + numberSize)
	if room := cap(in.List); length > room {
		wanted := min(max(length, 2*room, 4), MaxList)
		in.List = slices.Grow(in.List, wanted-old)
	}
	in.List = in.List[:length]
	for i := old; i < length; i++ {
		in.List[i] = glua.LNil
	}
}

// following is next(t, key): the list in order, then the other keys from oldest to newest.
func (s *State) following(t *glua.LTable, key glua.LValue) (glua.LValue, glua.LValue) {
	in, first := vm.Inside(t), 0
	if from, inList := listIndex(key); inList || key == glua.LNil {
		for i := from; i < len(in.List); i++ {
			if in.List[i] != glua.LNil {
				s.spend((i - from) / slotsPerUnit)
				return boxInt(i + 1), in.List[i]
			}
		}
		s.spend(max(len(in.List)-from, 0) / slotsPerUnit)
	} else if at, ok := in.Places[key]; ok {
		s.spend(hashingCost(key))
		first = at + 1
	} else {
		throw(glua.LString("invalid key to 'next'"))
	}
	if len(in.Strings)+len(in.Others) > 0 {
		for _, key := range in.Keys[first:] {
			s.spend(1)
			if value := s.get(t, key); value != glua.LNil {
				return key, value
			}
		}
	}
	return glua.LNil, glua.LNil
}
