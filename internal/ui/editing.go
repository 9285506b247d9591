package ui

import (
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/logging"
	"duskward/internal/mods"
	"duskward/internal/mods/script"
	"duskward/internal/ui/editor"
	"duskward/internal/ui/widget"
)

// editorHost is what the live editor needs of the game that it lies over.
type editorHost interface {
	Bundle() *mods.Bundle
	// World is nil outside a run.
	World() *game.World
	problems() diag.List
	label(name string, values widget.Values) string
	notify(label string, values widget.Values)
	saved(err error)
	// meddle comes before any change to the run, and eval runs a line of Lua in it.
	meddle()
	eval(scope script.Scope, line string)
	// scripts is nil outside a run.
	scripts() *script.Host
	spawn(id string)
}

// liveEditor changes the content and the run while the game is on.
type liveEditor struct {
	host    editorHost
	library *launcher.Library
	journal *logging.Journal

	open bool
	// path is what is being looked at, and selected the key of the field whose doc is shown.
	path     []string
	selected string
	patch    editor.Patch
	search   search

	saver editor.Saver
	// target is the mod that is saved into, once the user has named one. While choosing, targets is shown.
	target   editor.Target
	targets  []editor.Target
	choosing bool

	frozen, stepping, outlines bool
	// extraSteps is how many more than one step a frame takes.
	extraSteps int

	typing  typing
	history []string // of the console
	scope   script.Scope
}

// fastForward is how many steps a frame takes when the editor speeds the game up.
const fastForward = 8

// editorTool is what a button of the editor does. field is that of the button's list element, if it has one.
type editorTool func(e *liveEditor, field editor.Field)

// editorTools holds the tools by the signal that names them.
var editorTools = map[string]editorTool{
	"close":    func(e *liveEditor, _ editor.Field) { e.close() },
	"up":       func(e *liveEditor, _ editor.Field) { e.up() },
	"open":     func(e *liveEditor, field editor.Field) { e.path = field.Path },
	"outlines": func(e *liveEditor, _ editor.Field) { e.outlines = !e.outlines },
	"save":     func(e *liveEditor, _ editor.Field) { e.withTarget(e.save) },
	"targets":  func(e *liveEditor, _ editor.Field) { e.chooseTarget() },
	"new_mod":  func(e *liveEditor, _ editor.Field) { e.askTarget(e.save) },
	"target":   func(e *liveEditor, _ editor.Field) { e.choosing = false },
	"derive":   func(e *liveEditor, _ editor.Field) { e.derive() },
	"search":   func(e *liveEditor, _ editor.Field) { e.askQuery() },

	"type": onValue((*liveEditor).askValue),
	"less": onValue(func(e *liveEditor, field editor.Field) { e.nudge(field, -1) }),
	"more": onValue(func(e *liveEditor, field editor.Field) { e.nudge(field, 1) }),
	"undo": onValue((*liveEditor).undo),

	"freeze": onRun(func(e *liveEditor) { e.frozen = !e.frozen }),
	"step":   onRun(func(e *liveEditor) { e.frozen, e.stepping = true, true }),
	"speed":  onRun(func(e *liveEditor) { e.extraSteps = fastForward - 1 - e.extraSteps }),
	"hour": onRun(func(e *liveEditor) {
		e.ask("hour", "", func(typed string) { e.host.eval(script.Scope{}, "game.setHour("+typed+")") })
	}),
	"spawn":   onRun((*liveEditor).spawn),
	"console": onRun((*liveEditor).askLine),
}

// onValue is a tool that does nothing unless its button is for a value that can be changed.
func onValue(tool editorTool) editorTool {
	return func(e *liveEditor, field editor.Field) {
		if field.Type != nil && !field.Opens {
			tool(e, field)
		}
	}
}

// onRun is a tool that does nothing outside a run, and makes one practice.
func onRun(do func(*liveEditor)) editorTool {
	return func(e *liveEditor, _ editor.Field) {
		if e.host.World() != nil {
			e.host.meddle()
			do(e)
		}
	}
}

// press uses the tool that a button's signal names.
func (e *liveEditor) press(b *widget.Box) {
	if tool := editorTools[b.Signal]; tool != nil {
		field, _ := b.Scope.Get("field").(editor.Field)
		if target, isRow := b.Scope.Get("mod_to_save_in").(editor.Target); isRow {
			e.target = target
		}
		tool(e, field)
	}
}

func (e *liveEditor) show() { e.open = e.host.Bundle().Content.Screens.Get(editorScreen) != nil }

func (e *liveEditor) close() { e.open, e.typing = false, typing{} }

// ask opens the editor, if a button elsewhere has led here, since what is typed shows on its screen.
func (e *liveEditor) ask(purpose, offered string, done func(string)) {
	e.show()
	if e.open {
		e.typing = typing{purpose: purpose, text: offered, done: done, untouched: true}
	}
}

// hasFocus reports whether the keys and the gamepad work the editor, as they do while the game stands still.
func (e *liveEditor) hasFocus() bool {
	return e.open && e.frozen && e.host.World() != nil && e.typing.done == nil
}

func (e *liveEditor) highlight(b *widget.Box) {
	if b != nil && b.Scope.Get("field") != nil {
		e.selected = b.Scope.Text("key")
	}
}

func (e *liveEditor) askValue(field editor.Field) {
	e.ask("field", field.Shown(), func(typed string) {
		if err := e.patch.Set(field, typed); err != nil {
			e.refuse(err)
			return
		}
		e.apply()
	})
}

func (e *liveEditor) nudge(field editor.Field, direction int) {
	e.patch.Nudge(field, direction)
	e.apply()
}

func (e *liveEditor) undo(field editor.Field) {
	delete(e.patch, editor.Key(field.Path))
	e.apply()
}

func (e *liveEditor) apply() {
	e.host.meddle()
	e.library.Edit(e.patch.Sets())
}

func (e *liveEditor) spawnable() bool {
	return e.host.World() != nil && len(e.path) == 2 && slices.Contains([]string{"enemies", "npcs", "breakables", "items"}, e.path[0])
}

func (e *liveEditor) spawn() {
	if e.spawnable() {
		e.host.spawn(e.path[1])
	}
}

// pickAt opens the definition of whatever is nearest to a place in the world.
func (e *liveEditor) pickAt(at vec.V) {
	const slack = 24 // so that something small or quick can be hit
	w, least := e.host.World(), float32(slack)
	consider := func(kind, id string, pos vec.V, radius float32) {
		if gap := pos.Sub(at).Len() - radius; gap < least {
			e.path, least = []string{kind, id}, gap
		}
	}
	for class, kind := range [...]string{
		game.ClassEnemy: "enemies", game.ClassShot: "weapons", game.ClassPickup: "items",
		game.ClassNPC: "npcs", game.ClassBreakable: "breakables",
	} {
		// An area attack would otherwise cover all that stands in it.
		w.EachBody(game.Class(class), func(body *game.Body, id string) {
			if body.Class == game.ClassShot {
				consider(kind, id, body.Pos, 0)
			} else {
				consider(kind, id, body.Pos, body.Radius)
			}
		})
	}
	for _, p := range w.Players {
		if p.Pos.Sub(at).Len()-p.Radius() < least {
			e.path = []string{"player"}
		}
	}
}

// steps returns how many steps the run takes in this frame.
func (e *liveEditor) steps() int {
	switch {
	case !e.open:
		return 1
	case e.stepping:
		e.stepping = false
		return 1
	case e.frozen || e.typing.done != nil:
		return 0
	}
	return 1 + e.extraSteps
}
