package lua

import (
	"fmt"
	"math"

	glua "github.com/yuin/gopher-lua"
)

// Costs in units. One is an instruction, and the others are set to take about as long each.
const (
	callCost    = 2 // of a library function or a callback
	tableCost   = 10
	hashCost    = 8  // a table's first key that is not a list index
	keyCost     = 10 // each such key
	closureCost = 10
	stringCost  = 3
	numeralCost = 6 // writing or reading a number
	errorCost   = 100
	frameCost   = 4 // for each call that an error ends, after the first few

	freeFrames = 8
	freeHops   = 3 // from a table to its __index

	bytesPerUnit   = 128 // copied or hashed
	scannedPerUnit = 16  // bytes looked at one by one
	holesPerUnit   = 3   // made by setting an index past the end of a list
	slotsPerUnit   = 8   // list items or arguments moved
	valuesPerUnit  = 32  // registers cleared, or results handed on
)

type budget struct {
	left, granted int
	checkAt       int    // spend looks further once left is below this: 0, until the Calls are halted
	halted        *Error // the overrun that is ending the Calls in progress
}

// Grant sets the work that all Calls may do until the next Grant.
func (s *State) Grant(units int) {
	s.allow(units)
	s.measured = false
}

func (s *State) allow(units int) { s.budget = budget{left: max(units, 0), granted: max(units, 0)} }

// Left is what remains of the last Grant.
func (s *State) Left() int { return max(s.left, 0) }

// Debit is Charge for work done round a Call. It never raises an error: the next unit of work does.
func (s *State) Debit(units int) { s.left -= max(units, 0) }

// Borrow makes its Calls on another's units, and returns how many they used. The State's own Grant
// stands as it was.
func (s *State) Borrow(units int, calls func()) (used int) {
	own := s.budget
	s.allow(units)
	calls()
	used, s.budget = units-s.left, own
	return used
}

// Charge counts work done by a Go function, and raises the overrun error once the Grant is
// spent. It also stands for what the function allocated, so charge more for larger results.
func (s *State) Charge(_ *glua.LState, units int) {
	units = min(max(units, 0), math.MaxInt/(4*bytesPerCharge))
	s.spend(units)
	s.grow(units * bytesPerCharge)
}

func (s *State) spend(units int) {
	s.left -= units
	if s.left < s.checkAt {
		s.check()
	}
}

func (s *State) check() {
	if s.calls == 0 { // there is nothing to stop
		return
	}
	s.stopIfHalted()
	s.halt(fmt.Sprintf("over the work limit of %d units: look for an endless loop, or spread the work over several ticks", s.granted))
}

// halt ends every Call in progress. Whoever catches it, the next unit of work raises it again.
func (s *State) halt(message string) {
	if s.halted == nil {
		file, line := s.Where(s.l)
		s.halted = &Error{File: file, Line: line, Message: message, Calls: s.passedOn.From(s.Chain()), Overrun: true}
	}
	s.checkAt = math.MaxInt
	s.stopIfHalted()
}

func (s *State) stopIfHalted() {
	if s.halted != nil {
		throw(glua.LString(s.halted.Message))
	}
}
