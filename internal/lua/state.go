// Package lua runs untrusted Lua 5.1 within limits on work and memory.
//
// Scripts reach nothing but an allow-listed standard library and what the caller adds. The same
// scripts and inputs give the same results and overrun at the same place, on any machine: no clock
// is read. A State belongs to one goroutine at a time.
//
// Values and the virtual machine are gopher-lua's. The compiler (syntax, codegen) and the
// library are ours, because its own give results unlike Lua's and do unbounded work. The
// machine calls step before each instruction, and all counting starts from there.
//
// Two things of the library must stay unused. Its memory limit, SetMx, watches the whole process and
// calls os.Exit. Its coroutines run on states of their own, where nothing would be counted.
package lua

import (
	"context"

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

	firstGrant = 5_000_000
	maxFrames  = 2000
	maxStack   = 1 << 16 // values, in all frames together
	maxResults = 8000    // of unpack and string.byte, as in Lua
)

func init() { glua.MaxArrayIndex = MaxList + 1 }

// Options connects a State to its surroundings. Any field may be left out.
type Options struct {
	Random func() float64 // in [0, 1); backs math.random
	Print  func(text string)
	// Resolve spells a name for require in full, so that one module is run once however it is named.
	Resolve func(name string) string
	Require func(name string) (*Chunk, error)
}

// State is one Lua world, with its own globals and limits.
type State struct {
	budget
	memory
	l        *glua.LState
	thread   *vm.Thread
	stack    vm.CallStack
	captures vm.Captures
	options  Options

	calls    int // in progress
	replaces int // calls of gsub in progress
	results  []glua.LValue
	remark   remark
	entry    entry
	passedOn *Chain
	journal  *journal // while in Isolate

	yieldedAt int // the depth of calls at which spareHostStack last did

	names []string            // of the chunks met, to recognise their positions in messages
	files map[string][]string // the same, by Sum
	// chunks are those that it has met, in that order.
	chunks []*Chunk

	natives      map[string]*glua.LFunction
	nativeNames  map[*glua.LFunction]string
	snapshotSize int // of the last one, as a guess at the next

	modules    *glua.LTable
	stringMeta *glua.LTable
	// stringMetaSeen is set once a script could have changed stringMeta. Until then step can skip arithmetic.
	stringMetaSeen bool
	next, inext    *glua.LFunction
	matches        *glua.LFunction // what each iterator of gmatch is a copy of
	patterns       map[string]*pattern.Pattern
}

// New makes a State, with a first Grant of 5,000,000 units.
func New(options Options) *State {
	s := &State{options: options, memory: memory{slack: MaxMemory, literals: map[*string]bool{}}}
	s.files, s.natives, s.nativeNames = map[string][]string{}, map[string]*glua.LFunction{}, map[*glua.LFunction]string{}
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
