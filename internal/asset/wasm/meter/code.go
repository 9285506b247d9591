package meter

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// meterCode meters each function. The fuel is the global after the module's own, and scratch ones follow it.
func meterCode(section []byte, globals int) ([]byte, error) {
	fuel, scratch := binary.AppendUvarint(nil, uint64(globals)), binary.AppendUvarint(nil, uint64(globals+1))
	getFuel := append([]byte{opGlobalGet}, fuel...)
	pay := slices.Concat([]byte{opI64Sub, opGlobalSet}, fuel, getFuel, []byte{opI64Const, 0, opI64Less, opIf, 0x40, opUnreachable, opEnd})
	m := coder{
		globals: globals, getFuel: getFuel, pay: pay, oneNaN: oneNaN(globals + 2),
		payForBytes: slices.Concat( // one for every 8, and the operand stays on the stack
			[]byte{opGlobalSet}, scratch, getFuel, []byte{opGlobalGet}, scratch, []byte{opWiden, opI64Const, 3, opI64Shift},
			pay, []byte{opGlobalGet}, scratch),
	}

	r, count := list(section)
	metered := binary.AppendUvarint(nil, uint64(count))
	for range count {
		body := reader{rest: r.take(r.number())}
		metered = appendSized(metered, m.function(&body))
		if body.err != nil {
			return nil, body.err
		}
	}
	return metered, r.err
}

// coder holds the pieces of code that metering inserts.
type coder struct {
	globals                   int
	getFuel, pay, payForBytes []byte
	oneNaN                    map[byte][]byte
}

// function makes each stretch pay for itself as it begins. One begins wherever a branch can land.
func (c *coder) function(r *reader) []byte {
	whole, locals := r.rest, 0
	for range r.count() {
		locals += r.number()
		if locals > maxLocals {
			r.fail(fmt.Errorf("a function is over the limit of %d locals", maxLocals))
		}
		r.byte()
	}
	metered := slices.Clone(whole[:len(whole)-len(r.rest)])

	var stretch []byte
	cost := locals / 8 // they are cleared
	for len(r.rest) > 0 {
		from := r.rest
		op := r.instruction(c.globals)
		if op == opBulk {
			stretch = append(stretch, c.payForBytes...)
		}
		stretch = append(stretch, from[:len(from)-len(r.rest)]...)
		// Where the next instruction takes the result, a NaN only makes another.
		if kind := floatMade(op); kind != 0 && (len(r.rest) == 0 || floatMade(r.rest[0]) == 0) {
			stretch = append(stretch, c.oneNaN[kind]...)
		}
		if op != opEnd && op != opElse && op != opLoop {
			cost++
			continue
		}
		if cost > 0 {
			metered = append(appendSigned(append(append(metered, c.getFuel...), opI64Const), cost), c.pay...)
		}
		metered, stretch, cost = append(metered, stretch...), stretch[:0], 0
	}
	if len(stretch) > 0 {
		r.fail(errCutOff)
	}
	return metered
}
