package codegen

import (
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/lua/syntax"
	"duskward/internal/lua/vm"
)

// breakLabel follows each loop. It is a reserved word, so no script can use it as a label.
const breakLabel = "break"

type block struct {
	outer   *block
	locals  int // how many there were at its start
	labels  map[string]label
	waiting map[string][]leap // jumps that have not met their label yet
}

type label struct{ pc, locals int }

// leap is a goto or break: an OP_CLOSE at pc, then an OP_JMP.
type leap struct{ pc, line, locals int }

func (f *function) enter() { f.block = &block{outer: f.block, locals: len(f.locals)} }

// closeLocals gives closures their own copy of the block's locals.
func (f *function) closeLocals() {
	if slices.ContainsFunc(f.locals[f.block.locals:], func(l *syntax.Local) bool { return l.Captured }) {
		f.emit(f.line, glua.OP_CLOSE, f.block.locals, 0, 0)
	}
}

func (f *function) leave() {
	b := f.block
	if b.outer == nil {
		b.refuseWaiting()
		return
	}
	f.closeLocals()
	f.block, f.locals, f.free = b.outer, f.locals[:b.locals], b.locals
	for name, leaps := range b.waiting {
		for i := range leaps {
			leaps[i].locals = b.locals
		}
		f.seek(name, leaps)
	}
}

// refuseWaiting reports the first jump that found no label.
func (b *block) refuseWaiting() {
	first, name := leap{pc: -1}, ""
	for n, leaps := range b.waiting {
		if first.pc < 0 || leaps[0].pc < first.pc {
			first, name = leaps[0], n
		}
	}
	if name == breakLabel {
		fail(first.line, "'break' is not inside a loop")
	} else if name != "" {
		fail(first.line, "no label ::%s:: is visible from this goto", name)
	}
}

func (f *function) scoped(body []syntax.Stmt) {
	f.enter()
	f.statements(body, true)
	f.leave()
}

func (f *function) leapTo(name string) {
	pc := f.emit(f.line, glua.OP_CLOSE, 0, 0, 0)
	f.jump()
	f.seek(name, []leap{{pc, f.line, len(f.locals)}})
}

// seek joins leaps to their label in this block, or leaves them waiting.
func (f *function) seek(name string, leaps []leap) {
	b := f.block
	if target, ok := b.labels[name]; ok {
		for _, l := range leaps {
			f.join(l, target)
		}
		return
	}
	if b.waiting == nil {
		b.waiting = map[string][]leap{}
	}
	b.waiting[name] = append(b.waiting[name], leaps...)
	if len(b.waiting) > maxWaiting {
		fail(f.line, "gotos name more than %d labels ahead of this line", maxWaiting)
	}
}

func (f *function) join(l leap, target label) {
	f.proto.Code[l.pc] = uint32(vm.ABC(glua.OP_CLOSE, target.locals, 0, 0))
	f.aim(l.pc+1, target.pc)
}

// label places a label at which the given number of locals are in scope.
func (f *function) label(name string, locals int) {
	b, target := f.block, label{f.here(), locals}
	if _, ok := b.labels[name]; ok {
		fail(f.line, "the label ::%s:: is already in this block", name)
	}
	if b.labels == nil {
		b.labels = map[string]label{}
	}
	b.labels[name] = target
	for _, l := range b.waiting[name] {
		if l.locals < locals {
			fail(l.line, "this goto jumps past 'local %s': declare that before the goto", f.locals[l.locals].Name)
		}
		f.join(l, target)
	}
	delete(b.waiting, name)
}

// jump emits a jump for aim or land to complete.
func (f *function) jump() int { return f.emit(f.line, glua.OP_JMP, 0, 0, 0) }

func (f *function) aim(pc, target int) {
	distance := target - pc - 1
	if max(distance, -distance) > vm.MaxJump {
		fail(f.proto.DbgSourcePositions[pc], "this block is too long: move some of it into functions")
	}
	i := vm.Instruction(f.proto.Code[pc])
	f.proto.Code[pc] = uint32(vm.ABx(i.Op(), i.A(), distance+vm.MaxJump))
}

// land aims jumps at the next instruction.
func (f *function) land(jumps ...int) {
	for _, pc := range jumps {
		f.aim(pc, f.here())
	}
}
