package lua

import (
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// Call runs fn and catches whatever goes wrong, after which the State is as usable as before.
// The results are valid until the next Call. A Go function that Lua called may Call again.
func (s *State) Call(fn *glua.LFunction, args ...glua.LValue) ([]glua.LValue, *Error) {
	if err := s.refuse(fn, len(args)); err != nil {
		return nil, err
	}
	registers := s.thread.Registers
	base := registers.Top
	s.l.Push(fn)
	for _, arg := range args {
		s.expect(arg)
		s.l.Push(orNil(arg))
	}
	if s.calls == 0 {
		s.halted, s.checkAt, s.remark = nil, 0, remark{}
	}
	outer := s.entry
	s.calls, s.entry = s.calls+1, entry{fn, s.thread.Frame}
	failed := s.protect(len(args), true)
	s.calls, s.entry = s.calls-1, outer
	s.results = append(s.results[:0], registers.Values[base:registers.Top]...)
	registers.Drop(base)
	switch {
	case s.halted != nil:
		err := *s.halted
		return nil, locate(&err, fn)
	case failed != nil:
		err := s.report(failed)
		s.Debit(failed.cost() + len(err.Message))
		return nil, locate(err, fn)
	}
	return s.results, nil
}

// refuse says why a Call cannot start, if it cannot.
func (s *State) refuse(fn *glua.LFunction, args int) *Error {
	var message string
	switch {
	case s.l.IsClosed():
		return locate(&Error{Message: "this script has been unloaded"}, fn)
	case fn == nil:
		message = "attempt to call a nil value"
	case s.calls >= MaxNesting:
		message = fmt.Sprintf("calls between the game and Lua are nested more than %d deep: do hooks trigger each other?", MaxNesting)
	case s.thread.Registers.Top+args >= maxStack:
		message = stackOverflow + ": " + endlessRecursion
	default:
		return nil
	}
	file, line := s.Where(s.l)
	return locate(&Error{File: file, Line: line, Message: message}, fn)
}

// locate falls back on where fn is defined, for an error outside any Lua frame.
func locate(err *Error, fn *glua.LFunction) *Error {
	if err.Line == 0 && fn != nil && !fn.IsG {
		err.File, err.Line = vm.InfoOf(fn.Proto).Script.File, fn.Proto.LineDefined
	}
	return err
}

// protect calls the function that is on the stack under its arguments, and replaces them all
// with its results, or with nothing if it fails. traced asks for the failure's calls.
func (s *State) protect(args int, traced bool) (failed *failure) {
	mark, depth := s.thread.Mark(s.stack, args+1), s.stack.Sp()
	defer func() {
		if r := recover(); r != nil {
			failed = s.caught(r)
			if traced {
				failed.calls = s.passedOn.From(s.Chain())
			}
			s.passedOn = nil
			failed.frames = s.stack.Sp() - depth
			s.thread.Unwind(s.stack, &s.captures, mark)
			s.thread.Registers.Limit(maxStack)
		}
	}()
	s.spareHostStack()
	s.l.Call(args, glua.MultRet)
	return nil
}

// Where returns the line of Lua that is running, or that called the running Go function.
func (s *State) Where(*glua.LState) (file string, line int) {
	for f := s.thread.Frame; f != nil; f = f.Parent {
		if !f.Fn.IsG {
			return vm.InfoOf(f.Fn.Proto).Script.File, f.Line()
		}
	}
	return "", 0
}

// position is the "file:line: " of f, with which Lua starts a message.
func position(f *vm.Frame) string {
	if f == nil || f.Fn.IsG {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", f.Fn.Proto.SourceName, f.Line())
}

// callOne calls a metamethod or callback, unprotected, for its first result.
func (s *State) callOne(fn glua.LValue, args ...glua.LValue) glua.LValue {
	s.spend(callCost)
	return s.firstResult(fn, args...)
}

func (s *State) firstResult(fn glua.LValue, args ...glua.LValue) glua.LValue {
	s.l.Push(fn)
	for _, arg := range args {
		s.l.Push(arg)
	}
	s.spareHostStack()
	s.l.Call(len(args), 1)
	registers := s.thread.Registers
	result := registers.Values[registers.Top-1]
	registers.Drop(registers.Top - 1)
	return result
}

func orNil(v glua.LValue) glua.LValue {
	if v == nil {
		return glua.LNil
	}
	return v
}
