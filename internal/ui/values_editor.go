package ui

import (
	"strings"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/editor"
	"duskward/internal/ui/widget"
)

func editorValues() []Value {
	return []Value{
		always("editor", "The live editor, as a list of one: path, fields, selected, changes, frozen, fast, outlines, spawnable, asking, typed. "+
			"Each field has name, value, doc, origin, problem, opens, edited.", (*App).editorRow),
	}
}

func (a *App) editorRow() any {
	e := &a.editing
	var fields, selected []widget.Values
	for _, field := range editor.Fields(a.content(), e.path) {
		key := editor.Key(field.Path)
		_, edited := e.patch[key]
		row := widget.Values{
			"key": key, "field": field, "name": editor.Key(field.Path[len(e.path):]), "value": abridged(field.Shown()),
			"doc": field.Doc, "opens": field.Opens, "edited": edited, "origin": "", "problem": "",
		}
		if fields = append(fields, row); key == e.selected {
			row["origin"], row["problem"] = a.origin(field, edited), a.problemAt(strings.Join(field.Path, "."))
			selected = append(selected, row)
		}
	}
	row := widget.Values{
		"path": editor.Key(e.path), "fields": fields, "selected": selected, "changes": len(e.patch), "frozen": e.frozen, "fast": e.extraSteps > 0,
		"outlines": e.outlines, "spawnable": a.spawnable(), "asking": "", "typed": e.typing.text,
	}
	if e.typing.done != nil {
		row["asking"] = a.label("editor_ask_"+e.typing.purpose, nil)
	}
	return []widget.Values{row}
}

func abridged(text string) string {
	const longest = 30
	if letters := []rune(strings.ReplaceAll(text, "\n", " ")); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return text
}

func (a *App) origin(field editor.Field, edited bool) string {
	switch {
	case field.Opens:
		return ""
	case field.Value == nil || field.Value.Pos.File == "":
		return a.label("editor_unset", nil)
	case edited && field.Value.Write.Source.Name == "settings":
		return a.label("editor_edited", nil)
	}
	return a.label("editor_origin", widget.Values{"layer": field.Value.Write.Source.Name, "file": field.Value.Pos.File, "line": field.Value.Pos.Line})
}

func (a *App) problemAt(path string) string {
	for _, problem := range a.problems() {
		if problem.Path == path {
			return problem.Message
		}
	}
	return ""
}

// drawEditor appends the editor, and the outlines that it shows in the world.
func (a *App) drawEditor(list []widget.Op) []widget.Op {
	if !a.editing.open {
		return list
	}
	if a.editing.outlines && a.session != nil {
		list = a.drawOutlines(list)
	}
	page := a.layout(a.automatic(editorScreen, nil))
	if page == nil {
		return list
	} else if a.editorHasFocus() {
		return page.Draw(list, page.Focused())
	}
	return page.Draw(list, page.At(a.frame.Pointer.X, a.frame.Pointer.Y))
}

// drawOutlines dots in the walls, every hitbox, and the way that each companion is taking.
func (a *App) drawOutlines(list []widget.Op) []widget.Op {
	const dot, gap, mostDots = 2, 6, 30_000
	w, colors, limit := a.session.World, &a.content().UI.Colors, len(list)+mostDots
	corner := a.frame.Camera.Sub(vec.V{X: data.ViewWidth / 2, Y: data.ViewHeight / 2})
	mark := func(pos vec.V, size float32, color string) {
		at := pos.Sub(corner)
		if (widget.Rect{W: data.ViewWidth, H: data.ViewHeight}).Holds(at.X, at.Y) && len(list) < limit {
			list = append(list, widget.Op{Rect: widget.Rect{X: at.X - size/2, Y: at.Y - size/2, W: size, H: size}, Color: deref(colors.Get(color))})
		}
	}
	ring := func(centre vec.V, radius float32, color string) {
		dots := min(max(int(radius*vec.Turn/gap), 1), 360)
		for i := 0; i < dots && centre.Within(a.frame.Camera, data.ViewWidth+radius); i++ {
			mark(centre.Add(vec.Polar(float32(i)/float32(dots)*vec.Turn, radius)), dot, color)
		}
	}
	const cell = 16
	first := vec.V{X: float32(int(corner.X/cell)*cell - cell/2), Y: float32(int(corner.Y/cell)*cell - cell/2)}
	for y := float32(0); y < data.ViewHeight+2*cell; y += cell {
		for x := float32(0); x < data.ViewWidth+2*cell; x += cell {
			if pos := first.Add(vec.V{X: x, Y: y}); !w.CanStand(pos, 1) {
				mark(pos, cell-dot, "editor_wall")
			}
		}
	}
	for _, p := range w.Players {
		ring(p.Pos, p.Radius(), "editor_friend")
	}
	for _, c := range w.Companions {
		from, _ := w.Position(c.Entity)
		for _, to := range c.Path {
			for along := float32(0); along < to.Sub(from).Len(); along += gap {
				mark(from.Add(to.Sub(from).Unit().Scale(along)), dot, "editor_path")
			}
			from = to
		}
	}
	for class := range game.ClassPlayer {
		w.EachBody(class, func(body *game.Body, _ string) {
			ring(body.Pos, body.Radius, map[bool]string{true: "editor_foe", false: "editor_friend"}[class == game.ClassEnemy])
		})
	}
	return list
}
