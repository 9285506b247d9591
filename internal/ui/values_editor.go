package ui

import (
	"cmp"
	"strings"

	"duskward/internal/ui/editor"
	"duskward/internal/ui/widget"
)

func editorValues() []Value {
	return []Value{
		always("editor", "The live editor, as a list of one: path, fields, selected, changes, frozen, fast, outlines, "+
			"spawnable, derivable, query, target, choosing, targets, asking, typed. "+
			"Each field has name, value, doc, origin, problem, opens, edited.",
			func(a *App) any { return a.editing.row() }),
	}
}

func (e *liveEditor) row() []widget.Values {
	var fields, selected []widget.Values
	for _, field := range e.fields() {
		key := editor.Key(field.Path)
		_, edited := e.patch[key]
		row := widget.Values{
			"key": key, "field": field, "name": editor.Key(field.Path[len(e.path):]), "value": abridged(field.Shown()),
			"doc": field.Doc, "opens": field.Opens, "edited": edited, "origin": "", "problem": "",
		}
		fields = append(fields, row)
		if key == e.selected {
			row["origin"] = e.origin(field, edited)
			row["problem"] = cmp.Or(e.patch.Objection(e.host.Bundle().Content, key), e.problemAt(strings.Join(field.Path, ".")))
			selected = append(selected, row)
		}
	}
	var targets []widget.Values
	for _, target := range e.targets {
		targets = append(targets, widget.Values{"key": target.ID, "mod_to_save_in": target, "id": target.ID, "name": target.Name})
	}
	row := widget.Values{
		"derivable": e.derivable(), "query": "", "target": e.target.ID, "choosing": e.choosing, "targets": targets,
		"path": editor.Key(e.path), "fields": fields, "selected": selected, "changes": len(e.patch),
		"frozen": e.frozen, "fast": e.extraSteps > 0, "outlines": e.outlines, "spawnable": e.spawnable(),
		"asking": "", "typed": e.typing.text,
	}
	if e.searching() {
		row["query"] = e.search.query
	}
	if e.typing.done != nil {
		row["asking"] = e.host.label("editor_ask_"+e.typing.purpose, widget.Values{"scope": e.scopeName(), "target": e.target.ID})
	}
	return []widget.Values{row}
}

func abridged(text string) string {
	const longest = 30
	return cut(strings.ReplaceAll(text, "\n", " "), longest)
}

func (e *liveEditor) origin(field editor.Field, edited bool) string {
	switch {
	case field.Opens:
		return ""
	case field.Value == nil || field.Value.Pos.File == "":
		return e.host.label("editor_unset", nil)
	case edited && field.Value.Write.Source.Name == "settings":
		return e.host.label("editor_edited", nil)
	}
	at := field.Value.Pos
	return e.host.label("editor_origin", widget.Values{"layer": field.Value.Write.Source.Name, "file": at.File, "line": at.Line})
}

func (e *liveEditor) problemAt(path string) string {
	for _, problem := range e.host.problems() {
		if problem.Path == path {
			return problem.Message
		}
	}
	return ""
}
