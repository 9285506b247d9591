package modedit

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

// builtIn is what messages call the base game's files.
const builtIn = "built-in/"

// maxNotes is how many deleted values are pointed out in one file.
const maxNotes = 10

// Problems returns the game's diagnostics with the paths and lines that the tree shows, after what is wrong with the drafts.
// Those about other mods stay as they are.
func (m *Mod) Problems(all diag.List) diag.List {
	own, done := m.begin()
	defer done()
	t := translator{Mod: m, own: own, paths: map[string]string{}, places: map[string]places{}}
	for _, f := range m.game.files {
		t.paths[builtIn+f.Path] = f.Path
	}
	for _, f := range own.files {
		t.paths[m.library.Location(own.place)+"/"+f.Path] = f.shown
	}
	problems := m.draftProblems(own)
	for _, problem := range all {
		problem.Pos = t.place(problem.Pos)
		calls := strings.Split(problem.Calls, "\n")
		for i, call := range calls {
			if file, _, _ := strings.Cut(strings.TrimPrefix(call, "at "), ".lua:"); t.paths[file+".lua"] != "" {
				calls[i] = strings.Replace(call, file+".lua", t.paths[file+".lua"], 1)
			}
		}
		problem.Calls = strings.Join(calls, "\n")
		problems = append(problems, problem)
	}
	return problems
}

func (m *Mod) draftProblems(own *stored) diag.List {
	problems := diag.List{}
	if draft := m.drafts().read(own.manifest() + unfinished); draft != nil {
		if _, problem := m.idIn(own.manifest(), draft); problem != nil {
			problems.Add(m.id, problem)
		}
	}
	drafted := m.drafted(own)
	for _, key := range slices.Sorted(maps.Keys(drafted)) {
		edited, problem := parse.File(m.game.files[key].Path, drafted[key].text)
		if problem != nil {
			problems.Add(m.id, problem)
		} else if !drafted[key].isOwn {
			notes := deletions(m.game.tree(key), edited, nil)
			for _, note := range notes[:min(len(notes), maxNotes)] {
				problems.Add(m.id, note)
			}
		}
	}
	return problems
}

// deletions points out what the edited file lacks, since it is still in the game.
func deletions(base, edited *tree.Node, notes []*diag.Diagnostic) []*diag.Diagnostic {
	if !base.Is(tree.Table) || !edited.Is(tree.Table) || standsAlone(base, edited) || edited.Field(merge.RemoveKey).IsTrue() {
		return notes
	}
	for i, key := range base.Keys {
		value := base.Items[i]
		if edited.Field(key) != nil || rivalIn(edited, key) != "" || key == merge.RemoveKey || len(notes) > maxNotes {
			notes = deletions(value, edited.Field(key), notes)
			continue
		}
		message := fmt.Sprintf("deleting %s does not remove it, so it is still %.80s; write another value", key, value.JSON())
		if value.Is(tree.Table) {
			message = fmt.Sprintf("deleting %s does not remove it from the game; keep it, and set %s to true in it", key, merge.RemoveKey)
		}
		notes = append(notes, &diag.Diagnostic{Pos: edited.Pos, Severity: diag.Note, Message: message})
	}
	return notes
}

// translator turns places in the files that the game has read into places in the tree.
type translator struct {
	*Mod
	own *stored
	// paths and places go by a file's name in messages.
	paths  map[string]string
	places map[string]places
}

// places maps the line and column of each value in one text to its place in another.
type places map[[2]int]diag.Pos

func (t translator) place(at diag.Pos) diag.Pos {
	name, file := t.paths[at.File], at.File
	if name == "" {
		return at
	}
	key := data.PathKey(name)
	if at.File = cmp.Or(t.game.files[key].Path, name); at.Line == 0 || !t.game.isData(key) {
		return at
	}
	v, err := t.view(t.own, key)
	if err != nil {
		return at
	}
	if inBase := strings.HasPrefix(file, builtIn); inBase || !v.isOwn {
		if t.places[file] == nil {
			t.places[file] = t.placesIn(key, v, inBase)
		}
		found, known := t.places[file][[2]int{at.Line, at.Column}]
		if !known { // the game has yet to read what was last written
			found = t.places[file][[2]int{at.Line, 0}]
		}
		at.Line, at.Column = found.Line, found.Column
	}
	at.Line = shifted(at.Line, v.good, v.text)
	return at
}

// placesIn maps the base game's file, or else the mod's, to a view.
func (t translator) placesIn(key string, v *view, inBase bool) places {
	found, read := places{}, t.game.tree(key)
	shown, problem := parse.File(key, v.good)
	if problem == nil && !inBase {
		shown = patchOf(key, read, shown)
		read, problem = parse.File(key, v.from.own)
	}
	if problem == nil {
		found.add(read, shown, diag.Pos{})
	}
	return found
}

// add notes a value and all that is in it. What the shown text lacks is at the place of what would hold it.
func (p places) add(read, shown *tree.Node, at diag.Pos) {
	if shown != nil {
		at = shown.Pos
	}
	p[[2]int{read.Pos.Line, read.Pos.Column}], p[[2]int{read.Pos.Line, 0}] = at, at
	for i, item := range read.Items {
		var twin *tree.Node
		if read.Is(tree.Table) {
			twin = shown.Get(read.Keys[i])
		} else if shown.Is(tree.List) && i < len(shown.Items) {
			twin = shown.Items[i]
		}
		p.add(item, twin, at)
	}
}

// shifted returns where a line of one text is in another, which differs from it in one stretch.
func shifted(line int, from, to []byte) int {
	before, after := bytes.Split(from, []byte("\n")), bytes.Split(to, []byte("\n"))
	if line == 0 || line > len(before) {
		return min(line, len(after))
	}
	if moved := line + len(after) - len(before); moved >= 1 && slices.EqualFunc(before[line-1:], after[moved-1:], bytes.Equal) {
		return moved
	}
	return min(line, len(after))
}
