// Package vm reaches the parts of gopher-lua that it keeps private: a table's storage, and a
// thread's registers and frames. Without them neither memory nor hidden work could be counted.
//
// The structs here repeat the library's layout. A test compares them field by field, so that
// an upgrade which moves one fails there. No other package of the sandbox uses unsafe.
package vm

import (
	"reflect"
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

// Table is the inside of a glua.LTable.
type Table struct {
	Metatable glua.LValue
	List      []glua.LValue // keys 1, 2, 3... below glua.MaxArrayIndex; holes are LNil
	Others    map[glua.LValue]glua.LValue
	Strings   map[string]glua.LValue
	Keys      []glua.LValue       // of both maps, oldest first; deleted keys stay
	Places    map[glua.LValue]int // each key's index in Keys
}

// Inside gives access to t's storage.
func Inside(t *glua.LTable) *Table { return (*Table)(unsafe.Pointer(t)) }

// Frame is a call in progress.
type Frame struct {
	_      int
	Fn     *glua.LFunction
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
	Values []glua.LValue
	Top    int
}

// Thread is the start of a glua.LState.
type Thread struct {
	_, _, _, _ unsafe.Pointer
	_          bool
	_          glua.Options
	_          int32
	Registers  *Registers
	_          any
	_          unsafe.Pointer
	Frame      *Frame
}

// CallStack is a thread's stack of frames.
type CallStack interface {
	Sp() int
	SetSp(depth int)
}

// Open gives access to l's inside.
func Open(l *glua.LState) (*Thread, CallStack) {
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
	return Mark{t.Frame, stack.Sp(), t.Registers.Top - values}
}

// Unwind drops the frames and values above m. Unlike the library's PCall, it leaves the
// locals of the surviving frames attached to their closures.
func (t *Thread) Unwind(stack CallStack, captures *Captures, m Mark) {
	captures.Close(m.top)
	if stack.Sp() > m.depth { // SetSp miscounts when there is nothing to drop
		stack.SetSp(m.depth)
	}
	t.Frame = m.frame
	t.Registers.Drop(m.top)
}

// Limit takes back the extra slot that the library adds to a full stack, to raise an error in.
func (r *Registers) Limit(size int) {
	if len(r.Values) > size && r.Top <= size {
		r.Values = r.Values[:size:size]
	}
}

// Drop removes the values from index top upwards.
func (r *Registers) Drop(top int) {
	if top < r.Top {
		clear(r.Values[top:r.Top])
	}
	r.Top = top
}

var namesField, _ = reflect.TypeFor[glua.FunctionProto]().FieldByName("stringConstants")

// SetConstants sets p's constants, and the private copy of the strings among them.
func SetConstants(p *glua.FunctionProto, constants []glua.LValue) {
	names := make([]string, len(constants))
	for i, constant := range constants {
		if name, ok := constant.(glua.LString); ok {
			names[i] = string(name)
		}
	}
	p.Constants = constants
	*(*[]string)(unsafe.Add(unsafe.Pointer(p), namesField.Offset)) = names
}
