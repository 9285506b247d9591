package lua

import (
	"fmt"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// A long Chain keeps this many of its innermost and outermost calls.
const innerCalls, outerCalls = 10, 5

// Chain is the calls that were in progress at one moment, the innermost first.
type Chain struct {
	inner, outer []link
	omitted      int // between the two
}

type link struct {
	function *glua.FunctionProto
	// line is 0 for a function that has ended in a tail call, of which Lua keeps no trace.
	line int
}

func (c *Chain) add(l link) {
	if len(c.inner) < innerCalls {
		c.inner = append(c.inner, l)
		return
	}
	if len(c.outer) == outerCalls {
		c.outer = slices.Delete(c.outer, 0, 1)
		c.omitted++
	}
	c.outer = append(c.outer, l)
}

// From returns c followed by the calls that led to it. Either may be nil.
func (c *Chain) From(callers *Chain) *Chain {
	joined := &Chain{}
	for _, part := range []*Chain{c, callers} {
		if part != nil {
			joined.omitted += part.omitted
			for _, l := range slices.Concat(part.inner, part.outer) {
				joined.add(l)
			}
		}
	}
	return joined
}

// String gives a line for each call, or "" if there is only one, which an error's own place has said.
func (c *Chain) String() string {
	if c == nil || len(c.inner) < 2 {
		return ""
	}
	var lines []string
	for i, l := range slices.Concat(c.inner, c.outer) {
		if i == innerCalls && c.omitted > 0 {
			lines = append(lines, fmt.Sprintf("... %d more", c.omitted))
		}
		lines = append(lines, l.String())
	}
	return strings.Join(lines, "\n")
}

func (l link) String() string {
	info := vm.InfoOf(l.function)
	name := info.Name
	if info.Number == 0 {
		name = "the top level"
	} else if name == "" {
		name = fmt.Sprintf("the function of line %d", l.function.LineDefined)
	}
	if l.line == 0 {
		return fmt.Sprintf("at %s:%d, in %s, by a tail call", info.Script.File, max(l.function.LineDefined, 1), name)
	}
	return fmt.Sprintf("at %s:%d, in %s", info.Script.File, l.line, name)
}

// entry is where the innermost Call began.
type entry struct {
	function *glua.LFunction
	caller   *vm.Frame
}

// Chain returns the calls in progress within the innermost Call.
func (s *State) Chain() *Chain {
	c := &Chain{}
	for f := s.thread.Frame; f != nil && f != s.entry.caller; f = f.Parent {
		if !f.Fn.IsG {
			c.add(link{f.Fn.Proto, f.Line()})
		}
		if first := s.entry.function; f.Parent == s.entry.caller && f.Tails > 0 && f.Fn != first && !first.IsG {
			c.add(link{function: first.Proto})
		}
	}
	return c
}

// PassOn says that the error which the running Go function is about to raise began in these calls of another State.
func (s *State) PassOn(calls *Chain) { s.passedOn = calls }
