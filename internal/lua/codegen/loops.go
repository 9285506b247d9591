package codegen

import (
	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/syntax"
)

// hidden stands for the three registers in which a for loop keeps its place.
var hidden = []*syntax.Local{{}, {}, {}}

func (f *function) loop(action any) {
	f.enter()
	switch s := action.(type) {
	case syntax.While:
		f.while(s)
	case syntax.Repeat:
		f.repeat(s)
	case syntax.For:
		f.forLoop(s)
	}
	f.label(breakLabel, f.block.locals)
	f.leave()
}

func (f *function) while(s syntax.While) {
	line, start := f.line, f.here()
	exits := f.jumpIf(s.Condition, false, nil)
	f.scoped(s.Body)
	f.line = line
	f.aim(f.jump(), start)
	f.land(exits...)
}

func (f *function) repeat(s syntax.Repeat) {
	start := f.here()
	f.enter()
	f.statements(s.Body, false)
	f.line = s.Until.Line
	exits := f.jumpIf(s.Until, true, nil)
	f.closeLocals()
	f.aim(f.jump(), start)
	f.land(exits...)
	f.leave()
}

func (f *function) forLoop(s syntax.For) {
	line, base := f.line, f.free
	var entry int
	if s.Numeric {
		for _, value := range s.Values {
			f.push(value)
		}
		entry = f.emit(line, glua.OP_FORPREP, base, 0, 0)
	} else {
		f.pushExactly(s.Values, len(hidden))
		entry = f.jump()
	}
	f.activate(hidden...)
	f.enter()
	f.reserve(len(s.Names))
	f.activate(s.Names...)
	f.statements(s.Body, true)
	f.leave()
	f.land(entry)
	f.line = line
	if s.Numeric {
		f.aim(f.emit(line, glua.OP_FORLOOP, base, 0, 0), entry+1)
	} else {
		f.emit(line, glua.OP_TFORLOOP, base, 0, len(s.Names))
		f.aim(f.jump(), entry+1)
	}
}
