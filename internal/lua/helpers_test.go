package lua

import (
	"strings"
	"testing"

	glua "github.com/yuin/gopher-lua"
)

const testFile = "Mods/my mod/a:1: é.lua"

func newState(t testing.TB) *State {
	s := New(Options{})
	t.Cleanup(s.Close)
	return s
}

func load(t testing.TB, s *State, file, source string) *glua.LFunction {
	t.Helper()
	chunk, err := Compile(file, source)
	if err != nil {
		t.Fatal(err)
	}
	return s.Load(chunk)
}

// run returns the first result of a script that must succeed.
func run(t testing.TB, s *State, source string, args ...glua.LValue) glua.LValue {
	t.Helper()
	results, err := s.Call(load(t, s, testFile, source), args...)
	if err != nil {
		t.Fatalf("%v %s", err, err.Panic)
	}
	return append(results, glua.LNil)[0]
}

// mustFail runs a script that must fail on the given line, with a message that has the given part.
func mustFail(t testing.TB, s *State, source string, line int, part string) Error {
	t.Helper()
	_, err := s.Call(load(t, s, testFile, source))
	if err == nil {
		t.Fatalf("no error from %.200s", source)
		return Error{}
	}
	if err.File != testFile || err.Line != line || !strings.Contains(err.Message, part) {
		t.Fatalf("got %v, want line %d and %q %s", err, line, part, err.Panic)
	}
	return *err
}
