package vm

import glua "github.com/yuin/gopher-lua"

// Instruction is one word of gopher-lua's bytecode.
type Instruction uint32

const (
	// Constant marks an operand as an index of the constants, not of the registers.
	Constant = 1 << 8
	// MaxBx is the largest wide operand.
	MaxBx = 1<<18 - 1
	// MaxJump is the longest jump, in words.
	MaxJump = MaxBx >> 1
)

// ABC makes an instruction with three operands.
func ABC(op, a, b, c int) Instruction { return ABx(op, a, c<<9|b) }

// ABx makes an instruction with one narrow and one wide operand.
func ABx(op, a, bx int) Instruction { return Instruction(op)<<26 | Instruction(a<<18|bx) }

// Op is one of glua.OP_MOVE and its like.
func (i Instruction) Op() int { return int(i >> 26) }

// A is the first operand.
func (i Instruction) A() int { return int(i>>18) & 0xff }

// B is the second operand.
func (i Instruction) B() int { return int(i) & 0x1ff }

// C is the third operand.
func (i Instruction) C() int { return int(i>>9) & 0x1ff }

// Bx is B and C as one wide operand.
func (i Instruction) Bx() int { return int(i) & MaxBx }

// Hosted reports whether the sandbox performs op itself, because the library's version is
// unbounded or unlike Lua's. Such an instruction follows an OP_NOP: on seeing that, the
// sandbox does the work and steps over it.
func Hosted(op int) bool {
	switch op {
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_GETGLOBAL, glua.OP_SELF, glua.OP_SETTABLE, glua.OP_SETGLOBAL, glua.OP_SETLIST,
		glua.OP_CLOSURE, glua.OP_CONCAT, glua.OP_LEN, glua.OP_MOD, glua.OP_POW:
		return true
	}
	return op == glua.OP_TFORLOOP // only for speed, and only with pairs and ipairs
}

// Origin says where an operand came from, such as the "global" called "speed".
type Origin struct{ Kind, Name string }

// Operand is a register as one instruction sees it.
type Operand struct{ Pc, Register int32 }

// Current is the instruction that f is running.
func (f *Frame) Current() Instruction { return Instruction(f.Fn.Proto.Code[max(f.Pc-1, 0)]) }

// Line is the line that f is running.
func (f *Frame) Line() int { return f.Fn.Proto.DbgSourcePositions[max(f.Pc-1, 0)] }

// Origin says where an operand of the current instruction came from, if it has a name.
func (f *Frame) Origin(register int) (Origin, bool) {
	origin, ok := InfoOf(f.Fn.Proto).Origins[Operand{int32(f.Pc - 1), int32(register)}]
	return origin, ok
}

// LeftOut is Origin for Info.LeftOut.
func (f *Frame) LeftOut(register int) string {
	return InfoOf(f.Fn.Proto).LeftOut[Operand{int32(f.Pc - 1), int32(register)}]
}
