package ui

import (
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods/script"
)

// This file is the App's side of the live editor: it passes the input on, and does what editorHost asks.

const editorScreen = "base:editor"

// operateEditor lets the player work the editor, which lies over the game without stopping it.
func (a *App) operateEditor() {
	e, everybody := &a.editing, a.tracker.Of(nil)
	switch {
	case e.typing.done != nil:
		e.typing.take(a.frame.Typed, a.tracker, int(game.Ticks(a.content().Input.RepeatDelay)), e.history)
		return
	case everybody.Pressed("editor") && e.open:
		e.close()
	case everybody.Pressed("editor"):
		e.show()
	}
	panel := a.automatic(editorScreen, nil)
	if !e.open || panel.page == nil {
		return
	}
	under := panel.page.At(a.frame.Pointer.X, a.frame.Pointer.Y)
	if e.hasFocus() {
		a.scroll(panel, everybody)
	} else if under != nil {
		panel.page.Scroll(a.frame.Pointer.X, a.frame.Pointer.Y, a.frame.Wheel)
		a.frame.Wheel = 0
	}
	button := a.pressed(panel, everybody, e.hasFocus())
	if a.pointed {
		e.highlight(under)
	} else if e.hasFocus() {
		e.highlight(panel.page.Focused())
	}
	switch {
	case button != nil && button.CanPress():
		a.carryOut(button)
	case button == nil && everybody.Pressed("point") && a.session != nil && a.Screen() == a.hud():
		e.pickAt(a.pointerInWorld())
	case button == nil:
		return
	}
	a.tracker.Mute()
}

func (a *App) eval(scope script.Scope, line string) {
	if a.session != nil {
		a.editing.answer(a.session.Eval(scope, line))
	}
}

func (a *App) scripts() *script.Host {
	if a.session == nil {
		return nil
	}
	return a.session.Scripts
}

func (a *App) spawn(id string) { a.session.Spawn(id) }

// meddle makes the run practice from here on. Up to here it is kept, and can be continued.
func (a *App) meddle() {
	if a.session != nil && a.session.MakePractice() {
		a.notify("editor_practice", nil)
	}
}

// pointerInWorld returns the place in the world that the mouse points at.
func (a *App) pointerInWorld() vec.V {
	return a.frame.Camera.Add(a.frame.Pointer.Sub(vec.V{X: data.ViewWidth / 2, Y: data.ViewHeight / 2}))
}
