package lua

import (
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// Sizes in bytes, near to what Go allocates.
const (
	tableSize    = 96
	slotSize     = 16
	hashSize     = 560 // the two maps that a table's first hashed key brings
	smallKeySize = 32  // while all keys fit those
	keySize      = 130
	smallHash    = 8
	spareSlots   = 4
	numberSize   = 12
	stringSize   = 24
	closureSize  = 72
	upvalueSize  = 56

	bytesPerCharge = 64   // what a Go function may have allocated for each unit it charged
	guessedSize    = 1024 // of a stored table, in case a Go function made it without charging
	sharedLength   = 256  // strings this long count once, however often they are stored
)

// memory decides when to measure. Measuring walks everything that the State holds, so it waits
// until enough may have been allocated to pass the limit. Most of that is garbage by then.
//
// A resumed State must measure at the same moments and get the same sizes. So nothing here may
// depend on what a snapshot lacks, such as the capacity of a slice or the address of a string.
type memory struct {
	grown, slack int
	over         bool
	measured     bool             // since the last Grant
	literals     map[*string]bool // the boxes of the scripts' own long strings, which do not count
	roots        []func(visit func(glua.LValue))
}

// Keep adds values that only Go holds, such as hooks, to the memory estimate.
func (s *State) Keep(roots func(visit func(glua.LValue))) { s.roots = append(s.roots, roots) }

// OverMemory reports whether the latest estimate was above MaxMemory. While it is, the next one
// comes soon, and fails its Call unless the scripts have let go of enough.
func (s *State) OverMemory() bool { return s.over }

// expect allows for a value that may have been allocated unseen.
func (s *State) expect(v glua.LValue) {
	switch v := v.(type) {
	case *glua.LTable:
		s.grown += guessedSize
	case glua.LString:
		s.grown += min(len(v), guessedSize)
	}
}

func (s *State) grow(bytes int) {
	s.grown += bytes
	if s.grown > s.slack && s.calls > 0 {
		s.checkMemory()
	}
}

func (s *State) checkMemory() {
	size, work := s.measure()
	s.grown, s.over = 0, size > MaxMemory
	s.slack = max(MaxMemory-size, MaxMemory/4)
	if s.measured { // one walk a Grant is not the script's doing
		s.Debit(work)
	}
	s.measured = true
	if s.over {
		s.slack = MaxMemory / 256
		s.halt(fmt.Sprintf("over the memory limit of %d MiB: look for a table that only ever grows", MaxMemory>>20))
	}
	s.spend(0)
}

// Memory estimates how many bytes the State holds. It takes time in proportion.
func (s *State) Memory() int {
	size, _ := s.measure()
	return size
}

// measure also says how many units that took.
func (s *State) measure() (size, work int) {
	w := walk{literals: s.literals}
	for _, t := range s.ownTables() {
		w.visit(t)
	}
	for _, v := range s.thread.Registers.Values[:s.thread.Registers.Top] {
		w.visit(v)
	}
	for _, roots := range s.roots {
		roots(w.visit)
	}
	for len(w.pending) > 0 {
		last := len(w.pending) - 1
		v := w.pending[last]
		w.pending = w.pending[:last]
		w.open(v)
	}
	return w.size, w.work
}

// walk keeps its own stack, since a chain of tables can be very long.
type walk struct {
	size, work int
	marks      vm.Marks
	literals   map[*string]bool
	pending    []glua.LValue
}

func first(mark *uint32) bool {
	*mark++
	return *mark == 1
}

func (w *walk) visit(v glua.LValue) {
	switch x := v.(type) {
	case glua.LNumber:
		w.size += numberSize
	case glua.LString:
		w.size += stringSize
		if len(x) < sharedLength || first(vm.MarkOf(&w.marks, vm.Box(v))) && !w.literals[vm.Box(v)] {
			w.size += len(x)
		}
	case *glua.LTable:
		if x != nil && first(vm.MarkOf(&w.marks, x)) {
			w.pending = append(w.pending, v)
		}
	case *glua.LFunction:
		if x != nil && first(vm.MarkOf(&w.marks, x)) {
			w.pending = append(w.pending, v)
		}
	case *glua.LUserData:
		w.size += closureSize
	}
}

func (w *walk) open(v glua.LValue) {
	w.work++
	switch v := v.(type) {
	case *glua.LTable:
		w.table(v)
	case *glua.LFunction:
		w.size += closureSize + 8*len(v.Upvalues)
		w.work += len(v.Upvalues) / 4
		for _, upvalue := range v.Upvalues {
			if upvalue != nil && first(vm.MarkOf(&w.marks, upvalue)) {
				w.size += upvalueSize
				w.visit(upvalue.Value())
			}
		}
	}
}

func (w *walk) table(t *glua.LTable) {
	in := vm.Inside(t)
	if cap(in.List) > 2*len(in.List)+spareSlots { // room that is not counted must not be kept
		in.List = append(make([]glua.LValue, 0, len(in.List)), in.List...)
	}
	w.size += tableSize + slotSize*len(in.List)
	w.work += len(in.List)/slotsPerUnit + len(in.Keys)/2
	if keys := len(in.Keys); keys > smallHash {
		w.size += keys * keySize
	} else if keys > 0 {
		w.size += hashSize + keys*smallKeySize
	}
	w.visit(in.Metatable)
	for _, v := range in.List {
		w.visit(v)
	}
	for _, key := range in.Keys {
		// Short names are mostly constants. Long ones count in each table, since each has to hash them.
		if text, ok := key.(glua.LString); !ok {
			w.visit(key)
		} else if len(text) >= smallKeySize {
			w.size += stringSize + len(text)
		}
	}
	for _, v := range in.Strings {
		w.visit(v)
	}
	for _, v := range in.Others {
		w.visit(v)
	}
}
