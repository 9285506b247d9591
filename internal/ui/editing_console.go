package ui

import (
	"cmp"
	"slices"
	"strings"

	"duskward/internal/mods/script"
	"duskward/internal/ui/widget"
)

func (e *liveEditor) askLine() {
	e.ask("console", "", e.runLine)
	e.typing.tab = e.nextScope
}

func (e *liveEditor) runLine(line string) {
	if line == "" {
		return
	}
	e.history = append(e.history, line)
	e.journal.Log(">", line)
	if command, rest, _ := strings.Cut(strings.TrimSpace(line), " "); command == ":in" {
		mod, file, _ := strings.Cut(strings.TrimSpace(rest), " ")
		e.enter(script.Scope{Mod: mod, File: strings.TrimSpace(file)})
	} else {
		e.host.eval(e.scope, line)
	}
	e.askLine()
}

// nextScope goes through the mods, the last loaded first, since that is the likeliest to be the user's own.
func (e *liveEditor) nextScope() {
	if scripts := e.host.scripts(); scripts != nil {
		ids := append(scripts.ScriptedMods(), "")
		e.enter(script.Scope{Mod: ids[(max(slices.Index(ids, e.scope.Mod), 0)+len(ids)-1)%len(ids)]})
	}
}

// enter moves the console, and says which locals it sees there.
func (e *liveEditor) enter(scope script.Scope) {
	if e.host.scripts() == nil {
		return
	}
	names, err := e.host.scripts().LocalsIn(scope)
	if err != nil {
		e.answer(err.Error())
		return
	}
	e.scope = scope
	if len(names) > 0 {
		const longest = 300
		e.answer(e.host.label("editor_locals", widget.Values{"scope": e.scopeName(), "names": cut(strings.Join(names, ", "), longest)}))
	}
}

func (e *liveEditor) scopeName() string {
	return cmp.Or(strings.TrimSpace(e.scope.Mod+" "+e.scope.File), e.host.label("editor_no_scope", nil))
}

// answer shows the console's reply. The log keeps only its last few lines, so of a long one the first are shown.
func (e *liveEditor) answer(text string) {
	const mostLines, longest = 6, 1000
	if lines := strings.Split(text, "\n"); text != "" {
		for _, line := range lines[:min(len(lines), mostLines)] {
			e.journal.Log("=", cut(line, longest))
		}
	}
}

// cut keeps a text within so many letters.
func cut(text string, longest int) string {
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return text
}
