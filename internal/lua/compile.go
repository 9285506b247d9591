package lua

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/codegen"
	"duskward/internal/lua/syntax"
	"duskward/internal/lua/vm"
)

// Chunk is a compiled script. It never changes, so any number of States can share it.
type Chunk struct {
	script   *vm.Script
	literals []glua.LValue // its long strings
}

// lineEnds is how the lexer reads them, in strings too.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n")

// Compile compiles UTF-8 source that has no byte order mark. Any error is an *Error.
// It is safe for concurrent use.
func Compile(file, source string) (*Chunk, error) {
	if len(source) > MaxSource {
		message := fmt.Sprintf("a Lua file may be at most %d MiB: split it up with require", MaxSource>>20)
		return nil, &Error{File: file, Line: 1, Message: message}
	}
	c := &Chunk{}
	tree, err := syntax.Parse(source)
	if err == nil {
		c.script, err = codegen.Generate(file, tree)
	}
	if err != nil {
		return nil, &Error{File: file, Line: err.Line, Column: err.Column, Message: err.Message}
	}
	sum := sha256.Sum256([]byte(lineEnds.Replace(source)))
	c.script.Sum = hex.EncodeToString(sum[:16])
	for _, function := range c.script.Functions {
		for _, constant := range function.Constants {
			if text, ok := constant.(glua.LString); ok && len(text) >= sharedLength {
				c.literals = append(c.literals, constant)
			}
		}
	}
	return c, nil
}

// Sum is a hash of the source, the same whatever the file's name or line endings.
func (c *Chunk) Sum() string { return c.script.Sum }

// Load returns the function that runs c's top level in this State.
func (s *State) Load(c *Chunk) *glua.LFunction {
	s.meet(c)
	return s.l.NewFunctionFromProto(c.script.Functions[0])
}

// Chunks returns all that the State has loaded, in the order that Resume asks for.
func (s *State) Chunks() []*Chunk { return slices.Clip(s.chunks) }

// meet notes what the State must know of a chunk whose functions it may hold.
func (s *State) meet(c *Chunk) {
	if !slices.Contains(s.chunks, c) {
		s.chunks = append(s.chunks, c)
	}
	if name := c.script.Functions[0].SourceName; !slices.Contains(s.names, name) {
		s.names = append(s.names, name)
	}
	if !slices.Contains(s.files[c.Sum()], c.script.File) {
		s.files[c.Sum()] = append(s.files[c.Sum()], c.script.File)
	}
	if len(c.literals) > 0 && !s.literals[vm.Box(c.literals[0])] {
		for _, literal := range c.literals {
			s.literals[vm.Box(literal)] = true
		}
	}
}
