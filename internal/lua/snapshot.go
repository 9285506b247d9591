package lua

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// A snapshot is its signature and version, the counters, the roots, the contents of each table and
// function in the order of their first mention, and a CRC-32. Whole numbers are varints.
//
// A table is its metatable, its list with the holes, and its other keys and values in the order of
// pairs, deleted keys included. A Lua function is its upvalues: each 0 and a value where it is first
// mentioned, and after that its number. Scripts are numbered in the same way.
const (
	signature       = "DWLua"
	snapshotVersion = 1
)

// A value starts with one of these. Objects and strings are each numbered from 1 as they first appear.
const (
	tagNil = iota
	tagFalse
	tagTrue
	tagWhole    // and the number
	tagFloat    // and its 8 bytes
	tagString   // and its length and bytes
	tagLiteral  // the same, for a long string of a script's source
	tagAgain    // and the number of a string
	tagCopy     // the same, for a long one that counts as memory of its own, and so gets a new number
	tagObject   // and the number of a table or function
	tagTable    // a new one, as are those below
	tagFunction // and its script, and its number there
	tagNative   // and its name
	tagMatches  // the iterator of gmatch
	tagLost     // a Go value without a name
)

// Native makes a Go function that a snapshot names. A State to be restored into must have made the same names.
// Any other Go function comes back from a snapshot as one that fails. It panics if the name is taken.
func (s *State) Native(name string, fn glua.LGFunction) *glua.LFunction {
	if s.natives[name] != nil {
		panic("lua: two natives are called " + name)
	}
	native := s.l.NewFunction(fn)
	s.natives[name], s.nativeNames[native] = native, name
	return native
}

// ownTables are the State's own, which are the first objects of a snapshot.
func (s *State) ownTables() []*glua.LTable {
	return []*glua.LTable{s.l.G.Global, s.l.G.Registry, s.stringMeta, s.modules}
}

// counters are all that decides where an overrun happens, apart from the values.
func (s *State) counters() ([]*int, []*bool) {
	return []*int{&s.left, &s.granted, &s.grown, &s.slack}, []*bool{&s.over, &s.measured, &s.stringMetaSeen}
}

// Snapshot writes all that the State holds, and roots, which are values that only Go holds.
// It gives the same bytes for the same state, on every machine. Take it between Calls.
func (s *State) Snapshot(roots []glua.LValue) []byte {
	w := writer{s: s, texts: make(map[string]uint32, len(s.natives)), scripts: map[scriptID]int{}}
	w.out = append(make([]byte, 0, s.snapshotSize+s.snapshotSize/8), signature...)
	w.count(snapshotVersion)
	numbers, flags := s.counters()
	for _, n := range numbers {
		w.out = binary.AppendVarint(w.out, int64(*n))
	}
	for _, flag := range flags {
		w.value(glua.LBool(*flag))
	}
	for _, t := range s.ownTables() {
		w.known(vm.MarkOf(&w.marks, t), t)
	}
	w.values(roots)
	for i := 0; i < len(w.objects); i++ { //nolint:intrange // the list grows as it is written
		switch object := w.objects[i].(type) {
		case *glua.LTable:
			w.table(object)
		case *glua.LFunction:
			w.upvalues(object)
		}
	}
	s.snapshotSize = len(w.out)
	return binary.LittleEndian.AppendUint32(w.out, crc32.ChecksumIEEE(w.out))
}

// scriptID tells files with the same text apart by the order in which the State met them.
type scriptID struct {
	sum  string
	twin int
}

type writer struct {
	s       *State
	out     []byte
	marks   vm.Marks
	objects []glua.LValue
	scripts map[scriptID]int

	upvalueCount, stringCount uint32
	texts, literals           map[string]uint32
	long                      map[vm.Bytes]uint32 // spares reading a string that Go has handed over many times
}

func (w *writer) count(n int) { w.out = binary.AppendUvarint(w.out, uint64(n)) }

func (w *writer) tagged(tag byte, n uint32) {
	w.out = binary.AppendUvarint(append(w.out, tag), uint64(n))
}

func (w *writer) bytes(text string) {
	w.count(len(text))
	w.out = append(w.out, text...)
}

func (w *writer) values(list []glua.LValue) {
	w.count(len(list))
	for _, v := range list {
		w.value(v)
	}
}

// known writes an object's number if it has one, and otherwise gives it one.
func (w *writer) known(mark *uint32, object glua.LValue) bool {
	if *mark != 0 {
		w.tagged(tagObject, *mark)
		return true
	}
	w.objects = append(w.objects, object)
	*mark = uint32(len(w.objects))
	return false
}

func (w *writer) value(v glua.LValue) {
	switch x := v.(type) {
	case glua.LNumber:
		w.number(float64(x))
	case glua.LString:
		w.text(vm.Box(v))
	case glua.LBool:
		if x {
			w.out = append(w.out, tagTrue)
		} else {
			w.out = append(w.out, tagFalse)
		}
	case *glua.LTable:
		if x == nil {
			w.value(nil)
		} else if !w.known(vm.MarkOf(&w.marks, x), v) {
			w.out = append(w.out, tagTable)
		}
	case *glua.LFunction:
		if x == nil {
			w.value(nil)
		} else if !w.known(vm.MarkOf(&w.marks, x), v) {
			w.function(x)
		}
	case *glua.LUserData:
		if !w.known(vm.MarkOf(&w.marks, x), v) {
			w.out = append(w.out, tagLost)
		}
	default:
		w.out = append(w.out, tagNil)
	}
}

// oneNaN stands for all of them, as their signs and payloads vary by processor.
const oneNaN = 0x7ff8 << 48

func (w *writer) number(x float64) {
	bits := math.Float64bits(x)
	if math.IsNaN(x) {
		bits = oneNaN
	}
	if math.Abs(x) < 1<<48 && math.Float64bits(float64(int64(x))) == bits {
		w.out = binary.AppendVarint(append(w.out, tagWhole), int64(x))
	} else {
		w.out = binary.LittleEndian.AppendUint64(append(w.out, tagFloat), bits)
	}
}

// text writes equal strings once. Of long ones it keeps which share a box, as Memory goes by that.
func (w *writer) text(box *string) {
	mark, text := vm.MarkOf(&w.marks, box), *box
	switch {
	case *mark != 0:
		w.tagged(tagAgain, *mark)
	case len(text) < sharedLength:
		*mark = w.once(w.texts, tagString, text)
	default:
		*mark = w.longText(text, w.s.literals[box])
	}
}

func (w *writer) once(numbers map[string]uint32, tag byte, text string) uint32 {
	if n := numbers[text]; n != 0 {
		w.tagged(tagAgain, n)
		return n
	}
	w.out = append(w.out, tag)
	w.bytes(text)
	w.stringCount++
	numbers[text] = w.stringCount
	return w.stringCount
}

func (w *writer) longText(text string, literal bool) uint32 {
	if w.long == nil {
		w.long, w.literals = map[vm.Bytes]uint32{}, map[string]uint32{}
	}
	if literal {
		return w.once(w.literals, tagLiteral, text)
	}
	original := w.long[vm.BytesOf(text)]
	if original == 0 {
		original = w.texts[text]
	}
	if original == 0 {
		original = w.once(w.texts, tagString, text)
	} else {
		w.tagged(tagCopy, original)
		w.stringCount++
	}
	w.long[vm.BytesOf(text)] = original
	return w.stringCount
}

func (w *writer) table(t *glua.LTable) {
	in := vm.Inside(t)
	meta, _ := in.Metatable.(*glua.LTable)
	w.value(meta)
	w.values(in.List)
	w.count(len(in.Keys))
	for _, key := range in.Keys {
		w.value(key)
		w.value(t.RawGetH(key))
	}
}

func (w *writer) function(fn *glua.LFunction) {
	if !fn.IsG {
		info := vm.InfoOf(fn.Proto)
		w.out = append(w.out, tagFunction)
		w.script(info.Script)
		w.count(info.Number)
	} else if name, ok := w.s.nativeNames[fn]; ok {
		w.out = append(w.out, tagNative)
		w.bytes(name)
	} else if w.s.isMatches(fn) {
		w.out = append(w.out, tagMatches)
	} else {
		w.out = append(w.out, tagLost)
	}
}

func (w *writer) script(script *vm.Script) {
	id := scriptID{script.Sum, max(slices.Index(w.s.files[script.Sum], script.File), 0)}
	number := w.scripts[id]
	w.count(number)
	if number == 0 {
		w.scripts[id] = len(w.scripts) + 1
		w.bytes(id.sum)
		w.count(id.twin)
		w.count(int(script.Layout))
	}
}

func (w *writer) upvalues(fn *glua.LFunction) {
	if w.s.isMatches(fn) {
		for _, upvalue := range fn.Upvalues[:matchesKept] {
			w.value(upvalue.Value())
		}
	}
	if fn.IsG {
		return
	}
	for _, upvalue := range fn.Upvalues {
		mark := vm.MarkOf(&w.marks, upvalue)
		w.count(int(*mark))
		if *mark == 0 {
			w.upvalueCount++
			*mark = w.upvalueCount
			w.value(upvalue.Value())
		}
	}
}
