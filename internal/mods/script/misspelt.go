package script

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
)

// watchedTable returns a table of the API that notes the names it lacks. They still read as nil,
// so that a script can test for a function of a later version.
func (m *mod) watchedTable(prefix string) *glua.LTable {
	l := m.state.L()
	table, meta := l.CreateTable(0, 0), l.CreateTable(0, 1)
	meta.RawSetString("__index", m.state.Native("game."+prefix+"__index", func(l *glua.LState) int {
		if name, ok := l.Get(2).(glua.LString); ok && len(name) <= longestWords {
			m.missed = prefix + string(name)
		}
		return 0
	}))
	table.Metatable = meta
	return table
}

// adviseOnName returns what to add to an error that came of a name which the API lacks.
func (m *mod) adviseOnName(message string) string {
	member := m.missed[strings.LastIndex(m.missed, ".")+1:]
	if member == "" || !strings.HasSuffix(message, " '"+member+"' (a nil value)") {
		return ""
	}
	if name := nearestName(m.missed, member); name != "" {
		return "; did you mean game." + name + "?"
	}
	return "; there is no game." + m.missed + ", and Docs/reference/lua.md lists what there is"
}

func nearestName(missed, member string) string {
	names := []string{"storage", "profile", "ui"}
	for _, section := range API {
		names = append(names, namesOf(section.Functions, func(f Function) string { return f.Name })...)
	}
	if name := diag.Nearest(missed, names); name != "" {
		return name
	}
	const shortestStem = 4
	for _, name := range names { // in the wrong table, or cut short
		if name == member || strings.HasSuffix(name, "."+member) || (len(missed) >= shortestStem && strings.HasPrefix(name, missed)) {
			return name
		}
	}
	return ""
}
