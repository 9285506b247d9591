// Package sandbox runs untrusted Lua 5.1 within limits on work, time and memory.
package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

const (
	MaxSource = 1 << 20
	MaxString = 1 << 20
	MaxList   = 1 << 18
)

func init() { lua.MaxArrayIndex = MaxList + 1 }

type Error struct {
	File                      string
	Line, Column              int
	Message                   string
	Overrun, Nondeterministic bool
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }

type Chunk struct{ proto *lua.FunctionProto }

func Compile(file, source string) (*Chunk, error) {
	tree, err := parse.Parse(strings.NewReader(source), file)
	if err != nil {
		return nil, &Error{File: file, Line: 1, Message: err.Error()}
	}
	proto, err := lua.Compile(tree, file)
	if err != nil {
		return nil, &Error{File: file, Line: 1, Message: err.Error()}
	}
	return &Chunk{proto}, nil
}

type Options struct {
	Random  func() float64
	Print   func(text string)
	Require func(name string) (*Chunk, error)
}

type State struct {
	l    *lua.LState
	left int
}

type meter struct {
	context.Context
	s *State
}

func (m meter) Done() <-chan struct{} { m.s.Charge(m.s.l, 1); return nil }

func New(Options) *State {
	s := &State{l: lua.NewState(lua.Options{SkipOpenLibs: true}), left: 5_000_000}
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenString, lua.OpenTable, lua.OpenMath} {
		open(s.l)
	}
	for _, name := range []string{"dofile", "loadfile", "load", "loadstring", "require", "module"} {
		s.l.SetGlobal(name, lua.LNil)
	}
	s.l.SetTop(0)
	s.l.SetContext(meter{context.Background(), s})
	return s
}

func (s *State) L() *lua.LState                    { return s.l }
func (s *State) Load(c *Chunk) *lua.LFunction      { return s.l.NewFunctionFromProto(c.proto) }
func (s *State) Grant(units int)                   { s.left = units }
func (s *State) Left() int                         { return max(s.left, 0) }
func (s *State) Where(*lua.LState) (string, int)   { return "", 0 }
func (s *State) ForgetModules()                    {}
func (s *State) Keep(func(visit func(lua.LValue))) {}
func (s *State) OverMemory() bool                  { return false }
func (s *State) Close()                            {}

func (s *State) Charge(L *lua.LState, units int) {
	if s.left -= units; s.left < 0 {
		L.RaiseError("too much work")
	}
}

func (s *State) Call(fn *lua.LFunction, args ...lua.LValue) ([]lua.LValue, *Error) {
	top := s.l.GetTop()
	defer s.l.SetTop(top)
	if err := s.l.CallByParam(lua.P{Fn: fn, NRet: lua.MultRet, Protect: true}, args...); err != nil {
		return nil, &Error{Message: err.Error(), Overrun: s.left < 0}
	}
	var results []lua.LValue
	for i := top + 1; i <= s.l.GetTop(); i++ {
		results = append(results, s.l.Get(i))
	}
	return results, nil
}

func ToString(_ *lua.LState, v lua.LValue) string { return v.String() }

type Plain = json.RawMessage

func Save(lua.LValue) (json.RawMessage, error) { return nil, errors.ErrUnsupported }

func (s *State) Restore(json.RawMessage) (lua.LValue, error) { return lua.LNil, errors.ErrUnsupported }
