package codegen

import (
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/syntax"
)

// statements compiles body in the current block. If its scope ends with it, labels at its end
// are outside the scope of its locals, so that "goto continue" may pass them.
func (f *function) statements(body []syntax.Stmt, endsScope bool) {
	tail := len(body)
	for endsScope && tail > 0 {
		if _, ok := body[tail-1].Action.(syntax.Label); !ok {
			break
		}
		tail--
	}
	for i, s := range body {
		f.line = s.Line
		if i >= tail {
			f.label(s.Action.(syntax.Label).Name, f.block.locals)
		} else {
			f.statement(s.Action)
		}
		f.free = len(f.locals)
	}
}

func (f *function) statement(action any) {
	switch s := action.(type) {
	case syntax.Declare:
		for i, value := range s.Values[:min(len(s.Values), len(s.Names))] {
			christen(value, s.Names[i].Name)
		}
		if s.Recursive {
			f.activate(s.Names...)
			f.push(s.Values[0])
		} else {
			f.pushExactly(s.Values, len(s.Names))
			f.activate(s.Names...)
		}
		for i, value := range s.Values[:min(len(s.Values), len(s.Names))] {
			f.aliases.assign(alias{local: s.Names[i]}, value)
		}
	case syntax.Assign:
		for i, value := range s.Values[:min(len(s.Values), len(s.Targets))] {
			christen(value, spelling(s.Targets[i]))
		}
		f.assign(s)
		for i, value := range s.Values[:min(len(s.Values), len(s.Targets))] {
			f.aliases.assign(aliasOf(s.Targets[i]), value)
		}
	case syntax.Evaluate:
		f.pushResults(s.Call, 0)
	case syntax.Do:
		f.scoped(s.Body)
	case syntax.If:
		f.conditional(s)
	case syntax.Return:
		f.result(s.Values)
	case syntax.Break:
		f.leapTo(breakLabel)
	case syntax.Goto:
		f.leapTo(s.Name)
	case syntax.Label:
		f.label(s.Name, len(f.locals))
	default:
		f.loop(action)
	}
}

func (f *function) conditional(s syntax.If) {
	var exits []int
	for i, body := range s.Bodies {
		var skips []int
		if i < len(s.Conditions) {
			skips = f.jumpIf(s.Conditions[i], false, nil)
		}
		f.scoped(body)
		if i < len(s.Bodies)-1 {
			exits = append(exits, f.jump())
		}
		f.land(skips...)
	}
	f.land(exits...)
}

func (f *function) result(values []*syntax.Expr) {
	if len(values) == 1 {
		switch e := values[0]; {
		case e.Kind == syntax.Call || e.Kind == syntax.Method:
			f.call(e, glua.OP_TAILCALL, all)
			return
		case !e.Multiple():
			f.emit(f.line, glua.OP_RETURN, f.inRegister(e), 2, 0)
			return
		}
	}
	first := f.free
	f.emit(f.line, glua.OP_RETURN, first, f.pushAll(values)+1, 0)
}

// place is a target of assignment, with a field's table and key already worked out.
type place struct {
	target      *syntax.Expr
	object, key int
}

func (f *function) assign(s syntax.Assign) {
	if len(s.Targets) == 1 && len(s.Values) == 1 {
		f.assignOne(s.Targets[0], s.Values[0])
		return
	}
	// In "t[i], i = 1, 2" the field must be found by the old i.
	assigned := func(e *syntax.Expr) bool {
		return e.Local != nil && slices.ContainsFunc(s.Targets, func(t *syntax.Expr) bool { return t.Local == e.Local })
	}
	hold := func(e *syntax.Expr, otherwise func(*syntax.Expr) int) int {
		if assigned(e) {
			return f.push(e)
		}
		return otherwise(e)
	}
	if len(s.Targets) > maxRegisters {
		f.reserve(len(s.Targets))
	}
	places := make([]place, len(s.Targets))
	for i, target := range s.Targets {
		places[i].target = target
		if target.Kind == syntax.Index {
			places[i].object = hold(target.Left, f.inRegister)
			places[i].key = hold(target.Right, f.operand)
		}
	}
	first := f.free
	f.pushExactly(s.Values, len(places))
	for i, p := range slices.Backward(places) {
		f.store(p, first+i)
	}
}

func (f *function) assignOne(target, value *syntax.Expr) {
	if register, ok := f.register(target); ok {
		f.into(register, value)
	} else if target.Kind == syntax.Index {
		p := place{target, f.inRegister(target.Left), f.operand(target.Right)}
		f.store(p, f.operand(value))
	} else {
		f.store(place{target: target}, f.inRegister(value))
	}
}

func (f *function) store(p place, value int) {
	e := p.target
	switch register, own := f.register(e); {
	case own:
		f.emit(e.Line, glua.OP_MOVE, register, value, 0)
	case e.Kind == syntax.Variable:
		f.emit(e.Line, glua.OP_SETUPVAL, value, f.upvalue(e.Local), 0)
	case e.Kind == syntax.Global:
		f.emitWide(e.Line, glua.OP_SETGLOBAL, value, f.text(e.Text))
	default:
		f.note(f.emit(e.Line, glua.OP_SETTABLE, p.object, p.key, value), p.object, e.Left)
	}
}
