package ui

import (
	"strings"

	"duskward/internal/mods"
	"duskward/internal/ui/editor"
)

// search is a query, and what it found in a bundle.
type search struct {
	query string
	in    *mods.Bundle
	found []editor.Field
}

func (e *liveEditor) askQuery() {
	e.ask("search", e.search.query, func(query string) {
		e.path, e.search, e.choosing = nil, search{query: strings.TrimSpace(query)}, false
	})
}

func (e *liveEditor) searching() bool { return len(e.path) == 0 && e.search.query != "" }

// up leads from an entry that was found back to the results, and from those to the files.
func (e *liveEditor) up() {
	switch {
	case e.searching():
		e.search = search{}
	case e.search.query != "":
		e.path = nil
	default:
		e.path = e.path[:max(len(e.path)-1, 0)]
	}
}

func (e *liveEditor) fields() []editor.Field {
	bundle := e.host.Bundle()
	switch {
	case e.choosing:
		return nil
	case !e.searching():
		return editor.Fields(bundle.Content, e.path)
	case e.search.in != bundle:
		e.search.in, e.search.found = bundle, editor.Search(bundle.Content, e.search.query)
	}
	return e.search.found
}
