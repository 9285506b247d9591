// Package codegen turns a syntax tree into bytecode for gopher-lua's virtual machine.
//
// It stands in for the library's compiler, which gets ordinary code wrong (a, b = b, a; table
// constructors; closures in loops that break) and takes quadratic time on large files.
//
// Locals fill the lowest registers, and temporaries go above them. The machine discards every
// register above the results of a call or of "...", so those always go in the highest ones.
package codegen

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/syntax"
	"duskward/internal/lua/vm"
)

const (
	maxLocals    = 200
	maxRegisters = 250
	maxUpvalues  = 60
	maxWaiting   = 100  // labels that gotos have named but not reached
	maxChain     = 1000 // operators or suffixes in a row, which the parser reads without nesting
)

// function is one function being compiled.
type function struct {
	info      *vm.Info
	main      *syntax.Function
	aliases   aliases
	source    *syntax.Function
	proto     *glua.FunctionProto
	constants []glua.LValue
	indexes   map[any]int     // of constants, by string or by a number's bits
	locals    []*syntax.Local // by register
	upvalues  []*syntax.Local
	free      int // the lowest unused register
	block     *block
	line      int // of the current statement
	depth     int
}

// Generate compiles a file. The result is never written to, so states can share it.
func Generate(file string, main *syntax.Function) (script *vm.Script, err *syntax.Error) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if err, ok = r.(*syntax.Error); !ok {
				panic(r)
			}
		}
	}()
	script = &vm.Script{File: file}
	compile(script, aliases{}, main, main, 0)
	return script, nil
}

// ShortName is what scripts see of a file in error messages. Its folder may differ from one machine to another.
func ShortName(file string) string { return file[strings.LastIndexAny(file, `/\`)+1:] }

func compile(script *vm.Script, known aliases, main, source *syntax.Function, depth int) *function {
	f := &function{main: main, aliases: known, source: source, indexes: map[any]int{}, line: source.Line, depth: depth}
	f.proto = &glua.FunctionProto{
		SourceName:      ShortName(script.File),
		LineDefined:     source.Line,
		LastLineDefined: source.EndLine,
		NumParameters:   uint8(len(source.Params)),
	}
	f.info = &vm.Info{Script: script, Number: len(script.Functions), Name: source.Name, Origins: map[vm.Operand]vm.Origin{}}
	script.Functions = append(script.Functions, f.proto)
	if source.Vararg {
		f.proto.IsVarArg = glua.VarArgIsVarArg
	}
	f.enter()
	f.reserve(len(source.Params))
	f.activate(source.Params...)
	f.statements(source.Body, true)
	f.leave()
	f.emit(source.EndLine, glua.OP_RETURN, 0, 1, 0)
	f.proto.NumUpvalues = uint8(len(f.upvalues))
	f.info.TopLevel = make([]string, len(f.upvalues))
	for i, local := range f.upvalues {
		if local.Owner == main {
			f.info.TopLevel[i] = local.Name
		}
	}
	vm.SetConstants(f.proto, append(f.constants, &glua.LUserData{Value: f.info}))
	script.Layout = crc32.Update(script.Layout, crc32.IEEETable, f.layout(f.info.Number))
	return f
}

// layout says which function of the source has the given number, and what its upvalues are.
func (f *function) layout(number int) []byte {
	text := fmt.Appendln(nil, number, f.source.Line, f.source.EndLine, len(f.source.Params), len(f.source.Body))
	for _, local := range f.upvalues {
		text = fmt.Appendln(text, local.Name)
	}
	return text
}

func fail(line int, format string, args ...any) {
	panic(&syntax.Error{Line: line, Message: fmt.Sprintf(format, args...)})
}

// here is the address of the next instruction.
func (f *function) here() int { return len(f.proto.Code) }

func (f *function) word(line int, i vm.Instruction) int {
	f.proto.Code = append(f.proto.Code, uint32(i))
	f.proto.DbgSourcePositions = append(f.proto.DbgSourcePositions, line)
	return f.here() - 1
}

func (f *function) emit(line, op, a, b, c int) int { return f.emitWide(line, op, a, c<<9|b) }

func (f *function) emitWide(line, op, a, bx int) int {
	if bx > vm.MaxBx {
		fail(line, "this function has too many constants or inner functions: split it up")
	}
	if vm.Hosted(op) {
		f.word(line, vm.ABC(glua.OP_NOP, 0, 0, 0))
	}
	return f.word(line, vm.ABx(op, a, bx))
}

// reserve takes count registers and returns the first.
func (f *function) reserve(count int) int {
	f.free += count
	if f.free > maxRegisters {
		fail(f.line, "this statement needs more than %d values at once: split it up, or use a table", maxRegisters)
	}
	// One spare, because a tail call loses the last register.
	f.proto.NumUsedRegisters = max(f.proto.NumUsedRegisters, uint8(f.free+1))
	return f.free - count
}

// activate makes locals of the registers just above the present ones.
func (f *function) activate(locals ...*syntax.Local) {
	f.locals = append(f.locals, locals...)
	if len(f.locals) > maxLocals {
		fail(f.line, "more than %d local variables in one function: keep some in a table", maxLocals)
	}
}

// register finds e's register, if it is a local of this function.
func (f *function) register(e *syntax.Expr) (int, bool) {
	if e.Kind != syntax.Variable || e.Local.Owner != f.source {
		return 0, false
	}
	return slices.Index(f.locals, e.Local), true
}

func (f *function) upvalue(local *syntax.Local) int {
	if i := slices.Index(f.upvalues, local); i >= 0 {
		return i
	}
	if len(f.upvalues) == maxUpvalues {
		fail(f.line, "this function uses more than %d outer locals: keep some in a table", maxUpvalues)
	}
	f.upvalues = append(f.upvalues, local)
	return len(f.upvalues) - 1
}

func (f *function) intern(key any, value glua.LValue) int {
	i, ok := f.indexes[key]
	if !ok {
		i = len(f.constants)
		f.indexes[key] = i
		f.constants = append(f.constants, value)
	}
	return i
}

func (f *function) text(s string) int { return f.intern(s, glua.LString(s)) }

// constant finds e's index among the constants, if it is a literal.
func (f *function) constant(e *syntax.Expr) (int, bool) {
	switch e.Kind {
	case syntax.Nil:
		return f.intern(nil, glua.LNil), true
	case syntax.True:
		return f.intern(true, glua.LTrue), true
	case syntax.False:
		return f.intern(false, glua.LFalse), true
	case syntax.Number:
		return f.intern(math.Float64bits(e.Value), glua.LNumber(e.Value)), true
	case syntax.String:
		return f.text(e.Text), true
	}
	return 0, false
}

// note records that the instruction at pc finds e in a register.
func (f *function) note(pc, register int, e *syntax.Expr) {
	f.noteLeftOut(pc, register, e)
	origin := vm.Origin{Name: e.Text}
	switch _, own := f.register(e); {
	case own:
		origin.Kind = "local"
	case e.Kind == syntax.Variable:
		origin.Kind = "upvalue"
	case e.Kind == syntax.Global:
		origin.Kind = "global"
	case e.Kind == syntax.Index && isName(e.Right):
		origin = vm.Origin{Kind: "field", Name: e.Right.Text}
	case e.Kind == syntax.Index:
		origin = vm.Origin{Kind: "field", Name: "?"}
	default:
		return
	}
	f.info.Origins[vm.Operand{Pc: int32(pc), Register: int32(register)}] = origin
}

// isName reports whether key is a string short enough to look up at a fixed cost.
func isName(key *syntax.Expr) bool { return key.Kind == syntax.String && len(key.Text) <= 255 }

// christen gives value its name, if it is a function that is written in place.
func christen(value *syntax.Expr, name string) {
	if value.Kind == syntax.Closure {
		value.Func.Name = fmt.Sprintf("%.100s", name)
	}
}

// spelling returns the last two names of a target, as in "M.spawn", or "".
func spelling(target *syntax.Expr) string {
	switch {
	case target.Kind != syntax.Index:
		return target.Text
	case !isName(target.Right):
		return ""
	case target.Left.Kind == syntax.Variable || target.Left.Kind == syntax.Global:
		return target.Left.Text + "." + target.Right.Text
	}
	return target.Right.Text
}
