package vm

import glua "github.com/yuin/gopher-lua"

// Script is a compiled file.
type Script struct {
	File      string
	Sum       string                // of the source
	Functions []*glua.FunctionProto // in the order they were compiled, from the top level on
	// Layout is a hash of how the functions and their upvalues are numbered, which snapshots rely on.
	Layout uint32
}

// Info is what we know of a function beyond the library. Its last constant is a userdata with one.
type Info struct {
	Script *Script
	Number int // among the script's functions
	// Name is what it was assigned to where it is written, if anything.
	Name string
	// TopLevel has the name of each upvalue that is a local of the file's top level, and "" for the others.
	TopLevel []string
	// Origins holds the origin of named operands, for error messages.
	Origins map[Operand]Origin
	// LeftOut names what an operand stands for, if that is something which this Lua lacks.
	LeftOut map[Operand]string
}

// InfoOf finds p's Info.
func InfoOf(p *glua.FunctionProto) *Info {
	return p.Constants[len(p.Constants)-1].(*glua.LUserData).Value.(*Info)
}
