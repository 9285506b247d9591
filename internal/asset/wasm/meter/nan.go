package meter

import (
	"encoding/binary"
	"slices"
)

// Processors differ in the sign and payload of a NaN that they make, and a module can read those
// bits. So the meter follows each instruction that can make one with code that replaces it.

// floatMade is f32 or f64 for such an instruction, and otherwise 0.
func floatMade(op byte) byte {
	const ceil32, max32, ceil64, max64, demote, promote = 0x8d, 0x97, 0x9b, 0xa5, 0xb6, 0xbb
	switch {
	case op >= ceil32 && op <= max32, op == demote:
		return f32
	case op >= ceil64 && op <= max64, op == promote:
		return f64
	}
	return 0
}

// oneNaN gives that code for each type. The two globals from scratch on are an f32 and an f64.
func oneNaN(scratch int) map[byte][]byte {
	replace := func(global int, kind, differs byte, constant []byte) []byte {
		index := binary.AppendUvarint(nil, uint64(global))
		get := append([]byte{opGlobalGet}, index...)
		return slices.Concat([]byte{opGlobalSet}, index, get, get, []byte{differs},
			[]byte{opIf, kind}, constant, []byte{opElse}, get, []byte{opEnd})
	}
	return map[byte][]byte{
		f32: replace(scratch, f32, opF32Differs, binary.LittleEndian.AppendUint32([]byte{opF32Const}, 0x7fc<<20)),
		f64: replace(scratch+1, f64, opF64Differs, binary.LittleEndian.AppendUint64([]byte{opF64Const}, 0x7ff8<<48)),
	}
}
