package ui

import (
	"maps"
	"slices"
	"strings"

	"duskward/internal/ui/editor"
	"duskward/internal/ui/widget"
)

// withTarget asks which mod is the user's, unless they have said.
func (e *liveEditor) withTarget(do func()) {
	if e.target.ID != "" {
		do()
		return
	}
	e.askTarget(do)
}

func (e *liveEditor) askTarget(then func()) {
	e.ask("name", e.host.label("editor_mod_name", nil), func(name string) {
		if name = strings.TrimSpace(name); name != "" {
			e.target, e.choosing = e.saver.Named(name), false
			then()
		}
	})
}

// chooseTarget shows the mods that can be saved into, in place of the fields, or hides them again.
func (e *liveEditor) chooseTarget() { e.targets, e.choosing = e.saver.Targets(), !e.choosing }

func (e *liveEditor) refuse(err error) {
	e.host.notify("editor_refused", widget.Values{"reason": err.Error()})
}

// save writes the changes into the user's mod. Those that the files do not make even then stay as changes: the mod
// may be off, or beneath another.
func (e *liveEditor) save() {
	if len(e.patch) == 0 {
		return
	}
	seen := e.library.Load() // the last change may not be on screen yet
	if err := e.patch.Check(seen); err != nil {
		e.refuse(err)
		return
	}
	location, err := e.saver.Save(e.patch, e.target, seen)
	if err != nil {
		e.host.saved(err)
		return
	}
	e.library.Edit(nil)
	e.patch.Settle(seen, e.library.Load())
	e.library.Edit(e.patch.Sets())
	if len(e.patch) == 0 {
		e.host.notify("editor_saved", widget.Values{"path": location})
	} else {
		e.host.notify("editor_covered", widget.Values{"path": location, "field": slices.Min(slices.Collect(maps.Keys(e.patch)))})
	}
}

func (e *liveEditor) derivable() bool { return len(e.path) == 2 && editor.HoldsEntries(e.path[0]) }

// derive makes an entry that extends the open one. It is saved at once, since only a mod can give it an id.
func (e *liveEditor) derive() {
	if !e.derivable() {
		return
	}
	from := e.path
	e.withTarget(func() {
		e.ask("entry", from[1][strings.IndexByte(from[1], ':')+1:]+"_2", func(name string) {
			seen := e.library.Load()
			path, patch, err := editor.Derive(seen.Rules, from, e.target.ID, name)
			if err != nil {
				e.refuse(err)
				return
			}
			e.host.meddle()
			location, err := e.saver.Save(patch, e.target, seen)
			if err != nil {
				e.host.saved(err)
				return
			}
			label := "editor_covered"
			if e.library.Load().Rules.Lookup(editor.Key(path)) != nil {
				label, e.path = "editor_saved", path
			}
			e.library.Refresh()
			e.host.notify(label, widget.Values{"path": location, "field": editor.Key(path)})
		})
	})
}
