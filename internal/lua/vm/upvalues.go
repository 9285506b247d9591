package vm

import (
	"slices"
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

type upvalue struct {
	_         unsafe.Pointer
	registers *Registers
	index     int
	_         glua.LValue
	_         bool
}

// Captures holds the upvalues that are still locals of a running function, by rising register.
// It stands in for the library's list, which every return reads whole and any error closes.
type Captures struct{ open []*upvalue }

func (u *upvalue) outside() *glua.Upvalue { return (*glua.Upvalue)(unsafe.Pointer(u)) }

// Capture returns the upvalue of a register.
func (c *Captures) Capture(registers *Registers, index int) *glua.Upvalue {
	at, found := slices.BinarySearchFunc(c.open, index, func(u *upvalue, index int) int { return u.index - index })
	if !found {
		c.open = slices.Insert(c.open, at, &upvalue{registers: registers, index: index})
	}
	return c.open[at].outside()
}

// Close detaches the upvalues of the registers from index upwards.
func (c *Captures) Close(index int) {
	for last := len(c.open) - 1; last >= 0 && c.open[last].index >= index; last-- {
		c.open[last].outside().Close()
		c.open[last] = nil
		c.open = c.open[:last]
	}
}
