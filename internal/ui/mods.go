package ui

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/mods"
	"duskward/internal/mods/install"
	"duskward/internal/mods/manifest"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

// modsPage is what the Mods screen remembers.
type modsPage struct {
	// selected is the location of the mod whose details are shown. Two copies can share an id.
	selected string
	// refused holds the ids of the mods that the last drop would have replaced. Dropping them again does.
	refused   []string
	unpacking bool
}

func modValues() []Value {
	return []Value{
		always("mods", "Every mod, in load order: name, id, version, enabled, active, selected, status, severity.", func(a *App) any {
			selected, troubles := a.selectedMod(), map[string]diag.Severity{}
			for _, problem := range slices.Backward(a.problems()) {
				troubles[problem.Mod] = problem.Severity
			}
			var rows []widget.Values
			for i := range a.bundle.Mods {
				mod := &a.bundle.Mods[i]
				rows = append(rows, a.modRow(mod, mod == selected, troubles[mod.ID]))
			}
			return rows
		}),
		always("mod", "The selected mod, as a list of one. It also has author, description, location, reason, "+
			"workshop_item, plugin_untrusted, plugin_trusted, "+
			"and the lists options, problems, conflicts and changes.", (*App).modDetails),
		always("mods_fixed", "Whether the command line has chosen the mods.", func(a *App) any {
			return a.options.Library.Options.NoMods || len(a.options.Library.Options.Mods) > 0
		}),
	}
}

// selectedMod returns the mod whose row has the focus, or last had it.
func (a *App) selectedMod() *mods.Mod {
	if page := a.topScreen().page; page != nil && page.Focused() != nil && page.Focused().Scope.Holds("is_mod_row") {
		a.modsPage.selected = page.Focused().Scope.Text("key")
	}
	if len(a.bundle.Mods) == 0 {
		return nil
	}
	return &a.bundle.Mods[max(slices.IndexFunc(a.bundle.Mods, func(m mods.Mod) bool { return m.Location == a.modsPage.selected }), 0)]
}

func (a *App) modRow(mod *mods.Mod, selected bool, trouble diag.Severity) widget.Values {
	status := "mod_on"
	switch {
	case mod.Enabled && !mod.Active:
		status, trouble = "mod_blocked", diag.Error
	case !mod.Active:
		status, trouble = "mod_off", ""
	case trouble != "":
		status = "mod_" + string(trouble)
	}
	return widget.Values{
		"key": mod.Location, "is_mod_row": true, "id": mod.ID, "name": mod.Name, "version": mod.Version, "enabled": mod.Enabled,
		"active": mod.Active, "selected": selected, "status": a.label(status, nil), "severity": string(trouble),
	}
}

func (a *App) modDetails() any {
	mod := a.selectedMod()
	if mod == nil {
		return nil
	}
	row := a.modRow(mod, true, "")
	row["is_mod_row"], row["reason"] = false, ""
	row["author"], row["description"], row["location"] = mod.Author, mod.Description, mod.Location
	row["workshop_item"] = a.options.Library.WorkshopItem(mod)
	row["plugin_untrusted"], row["plugin_trusted"] = mod.PluginKey != "" && !mod.PluginTrusted, mod.PluginTrusted
	if mod.Enabled {
		row["reason"] = mod.Reason
	}
	own := slices.DeleteFunc(slices.Clone(a.problems()), func(d diag.Diagnostic) bool { return d.Mod != mod.ID })
	row["problems"] = a.problemRows(own)

	var conflicts, changes, options []widget.Values
	if mod.Active {
		for _, c := range a.bundle.Conflicts {
			if slices.Contains(c.Mods, mod.ID) {
				conflicts = append(conflicts, widget.Values{"path": c.Path, "among": strings.Join(c.Mods, ", "), "winner": c.Winner})
			}
		}
		options = a.modSettingRows(mod.ID)
	}
	note := func(op, path string) {
		changes = append(changes, widget.Values{"what": a.label("change_"+op, nil), "path": path})
	}
	for _, change := range a.content().Changes[mod.ID] {
		note(change.Op, change.Path)
	}
	for _, file := range mod.Files {
		note("file", file)
	}
	row["conflicts"], row["changes"], row["options"] = conflicts, changes, options
	return []widget.Values{row}
}

func (a *App) toggleMod(row *widget.Scope) {
	a.saved(a.options.Library.Enable(row.Text("id"), !row.Holds("enabled")))
}

// moveMod swaps a mod with its neighbour in the player's order. Dependencies still come first.
func (a *App) moveMod(id string, by int) {
	var order []string
	for _, mod := range a.bundle.Mods {
		if !mod.Spare {
			order = append(order, mod.ID)
		}
	}
	from := slices.Index(order, id)
	if from < 0 || from+by < 0 || from+by >= len(order) {
		return
	}
	order[from], order[from+by] = order[from+by], order[from]
	a.saved(a.options.Library.Choose(func(s *save.Settings) {
		order := slices.Clone(order)
		// A mod that is gone for now keeps its place.
		for i, id := range s.ModOrder {
			if !slices.Contains(order, id) {
				order = slices.Insert(order, min(i, len(order)), id)
			}
		}
		s.ModOrder = order
	}))
}

// install installs what was dropped on the window, in the background: an archive can be large.
func (a *App) install(dropped fs.FS) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		a.notify("not_installed", widget.Values{"reason": err.Error()})
	}
	library, refused := a.options.Library, a.modsPage.refused
	a.modsPage.refused = nil
	askedAbout := func(id string) bool { return slices.Contains(refused, manifest.Key(id)) }
	go func() {
		for _, entry := range entries {
			mod, err := library.InstallDropped(dropped, entry.Name(), askedAbout)
			a.later(func() { a.installed(entry.Name(), mod, err) })
		}
	}()
}

func (a *App) installed(name string, mod install.Result, err error) {
	if exists, ok := errors.AsType[install.ExistsError](err); ok {
		var ids []string
		for _, old := range exists {
			a.modsPage.refused, ids = append(a.modsPage.refused, manifest.Key(old.ID)), append(ids, old.ID)
		}
		a.notify("installed_already", widget.Values{"name": name, "ids": strings.Join(ids, ", ")})
		return
	} else if err != nil {
		a.notify("not_installed", widget.Values{"reason": err.Error()})
		return
	}
	label := "installed"
	if len(mod.Kept) > 0 {
		label += "_over"
	}
	if mod.Set != nil {
		if a.setsPage.settings = nil; mod.Differs != "" {
			label = "differs"
		}
		a.notify("set_"+label,
			widget.Values{"name": cut(mod.Set.Name, longestSetName), "kept": strings.Join(mod.Kept, ", "), "reason": mod.Differs})
		return
	}
	if !mod.Enabled {
		label += "_off"
	}
	a.modsPage.selected = mod.Location
	a.notify(label, widget.Values{"name": mod.Name, "kept": strings.Join(mod.Kept, ", ")})
}
