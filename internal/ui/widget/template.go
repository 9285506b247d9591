package widget

import (
	"strings"

	"duskward/internal/asset/font"
	"duskward/internal/data/locale"
)

// A page has maxPageText bytes for all its texts, hidden ones too. Once these are spent, each further text has minText.
const maxPageText, minText = 512 << 10, 96

// Expand fills a template's {names} with values, or else with labels. A label may hold values in turn.
// What a value holds stays text, and so does a name that stands for nothing. A text that no screen has room for is cut short.
func (s *Scope) Expand(template string) string {
	page := s
	for page.outer != nil {
		page = page.outer
	}
	if s.env.page != page {
		s.env.page, s.env.expanded = page, 0
	}
	room := min(max(maxPageText-s.env.expanded, minText), font.MaxText)
	e := expansion{scope: s, room: room}
	e.template(template, true)
	s.env.expanded += room - e.room
	return e.result()
}

// Label returns a label with its values filled in, or its name if there is none.
func (s *Scope) Label(name string) string {
	label := s.env.Bundle.Content.UI.Labels.Get(name)
	if label == nil {
		return name
	}
	e := expansion{scope: s, room: font.MaxText}
	e.template(string(*label), false)
	return e.result()
}

// expansion is a text in the making.
type expansion struct {
	scope *Scope
	// room is the bytes that may still be read, of templates and values alike, so that names that stand for nothing cost too.
	room int
	// own is the words of the templates, without the values.
	text, own strings.Builder
}

func (e *expansion) result() string { return font.RunningAs(e.own.String(), e.text.String()) }

// take returns as much of a text as there is room for.
func (e *expansion) take(text string) string {
	taken := font.Clip(text, e.room)
	e.room = max(e.room-len(text), 0)
	return taken
}

func (e *expansion) template(template string, labels bool) {
	template, language := font.Clip(template, e.room), ""
	for part := range locale.Parts(template) {
		if e.room == 0 {
			return
		}
		if part.Forms == nil {
			e.part(part, labels)
			continue
		}
		if language == "" {
			language = e.scope.env.Bundle.Content.LanguageOf(template)
		}
		words := part.Choose(language, font.Clip(e.scope.Text(part.Name), minText))
		e.take(part.Text[len(words):]) // the other forms were read too
		for inner := range locale.Parts(words) {
			if inner.Name != "" {
				e.part(inner, labels)
				continue
			}
			for i, piece := range strings.Split(inner.Text, "#") {
				if i > 0 {
					e.part(locale.Part{Text: "{" + part.Name + "}", Name: part.Name}, false)
				}
				e.part(locale.Part{Text: piece}, false)
			}
		}
	}
}

// part adds plain text, or what a name stands for.
func (e *expansion) part(part locale.Part, labels bool) {
	written := e.take(part.Text)
	if part.Name == "" {
		e.own.WriteString(written)
		e.text.WriteString(written)
	} else if value := e.scope.Get(part.Name); value != nil {
		e.text.WriteString(e.take(show(value)))
	} else if label := e.scope.env.Bundle.Content.UI.Labels.Get(part.Name); labels && label != nil {
		e.template(string(*label), false)
	} else {
		e.text.WriteString(written)
	}
}
