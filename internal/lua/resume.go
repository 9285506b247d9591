package lua

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/vm"
)

// maxKeyBytes bounds the hashing that a small snapshot can ask for. Keys count in full towards
// MaxMemory, so no State comes near it.
const maxKeyBytes = 32 * MaxMemory

var (
	errDamaged = errors.New("the saved state of the scripts is damaged")
	errVersion = errors.New("the state of the scripts was saved by another version of the game")
	errChanged = errors.New("a script has changed since its state was saved")
)

// Resume replaces what a fresh State holds with a snapshot, and returns the roots. chunks are the
// scripts and libraries that there are now. It fails, leaving the State fit only to be closed, if one
// that the snapshot needs is not among them (by Sum), or the bytes are damaged.
//
// Chunks with the same Sum keep their own file names if they are in the order in which the saved State
// first loaded them. To be sure of that, Load them all in that order when a State is new.
func (s *State) Resume(snapshot []byte, chunks []*Chunk) (roots []glua.LValue, err error) {
	end := len(snapshot) - crc32.Size
	if end < len(signature) || !bytes.HasPrefix(snapshot, []byte(signature)) ||
		crc32.ChecksumIEEE(snapshot[:end]) != binary.LittleEndian.Uint32(snapshot[end:]) {
		return nil, errDamaged
	}
	r := reader{s: s, rest: snapshot[len(signature):end], offered: map[string][]*vm.Script{}}
	for _, c := range chunks {
		s.meet(c)
		if twins := r.offered[c.Sum()]; len(twins) == 0 || twins[len(twins)-1].File != c.script.File {
			r.offered[c.Sum()] = append(twins, c.script)
		}
	}
	roots = r.state()
	if r.err != nil {
		return nil, r.err
	}
	return roots, nil
}

// reader gives zeros and nils after its first failure.
type reader struct {
	s        *State
	rest     []byte
	err      error
	offered  map[string][]*vm.Script
	keyBytes int

	objects, texts []glua.LValue
	scripts        []*vm.Script
	upvalues       []*glua.Upvalue
}

func (r *reader) state() []glua.LValue {
	if r.count(math.MaxInt) != snapshotVersion {
		r.fail(errVersion)
	}
	numbers, flags := r.s.counters()
	for _, n := range numbers {
		*n = r.whole()
	}
	for _, flag := range flags {
		*flag = r.value() == glua.LTrue
	}
	if r.s.grown < 0 || r.s.slack > MaxMemory {
		r.fail(errDamaged)
	}
	r.s.checkAt = 0
	for _, t := range r.s.ownTables() {
		r.objects = append(r.objects, t)
	}
	roots := r.values()
	for i := 0; i < len(r.objects) && r.err == nil; i++ {
		switch object := r.objects[i].(type) {
		case *glua.LTable:
			r.table(vm.Inside(object))
		case *glua.LFunction:
			r.fillUpvalues(object)
		}
	}
	if len(r.rest) > 0 {
		r.fail(errDamaged)
	}
	return roots
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err, r.rest = err, nil
	}
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.fail(errDamaged)
		return make([]byte, n)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) count(most int) int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > uint64(most) {
		r.fail(errDamaged)
		return 0
	}
	r.take(size)
	return int(n)
}

// length counts things that each take a byte at least, which bounds what is allocated for them.
func (r *reader) length() int { return r.count(len(r.rest)) }

func (r *reader) whole() int {
	n, size := binary.Varint(r.rest)
	if size <= 0 {
		r.fail(errDamaged)
		return 0
	}
	r.take(size)
	return int(n)
}

func (r *reader) bytes() string { return string(r.take(r.length())) }

func (r *reader) values() []glua.LValue {
	list := make([]glua.LValue, r.length())
	for i := range list {
		list[i] = r.value()
	}
	return list
}

func (r *reader) earlier(list []glua.LValue) glua.LValue {
	n := r.count(len(list))
	if n == 0 {
		r.fail(errDamaged)
		return glua.LNil
	}
	return list[n-1]
}

func (r *reader) value() glua.LValue {
	switch tag := r.take(1)[0]; tag {
	case tagNil:
		return glua.LNil
	case tagFalse, tagTrue:
		return glua.LBool(tag == tagTrue)
	case tagWhole:
		return boxInt(r.whole())
	case tagFloat:
		return glua.LNumber(math.Float64frombits(binary.LittleEndian.Uint64(r.take(8))))
	case tagAgain:
		return r.earlier(r.texts)
	case tagObject:
		return r.earlier(r.objects)
	case tagString, tagLiteral, tagCopy:
		r.texts = append(r.texts, r.text(tag))
		return r.texts[len(r.texts)-1]
	default:
		r.objects = append(r.objects, r.object(tag))
		return r.objects[len(r.objects)-1]
	}
}

func (r *reader) text(tag byte) glua.LValue {
	if tag == tagCopy {
		text, _ := r.earlier(r.texts).(glua.LString)
		return text
	}
	var text glua.LValue = glua.LString(r.bytes())
	if tag == tagLiteral {
		r.s.literals[vm.Box(text)] = true
	}
	return text
}

// object makes one that is yet to be filled.
func (r *reader) object(tag byte) glua.LValue {
	switch tag {
	case tagTable:
		return &glua.LTable{Metatable: glua.LNil}
	case tagFunction:
		if script := r.script(); script != nil {
			return r.s.l.NewFunctionFromProto(script.Functions[r.count(len(script.Functions)-1)])
		}
	case tagNative:
		name := r.bytes()
		if native := r.s.natives[name]; native != nil {
			return native
		}
		r.fail(fmt.Errorf("%w, which had a function %.80q", errVersion, name))
	case tagMatches:
		return r.s.newMatches(glua.LNil, glua.LNil)
	case tagLost:
		return r.s.l.NewFunction(lost)
	}
	r.fail(errDamaged)
	return glua.LNil
}

func lost(l *glua.LState) int {
	l.RaiseError("this function of the game could not be saved: that is a bug in the game, so please report it")
	return 0
}

func (r *reader) script() *vm.Script {
	if n := r.count(len(r.scripts)); n > 0 {
		return r.scripts[n-1]
	}
	twins, twin, layout := r.offered[r.bytes()], r.count(math.MaxInt), r.count(math.MaxUint32)
	if len(twins) == 0 {
		r.fail(errChanged)
		return nil
	}
	script := twins[min(twin, len(twins)-1)]
	if int(script.Layout) != layout {
		r.fail(errVersion)
	}
	r.scripts = append(r.scripts, script)
	return script
}

func (r *reader) table(in *vm.Table) {
	*in = vm.Table{Metatable: r.value(), List: r.values()}
	if in.Metatable != glua.LNil && in.Metatable.Type() != glua.LTTable {
		r.fail(errDamaged)
	}
	for left := r.length(); left > 0 && r.err == nil; left-- {
		key, value := r.value(), r.value()
		if text, ok := key.(glua.LString); ok {
			r.keyBytes += len(text)
		}
		if r.keyBytes > maxKeyBytes {
			r.fail(errDamaged)
		}
		place(in, key, value)
	}
}

func (r *reader) fillUpvalues(fn *glua.LFunction) {
	if r.s.isMatches(fn) {
		for i, kind := range [matchesKept]glua.LValueType{glua.LTString, glua.LTString, glua.LTNumber} {
			fn.Upvalues[i].SetValue(r.value())
			if fn.Upvalues[i].Value().Type() != kind {
				r.fail(errDamaged)
			}
		}
	}
	if fn.IsG {
		return
	}
	for i := range fn.Upvalues {
		if n := r.count(len(r.upvalues)); n > 0 {
			fn.Upvalues[i] = r.upvalues[n-1]
			continue
		}
		fn.Upvalues[i] = &glua.Upvalue{}
		fn.Upvalues[i].SetValue(r.value())
		r.upvalues = append(r.upvalues, fn.Upvalues[i])
	}
}
