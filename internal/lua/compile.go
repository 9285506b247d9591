package lua

import (
	"fmt"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/codegen"
	"duskward/internal/lua/syntax"
)

// Chunk is a compiled script. It never changes, so any number of States can share it.
type Chunk struct{ proto *glua.FunctionProto }

// Compile compiles UTF-8 source that has no byte order mark. Any error is an *Error.
// It is safe for concurrent use.
func Compile(file, source string) (*Chunk, error) {
	if len(source) > MaxSource {
		message := fmt.Sprintf("a Lua file may be at most %d MiB: split it up with require", MaxSource>>20)
		return nil, &Error{File: file, Line: 1, Message: message}
	}
	chunk := &Chunk{}
	tree, err := syntax.Parse(source)
	if err == nil {
		chunk.proto, err = codegen.Generate(file, tree)
	}
	if err != nil {
		return nil, &Error{File: file, Line: err.Line, Column: err.Column, Message: err.Message}
	}
	return chunk, nil
}

// Load returns the function that runs c's top level in this State.
func (s *State) Load(c *Chunk) *glua.LFunction {
	if file := c.proto.SourceName; !slices.Contains(s.files, file) {
		s.files = append(s.files, file)
	}
	return s.l.NewFunctionFromProto(c.proto)
}
