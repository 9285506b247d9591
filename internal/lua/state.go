// Package lua runs untrusted Lua 5.1 within limits on work, time and memory.
//
// Scripts reach nothing but an allow-listed standard library and what the caller adds. The same
// scripts and inputs give the same results and overrun at the same place, unless the wall-clock
// backstop trips. A State belongs to one goroutine at a time.
//
// Values and the virtual machine are gopher-lua's. The compiler (syntax, codegen) and the
// library are ours, because its own give results unlike Lua's and do unbounded work. The
// machine calls step before each instruction, and all counting starts from there.
package lua

import (
	"cmp"
	"context"
	"time"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/pattern"
	"duskward/internal/lua/vm"
)

const (
	// MaxSource is the size of the largest script, in bytes.
	MaxSource = 1 << 20
	// MaxString is the length of the longest string.
	MaxString = 1 << 20
	// MaxList is the length of the longest list. Larger whole-number keys are hashed.
	MaxList = 1 << 18
	// MaxMemory is how many bytes a State may keep, by estimate.
	MaxMemory = 64 << 20
	// MaxNesting is how many Calls of one State may be in progress.
	MaxNesting = 64
	// Backstop is how long the Calls of one Grant may take.
	Backstop = 250 * time.Millisecond

	firstGrant = 5_000_000
	maxFrames  = 2000
	maxStack   = 1 << 16 // values, in all frames together
	maxResults = 8000    // of unpack and string.byte, as in Lua
)

func init() { glua.MaxArrayIndex = MaxList + 1 }

// Options connects a State to its surroundings. Any field may be left out.
type Options struct {
	Random  func() float64 // in [0, 1); backs math.random
	Print   func(text string)
	Require func(name string) (*Chunk, error)
	// Backstop replaces the default one. Tests lift it with a long one.
	Backstop time.Duration
}

// State is one Lua world, with its own globals and limits.
type State struct {
	budget
	memory
	l       *glua.LState
	thread  *vm.Thread
	stack   vm.CallStack
	options Options

	calls    int // in progress
	replaces int // calls of gsub in progress
	results  []glua.LValue
	remark   remark
	files    []string // those loaded, to recognise their positions in messages

	modules     *glua.LTable
	stringMeta  *glua.LTable
	next, inext *glua.LFunction
	patterns    map[string]*pattern.Pattern
}

// New makes a State, with a first Grant of 5,000,000 units.
func New(options Options) *State {
	options.Backstop = cmp.Or(options.Backstop, Backstop)
	s := &State{options: options, memory: memory{slack: MaxMemory}}
	s.l = glua.NewState(glua.Options{
		SkipOpenLibs:        true,
		MinimizeStackMemory: true,
		CallStackSize:       maxFrames,
		RegistrySize:        256,
		RegistryGrowStep:    2048,
		RegistryMaxSize:     maxStack,
	})
	s.thread, s.stack = vm.Open(s.l)
	s.l.Panic = s.raised
	s.l.SetContext(&stepper{context.Background(), s})
	s.Grant(firstGrant)
	s.ForgetModules()
	s.openLibraries()
	return s
}

// L is for making tables and functions, and setting globals. Go functions are called with the
// same one. Run Lua through Call only: the library's own PCall breaks closures.
func (s *State) L() *glua.LState { return s.l }

// Close releases the State. It must not be in a Call, and later Calls fail.
func (s *State) Close() {
	if !s.l.IsClosed() {
		s.l.Close()
	}
}
