package ui

import (
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/editor"
	"duskward/internal/ui/widget"
)

const editorScreen = "base:editor"

// editing is the state of the live editor.
type editing struct {
	open bool
	// path is what is being looked at, and selected the key of the field whose doc is shown.
	path     []string
	selected string
	patch    editor.Patch

	frozen, stepping, outlines bool
	// extraSteps is how many more than one step a frame takes.
	extraSteps int

	typing  typing
	history []string // of the console
}

// fastForward is how many steps a frame takes when the editor speeds the game up.
const fastForward = 8

// operateEditor lets the player work the editor, which lies over the game without stopping it.
func (a *App) operateEditor() {
	e, everybody := &a.editing, a.tracker.Of(nil)
	if e.typing.done != nil {
		e.typing.take(a)
		return
	}
	if everybody.Pressed("editor") {
		e.open = !e.open && a.content().Screens.Get(editorScreen) != nil
	}
	panel := a.automatic(editorScreen, nil)
	if !e.open || panel.page == nil {
		return
	}
	under := panel.page.At(a.frame.Pointer.X, a.frame.Pointer.Y)
	if under != nil {
		panel.page.Scroll(a.frame.Pointer.X, a.frame.Pointer.Y, a.frame.Wheel)
		a.frame.Wheel = 0
	}
	// While the game stands still, the keys and the gamepad work the editor.
	button := a.pressed(panel, everybody, a.editorHasFocus())
	if a.pointed {
		e.highlight(under)
	} else if a.editorHasFocus() {
		e.highlight(panel.page.Focused())
	}
	switch {
	case button != nil && button.CanPress():
		commands[button.Action](a, button)
	case button == nil && everybody.Pressed("point") && a.session != nil && a.Screen() == hudScreen:
		a.pickInWorld()
	case button == nil:
		return
	}
	a.tracker.Mute()
}

func (a *App) editorHasFocus() bool {
	return a.editing.open && a.editing.frozen && a.session != nil && a.editing.typing.done == nil
}

func (e *editing) highlight(b *widget.Box) {
	if b != nil && b.Scope.Get("field") != nil {
		e.selected = b.Scope.Text("key")
	}
}

// edit carries out one of the editor's buttons, which its signal names.
func (a *App) edit(b *widget.Box) {
	e := &a.editing
	field, _ := b.Scope.Get("field").(editor.Field)
	if e.patch == nil {
		e.patch = editor.Patch{}
	}
	switch b.Signal {
	case "close":
		e.open = false
	case "up":
		e.path = e.path[:max(len(e.path)-1, 0)]
	case "open":
		e.path = field.Path
	case "type":
		a.ask("field", field.Shown(), func(typed string) {
			if err := e.patch.Set(field, typed); err != nil {
				a.notify("editor_refused", widget.Values{"reason": err.Error()})
				return
			}
			a.applyEdits()
		})
	case "less", "more":
		e.patch.Nudge(field, map[string]int{"less": -1, "more": 1}[b.Signal])
		a.applyEdits()
	case "undo":
		delete(e.patch, editor.Key(field.Path))
		a.applyEdits()
	case "save":
		a.ask("name", a.label("editor_mod_name", nil), a.saveEdits)
	case "outlines":
		e.outlines = !e.outlines
	default:
		if a.session != nil {
			a.meddle()
			a.useTool(b.Signal)
		}
	}
}

// useTool carries out one of the editor's buttons that act on the run.
func (a *App) useTool(tool string) {
	e, w := &a.editing, a.session.World
	switch tool {
	case "freeze":
		e.frozen = !e.frozen
	case "step":
		e.frozen, e.stepping = true, true
	case "speed":
		e.extraSteps = fastForward - 1 - e.extraSteps
	case "hour":
		a.ask("hour", "", func(typed string) { a.eval("game.setHour(" + typed + ")") })
	case "spawn":
		const distance = 200
		if p := w.Players[0]; a.spawnable() {
			w.Spawn(e.path[1], p.Pos.Add(p.Facing.Scale(distance)))
		}
	case "console":
		a.ask("console", "", a.runConsoleLine)
	}
}

func (a *App) spawnable() bool {
	path := a.editing.path
	return a.session != nil && len(path) == 2 && slices.Contains([]string{"enemies", "npcs", "breakables", "items"}, path[0])
}

func (a *App) runConsoleLine(line string) {
	if line == "" {
		return
	}
	a.editing.history = append(a.editing.history, line)
	a.options.Journal.Log(">", line)
	a.eval(line)
	a.ask("console", "", a.runConsoleLine)
}

func (a *App) eval(line string) {
	if a.session == nil {
		return
	}
	if result := a.session.Scripts.Eval(line); result != "" {
		const longest = 1000
		a.options.Journal.Log("=", strings.ToValidUTF8(result[:min(len(result), longest)], ""))
	}
	a.session.reloaded = true // so that what it did is settled and shown, even while time stands still
}

// meddle makes the run practice from here on. Up to here it is kept, and can be continued.
func (a *App) meddle() {
	s := a.session
	if s == nil {
		return
	}
	if s.toKeep = false; s.id != "" {
		a.keepRun()
		a.storage.writing.Wait()
		if s.release != nil {
			s.release()
		}
		s.keeping = keeping{}
		a.notify("editor_practice", nil)
	}
	s.CutRecording("the editor was used")
}

func (a *App) applyEdits() {
	a.meddle()
	a.options.Library.Edit(a.editing.patch.Sets())
}

func (a *App) saveEdits(name string) {
	e, library := &a.editing, a.options.Library
	for _, problem := range a.bundle.Diagnostics {
		if _, edited := e.patch[editor.Key(strings.Split(problem.Path, "."))]; edited && problem.Severity == diag.Error {
			a.notify("editor_refused", widget.Values{"reason": problem.Message})
			return
		}
	}
	var active, taken []string
	for _, mod := range a.bundle.Mods {
		if taken = append(taken, mod.ID); mod.Active {
			active = append(active, mod.ID)
		}
	}
	folder, err := library.ModsFolder()
	if err == nil {
		_, folder, err = e.patch.Save(folder, name, active, taken)
	}
	if a.saved(err); err != nil {
		return
	}
	a.notify("editor_saved", widget.Values{"path": folder})
	// With the mods fixed by the command line the new one does not load, and the changes must stay.
	if !library.Options.NoMods && len(library.Options.Mods) == 0 {
		e.patch = nil
		library.Edit(nil)
	}
}

// pointerInWorld returns the place in the world that the mouse points at.
func (a *App) pointerInWorld() vec.V {
	return a.frame.Camera.Add(a.frame.Pointer.Sub(vec.V{X: data.ViewWidth / 2, Y: data.ViewHeight / 2}))
}

// pickInWorld opens the definition of whatever is nearest under the pointer.
func (a *App) pickInWorld() {
	const slack = 24 // so that something small or quick can be hit
	w, at, least := a.session.World, a.pointerInWorld(), float32(slack)
	consider := func(kind, id string, pos vec.V, radius float32) {
		if gap := pos.Sub(at).Len() - radius; gap < least {
			a.editing.path, least = []string{kind, id}, gap
		}
	}
	for class, kind := range [...]string{
		game.ClassEnemy: "enemies", game.ClassShot: "weapons", game.ClassPickup: "items", game.ClassNPC: "npcs", game.ClassBreakable: "breakables",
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
			a.editing.path = []string{"player"}
		}
	}
}

// steps returns how many steps the run takes in this frame.
func (e *editing) steps() int {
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
