package meter

import (
	"encoding/binary"
	"errors"
	"fmt"
)

var errCutOff = errors.New("it is cut off or damaged")

// reader reads WebAssembly's binary format. After an error it is empty, and gives zeros.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail(err error) {
	r.rest = nil
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.fail(errCutOff)
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

// number reads an index or a size.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > 1<<30 {
		r.fail(errCutOff)
		return 0
	}
	r.take(size)
	return int(n)
}

// count reads the length of a list, each element of which takes at least a byte.
func (r *reader) count() int {
	n := r.number()
	if n > len(r.rest) {
		r.fail(errCutOff)
		return 0
	}
	return n
}

// skipNumber passes a number of any sign and width.
func (r *reader) skipNumber() {
	for r.byte()&0x80 != 0 {
	}
}

// The types of number.
const i32, i64, f32, f64 = 0x7f, 0x7e, 0x7d, 0x7c

// The opcodes that the meter looks for or writes.
const (
	opUnreachable = 0x00
	opLoop        = 0x03
	opIf          = 0x04
	opElse        = 0x05
	opEnd         = 0x0b
	opGlobalGet   = 0x23
	opGlobalSet   = 0x24
	opI32Const    = 0x41
	opI64Const    = 0x42
	opF32Const    = 0x43
	opF64Const    = 0x44
	opI64Less     = 0x53
	opF32Differs  = 0x5c
	opF64Differs  = 0x62
	opI64Sub      = 0x7d
	opI64Shift    = 0x88
	opWiden       = 0xad
	// opBulk stands for memory.copy and memory.fill, whose last operand is a number of bytes.
	opBulk = 0xfc
)

// instruction passes one instruction, and returns its opcode. It knows only those whose cost is
// bounded and that change nothing but memory and the first so many globals.
func (r *reader) instruction(globals int) byte {
	op := r.byte()
	switch {
	case op <= 0x01, op == opElse, op == opEnd, op == 0x0f, op == 0x1a, op == 0x1b, op >= 0x45 && op <= 0xc4: // no operands
	case op <= opIf, op == 0x0c, op == 0x0d, op == 0x10, op >= 0x20 && op <= 0x22, op >= 0x3f && op <= opI64Const:
		r.skipNumber() // blocks, branches, call, locals, the memory's size, whole constants
	case op == 0x11, op >= 0x28 && op <= 0x3e: // call_indirect, loads and stores
		r.skipNumber()
		r.skipNumber()
	case op == 0x0e: // br_table
		for range r.count() + 1 {
			r.skipNumber()
		}
	case op == opGlobalGet, op == opGlobalSet:
		if r.number() >= globals {
			r.fail(errors.New("it uses a global that it does not have"))
		}
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opBulk:
		return r.prefixed()
	default:
		r.fail(unsupported(fmt.Sprintf("%#x", op)))
	}
	return op
}

func (r *reader) prefixed() byte {
	const lastConversion, memoryCopy, memoryFill, opNothing = 7, 10, 11, 0x01
	switch op := r.number(); {
	case op <= lastConversion:
		return opNothing
	case op == memoryCopy:
		r.skipNumber()
		r.skipNumber()
	case op == memoryFill:
		r.skipNumber()
	default:
		r.fail(unsupported(fmt.Sprintf("%#x %d", opBulk, op)))
	}
	return opBulk
}

func unsupported(opcode string) error {
	return fmt.Errorf("it uses the instruction %s; build it without SIMD, threads, exceptions and table instructions", opcode)
}
