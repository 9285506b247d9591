// Package meter rewrites a WebAssembly module so that it counts its own instructions, and traps when
// they run out. Unlike a timer, that stops it at the same point on every machine. It also makes
// every NaN the same, which is all else that could differ from one processor to another.
package meter

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// Fuel names the exported global that holds how many instructions are left. It is negative after an overrun.
const Fuel = "meter:fuel"

// Limits on what a few bytes can ask the runtime to allocate.
const (
	maxLocals = 10_000
	maxTable  = 1 << 20
)

const header = "\x00asm\x01\x00\x00\x00"

// The sections.
const (
	custom    = 0
	imports   = 2
	tables    = 4
	globals   = 6
	exports   = 7
	start     = 8
	code      = 10
	dataCount = 12
)

// sectionOrder is the order that the format asks for.
var sectionOrder = []byte{1, imports, 3, tables, 5, globals, exports, start, 9, dataCount, code, 11}

// Rewrite returns the metered module, which starts with the given fuel. It also exports each global that
// can change, under the names returned, so that the host can put them back.
func Rewrite(module []byte, fuel int) (metered []byte, variables []string, err error) {
	sections, err := split(module)
	if err != nil {
		return nil, nil, err
	}
	count, changing, globalsErr := readGlobals(sections[globals])
	if err := cmp.Or(globalsErr, checkImports(sections[imports]), checkTables(sections[tables])); err != nil {
		return nil, nil, err
	}
	if sections[code], err = meterCode(sections[code], count); err != nil {
		return nil, nil, err
	}

	const mutable = 1
	sections[globals] = extend(sections[globals],
		append(appendSigned([]byte{i64, mutable, opI64Const}, fuel), opEnd),
		[]byte{i32, mutable, opI32Const, 0, opEnd}, // scratch, as are the next two
		[]byte{f32, mutable, opF32Const, 0, 0, 0, 0, opEnd},
		[]byte{f64, mutable, opF64Const, 0, 0, 0, 0, 0, 0, 0, 0, opEnd})
	exported := [][]byte{exportGlobal(Fuel, count)}
	for _, index := range changing {
		name := fmt.Sprint("meter:", index)
		variables, exported = append(variables, name), append(exported, exportGlobal(name, index))
	}
	sections[exports] = extend(sections[exports], exported...)

	metered = []byte(header)
	for _, id := range sectionOrder {
		if body := sections[id]; body != nil {
			metered = appendSized(append(metered, id), body)
		}
	}
	return metered, variables, nil
}

// split returns the sections by id, but for the custom ones.
func split(module []byte) (map[byte][]byte, error) {
	rest, isModule := bytes.CutPrefix(module, []byte(header))
	if !isModule {
		return nil, errors.New("it is no WebAssembly module")
	}
	r, sections := reader{rest: rest}, map[byte][]byte{}
	for len(r.rest) > 0 {
		id := r.byte()
		body := reader{rest: r.take(r.number())}
		if id == custom {
			continue
		}
		if sections[id] != nil || !slices.Contains(sectionOrder, id) {
			return nil, errCutOff
		}
		sections[id] = body.rest
		if id != start && id != dataCount {
			body.count()
		}
		if body.err != nil {
			return nil, body.err
		}
	}
	return sections, r.err
}

// list returns a reader at the first element of a section, which may be missing, and their number.
func list(section []byte) (*reader, int) {
	r := &reader{rest: section}
	if section == nil {
		return r, 0
	}
	return r, r.count()
}

func extend(section []byte, elements ...[]byte) []byte {
	r, count := list(section)
	return slices.Concat(binary.AppendUvarint(nil, uint64(count+len(elements))), r.rest, slices.Concat(elements...))
}

func exportGlobal(name string, index int) []byte {
	const kindGlobal = 3
	return binary.AppendUvarint(append(appendSized(nil, []byte(name)), kindGlobal), uint64(index))
}

func readGlobals(section []byte) (count int, changing []int, err error) {
	r, count := list(section)
	for i := range count {
		if kind := r.byte(); kind < f64 || kind > i32 {
			r.fail(errors.New("it has a global that is no plain number"))
		}
		if r.byte() != 0 {
			changing = append(changing, i)
		}
		for r.err == nil && r.instruction(i) != opEnd {
		}
	}
	if len(r.rest) > 0 { // it would be read as the fuel
		r.fail(errCutOff)
	}
	return count, changing, r.err
}

func checkImports(section []byte) error {
	r, count := list(section)
	for range count {
		module, name := r.take(r.number()), r.take(r.number())
		if r.byte() != 0 {
			r.fail(fmt.Errorf("it imports %.60q from %.60q, which is no function", name, module))
		}
		r.number()
	}
	return r.err
}

func checkTables(section []byte) error {
	r, count := list(section)
	total := 0
	for range count {
		r.byte()
		hasMaximum := r.byte() != 0
		total += r.number()
		if total > maxTable {
			r.fail(fmt.Errorf("its tables are over the limit of %d entries", maxTable))
		}
		if hasMaximum {
			r.skipNumber()
		}
	}
	return r.err
}

func appendSized(to, body []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(body))), body...)
}

// appendSigned writes a number that is not negative where the format wants a signed one.
func appendSigned(to []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		to = append(to, byte(n)|0x80)
	}
	return append(to, byte(n))
}
