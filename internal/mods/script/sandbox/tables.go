package sandbox

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"duskward/internal/mods/script/sandbox/vm"
)

// minSweep is how many deleted keys a table may always remember.
const minSweep = 32

// listIndex reports whether a table keeps key in its list, and where.
func listIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	if !ok || n < 1 || n > MaxList {
		return 0, false
	}
	return int(n), lua.LNumber(int(n)) == n
}

func (s *State) get(t *lua.LTable, key lua.LValue) lua.LValue {
	if text, ok := key.(lua.LString); ok {
		s.spend(len(text) / bytesPerUnit)
	}
	return t.RawGet(key)
}

func item(t *lua.LTable, i int) lua.LValue {
	if i >= 1 && i <= MaxList {
		return t.RawGetInt(i)
	}
	return t.RawGet(lua.LNumber(i))
}

// length is #t: the highest index in use. It drops trailing nils, so as to pass them only once.
func length(t *lua.LTable) int {
	in := vm.Inside(t)
	for n := len(in.List); n > 0 && in.List[n-1] == lua.LNil; n-- {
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
func (s *State) set(t *lua.LTable, key, value lua.LValue) {
	in := vm.Inside(t)
	switch k := key.(type) {
	case lua.LString:
		s.spend(1 + len(k)/bytesPerUnit)
		if setHashed(&in.Strings, string(k), value) {
			s.addKey(t, key, value)
		}
		return
	case lua.LNumber:
		if i, ok := listIndex(key); ok {
			s.setItem(in, i, value)
			return
		}
		if math.IsNaN(float64(k)) {
			s.fail("table index is NaN")
		}
		if k == MaxList+1 && value != lua.LNil && item(t, MaxList) != lua.LNil {
			s.checkLength(MaxList + 1)
		}
	case *lua.LNilType:
		s.fail("table index is nil")
	}
	s.spend(2)
	if setHashed(&in.Others, key, value) {
		s.addKey(t, key, value)
	}
}

// setHashed reports whether key is new.
func setHashed[K comparable](m *map[K]lua.LValue, key K, value lua.LValue) bool {
	if value == lua.LNil {
		delete(*m, key)
		return false
	}
	if *m == nil {
		*m = map[K]lua.LValue{}
	}
	before := len(*m)
	(*m)[key] = value
	return len(*m) > before
}

// addKey gives a key its place in the order of pairs, and only then pays, which may fail.
func (s *State) addKey(t *lua.LTable, key, value lua.LValue) {
	in, cost, size := vm.Inside(t), keyCost, keySize
	if in.Keys == nil {
		in.Keys, in.Places = make([]lua.LValue, 0, 4), map[lua.LValue]int{}
		cost, size = cost+hashCost, size+hashSize
	}
	if _, known := in.Places[key]; !known {
		in.Places[key] = len(in.Keys)
		in.Keys = append(in.Keys, key)
		if live := len(in.Strings) + len(in.Others); len(in.Keys) > 2*live+minSweep {
			cost += s.sweep(t)
		}
	}
	s.expect(key)
	s.expect(value)
	s.spend(cost)
	s.grow(size)
}

// sweep forgets deleted keys, which gopher-lua would keep for ever, and returns its cost.
// Like Lua's rehash it happens only on adding a key, so clearing keys during pairs is safe.
// It spares a key that a running loop stands on, as hooks add keys at times no script foresees.
func (s *State) sweep(t *lua.LTable) int {
	in, registers := vm.Inside(t), s.thread.Registers
	standing := map[lua.LValue]bool{}
	for i := 1; i+1 < registers.Top; i++ {
		if registers.Values[i] == lua.LValue(t) && registers.Values[i-1] == lua.LValue(s.next) {
			standing[registers.Values[i+1]] = true
		}
	}
	fresh := &lua.LTable{Metatable: t.Metatable}
	out := vm.Inside(fresh)
	out.List, out.Places = in.List, map[lua.LValue]int{}
	for _, key := range in.Keys {
		value := t.RawGetH(key)
		if value == lua.LNil && !standing[key] {
			continue
		}
		out.Places[key] = len(out.Keys)
		out.Keys = append(out.Keys, key)
		if text, ok := key.(lua.LString); ok {
			setHashed(&out.Strings, string(text), value)
		} else {
			setHashed(&out.Others, key, value)
		}
	}
	cost := len(in.Keys) + keyCost*len(out.Keys) + registers.Top/slotsPerUnit
	*in = *out
	return cost
}

// setItem sets an index from 1 to MaxList.
func (s *State) setItem(in *vm.Table, i int, value lua.LValue) {
	if i == MaxList && value != lua.LNil && in.Others[lua.LNumber(MaxList+1)] != nil {
		s.checkLength(MaxList + 1)
	}
	if n, ok := value.(lua.LNumber); ok {
		value = box(float64(n)) // the machine's numbers each keep a block of 32 alive
	}
	if i > len(in.List) {
		if value == lua.LNil {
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
	if room := cap(in.List); length > room {
		wanted := min(max(length, 2*room, 4), MaxList)
		s.grow((wanted - room) * (slotSize + numberSize))
		in.List = slices.Grow(in.List, wanted-old)
	}
	in.List = in.List[:length]
	for i := old; i < length; i++ {
		in.List[i] = lua.LNil
	}
}

// following is next(t, key): the list in order, then the other keys from oldest to newest.
func (s *State) following(t *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	in, place := vm.Inside(t), 0
	if from, inList := listIndex(key); inList || key == lua.LNil {
		for i := from; i < len(in.List); i++ {
			if in.List[i] != lua.LNil {
				s.spend((i - from) / slotsPerUnit)
				return boxInt(i + 1), in.List[i]
			}
		}
		s.spend(max(len(in.List)-from, 0) / slotsPerUnit)
	} else if at, ok := in.Places[key]; ok {
		text, _ := key.(lua.LString)
		s.spend(len(text) / bytesPerUnit)
		place = at + 1
	} else {
		throw(lua.LString("invalid key to 'next'"))
	}
	if len(in.Strings)+len(in.Others) > 0 {
		for _, key := range in.Keys[place:] {
			s.spend(1)
			if value := s.get(t, key); value != lua.LNil {
				return key, value
			}
		}
	}
	return lua.LNil, lua.LNil
}
