package ui

import (
	"path/filepath"
	"slices"
	"strings"

	"duskward/internal/game"
	"duskward/internal/mods/manifest"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

// setsPage is what the screen of mod sets remembers.
type setsPage struct {
	// settings is as it was read in a generation of the content, or nil after a change.
	settings *save.Settings
	readIn   uint64
	// renamed is the set whose name is being typed.
	naming  typing
	renamed save.ModSet
	// removed holds the sets that can be brought back, until the game ends.
	removed   []save.ModSet
	exporting bool
}

const longestSetName = 40

func (a *App) storedSets() *save.Settings {
	if p := &a.setsPage; p.settings == nil || p.readIn != a.generation {
		p.settings, p.readIn = a.options.Library.Chosen(), a.generation
	}
	return a.setsPage.settings
}

func (a *App) changeSets(change func(*save.Settings)) {
	a.saved(a.options.Library.Choose(change))
	a.setsPage.settings = nil
}

func (a *App) setName(set save.ModSet) string {
	if set.Before {
		return a.label("set_before", widget.Values{"name": cut(set.Name, longestSetName)})
	}
	return cut(set.Name, longestSetName)
}

func setValues() []Value {
	return []Value{
		always("mod_sets", "The player's sets of mods: name, members, in_use, naming.", func(a *App) any {
			const longest = 150
			now, p := a.storedSets().SetOf("", a.bundle.Mods), &a.setsPage
			var rows []widget.Values
			for _, set := range a.storedSets().ModSets {
				row := widget.Values{
					"key": a.setName(set), "mod_set": set, "name": a.setName(set), "members": cut(strings.Join(set.Mods, ", "), longest),
					"in_use": set.Same(now), "naming": p.naming.done != nil && set.Is(p.renamed),
				}
				if row["naming"] == true {
					row["name"] = p.naming.text
				}
				rows = append(rows, row)
			}
			return rows
		}),
		always("removed_set", "The name of the set that restore_set would bring back.", func(a *App) any {
			if removed := a.setsPage.removed; len(removed) > 0 {
				return a.setName(removed[len(removed)-1])
			}
			return ""
		}),
	}
}

func setCommands() []Command {
	return []Command{
		{"save_set", "Keeps the mods that are on as a set, and asks for its name.", "", plainly((*App).saveSet)},
		{"use_set", "Switches to its element of `mod_sets`.", "mod_set", withSet((*App).useSet)},
		{"rename_set", "Asks for a new name for that set.", "mod_set", withSet((*App).renameSet)},
		{"remove_set", "Takes that set off the list. Its mods stay.", "mod_set", withSet((*App).removeSet)},
		{"restore_set", "Brings back the set that was last removed.", "", plainly((*App).restoreSet)},
		{"export_set", "Writes the mods that are on as one zip in the user folder, and opens that.", "", plainly((*App).exportSet)},
	}
}

func withSet(do func(*App, save.ModSet)) handler {
	return withButton(func(a *App, button *widget.Box) {
		if set, isSet := button.Scope.Get("mod_set").(save.ModSet); isSet {
			do(a, set)
		}
	})
}

// saveSet gives the set a name at once, since a gamepad cannot type one.
func (a *App) saveSet() {
	set := a.storedSets().FreeName(save.ModSet{Set: a.options.Library.CurrentSet(a.label("set_name", nil))})
	a.changeSets(func(s *save.Settings) { s.ModSets = append(s.ModSets, s.FreeName(set)) })
	a.renameSet(set)
}

func (a *App) renameSet(set save.ModSet) {
	a.setsPage.renamed = set
	a.setsPage.naming = typing{text: a.setName(set), untouched: true, done: func(name string) {
		a.changeSets(func(s *save.Settings) {
			named := save.ModSet{Set: set.Set}
			named.Name = cut(strings.TrimSpace(name), longestSetName)
			if i := slices.IndexFunc(s.ModSets, set.Is); i >= 0 && named.Name != "" && !named.Is(set) {
				s.ModSets[i] = s.FreeName(named)
			}
		})
	}}
}

// typeSetName gives the keys to the name that is being typed, if one is.
func (a *App) typeSetName() {
	if naming := &a.setsPage.naming; naming.done != nil {
		naming.take(a.frame.Typed, a.tracker, int(game.Ticks(a.content().Input.RepeatDelay)), nil)
		naming.text = cut(naming.text, longestSetName)
	}
}

func (a *App) useSet(set save.ModSet) {
	off, err := a.options.Library.UseSet(set.Set)
	a.setsPage.settings = nil
	if len(off) > 0 {
		a.notify("set_incomplete", widget.Values{"ids": strings.Join(off, ", ")})
	}
	a.saved(err)
}

func (a *App) removeSet(set save.ModSet) {
	a.setsPage.removed = append(a.setsPage.removed, set)
	a.changeSets(func(s *save.Settings) { s.ModSets = slices.DeleteFunc(s.ModSets, set.Is) })
}

func (a *App) restoreSet() {
	if last := len(a.setsPage.removed) - 1; last >= 0 {
		set := a.setsPage.removed[last]
		a.setsPage.removed = a.setsPage.removed[:last]
		a.changeSets(func(s *save.Settings) { s.ModSets = append(s.ModSets, s.FreeName(set)) })
	}
}

// exportSet works in the background: the mods can be large.
func (a *App) exportSet() {
	if a.setsPage.exporting {
		return
	}
	a.setsPage.exporting = true
	name, now := a.label("set_name", nil), a.storedSets().SetOf("", a.bundle.Mods)
	for _, set := range a.storedSets().ModSets {
		if set.Same(now) && !set.Before {
			name = set.Name
		}
	}
	a.notify("set_exporting", nil)
	library, open := a.options.Library, a.options.OpenFolder
	out := filepath.Join(library.User.Path, "sets", manifest.Slug(name)+".zip")
	go func() {
		_, _, err := library.ExportSet(name, out, true)
		if err == nil && open != nil {
			_ = open(filepath.Dir(out)) // the notice has the path
		}
		a.later(func() {
			a.setsPage.exporting = false
			a.notify("set_exported", widget.Values{"path": out})
			a.saved(err)
		})
	}()
}
