// Package vm reaches the parts of gopher-lua that it keeps private: a table's storage, and a
// thread's registers and frames. Without them neither memory nor hidden work could be counted.
//
// The structs here repeat the library's layout. A test compares them field by field, so that
// an upgrade which moves one fails there. No other package of the sandbox uses unsafe.
package vm

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Table is the inside of a lua.LTable.
type Table struct {
	Metatable lua.LValue
	List      []lua.LValue // keys 1, 2, 3... below lua.MaxArrayIndex; holes are LNil
	Others    map[lua.LValue]lua.LValue
	Strings   map[string]lua.LValue
	Keys      []lua.LValue       // of both maps, oldest first; deleted keys stay
	Places    map[lua.LValue]int // each key's index in Keys
}

// Inside gives access to t's storage.
func Inside(t *lua.LTable) *Table { return (*Table)(unsafe.Pointer(t)) }

// Frame is a call in progress.
type Frame struct {
	_      int
	Fn     *lua.LFunction
	Parent *Frame
	Pc     int // of the next instruction
	_      int
	Base   int // of register 0
	_      int
	NArgs  int
	_      int
	Tails  int // how many tail calls have reused this frame
}

// Registers is the start of a thread's value stack. Slots may hold Go's nil.
type Registers struct {
	Values []lua.LValue
	Top    int
}

type upvalue struct {
	next  *upvalue
	_     unsafe.Pointer
	index int
	_     lua.LValue
	_     bool
}

// Thread is the start of a lua.LState.
type Thread struct {
	_, _, _, _   unsafe.Pointer
	_            bool
	_            lua.Options
	_            int32
	Registers    *Registers
	_            any
	_            unsafe.Pointer
	Frame        *Frame
	_            bool
	open         *upvalue // by rising index
	keepUpvalues bool     // otherwise any error closes those of every frame
}

// CallStack is a thread's stack of frames.
type CallStack interface {
	Sp() int
	SetSp(depth int)
}

// Open gives access to l's inside.
func Open(l *lua.LState) (*Thread, CallStack) {
	field := reflect.ValueOf(l).Elem().FieldByName("stack")
	stack := reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem().Interface()
	return (*Thread)(unsafe.Pointer(l)), stack.(CallStack)
}

// Mark is a point that a thread can go back to after an error.
type Mark struct {
	frame      *Frame
	depth, top int
}

// Mark records the thread as it is, less its top values: a function and its arguments.
func (t *Thread) Mark(stack CallStack, values int) Mark {
	t.keepUpvalues = true
	return Mark{t.Frame, stack.Sp(), t.Registers.Top - values}
}

// Unwind drops the frames and values above m. Unlike the library's PCall, it leaves the
// locals of the surviving frames attached to their closures.
func (t *Thread) Unwind(stack CallStack, m Mark) {
	link := &t.open
	for *link != nil && (*link).index < m.top {
		link = &(*link).next
	}
	for u := *link; u != nil; u = u.next {
		(*lua.Upvalue)(unsafe.Pointer(u)).Close()
	}
	*link = nil
	if stack.Sp() > m.depth { // SetSp miscounts when there is nothing to drop
		stack.SetSp(m.depth)
	}
	t.Frame = m.frame
	t.Registers.Drop(m.top)
}

// Drop removes the values from index top upwards.
func (r *Registers) Drop(top int) {
	if top < r.Top {
		clear(r.Values[top:r.Top])
	}
	r.Top = top
}

var namesField, _ = reflect.TypeFor[lua.FunctionProto]().FieldByName("stringConstants")

// SetConstants sets p's constants, and the private copy of the strings among them.
func SetConstants(p *lua.FunctionProto, constants []lua.LValue) {
	names := make([]string, len(constants))
	for i, constant := range constants {
		if name, ok := constant.(lua.LString); ok {
			names[i] = string(name)
		}
	}
	p.Constants = constants
	*(*[]string)(unsafe.Add(unsafe.Pointer(p), namesField.Offset)) = names
}
