package lua

import (
	"iter"

	glua "github.com/yuin/gopher-lua"
)

// Pairs yields a table's keys and values as pairs does, and at its cost. It is for a Go function that Lua has called.
func (s *State) Pairs(t *glua.LTable) iter.Seq2[glua.LValue, glua.LValue] {
	return func(yield func(key, value glua.LValue) bool) {
		for key, value := s.following(t, glua.LNil); key != glua.LNil && yield(key, value); {
			key, value = s.following(t, key)
		}
	}
}
