package ui

import (
	"slices"

	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

const trustScreen = "base:trust"

// review is what the trust screen is about. It keeps the key that it shows, whatever becomes of the files.
type review struct {
	mod mods.Mod
	// base has the base game alone, so that no mod can reword or cover the question.
	base *mods.Bundle
}

func trustValues() []Value {
	return []Value{
		always("review", "The plugin that the trust screen asks about, as a list of one: "+
			"name, author, location, plugin_key.", func(a *App) any {
			if r := a.review(); r != nil {
				return []widget.Values{{
					"name": r.mod.Name, "author": r.mod.Author, "location": r.mod.Location, "plugin_key": r.mod.PluginKey,
				}}
			}
			return nil
		}),
	}
}

// review returns the question that is on top, or nil.
func (a *App) review() *review {
	if len(a.stack) == 0 || a.scriptsScreen() != "" {
		return nil
	}
	r, _ := a.stack[len(a.stack)-1].about.(*review)
	return r
}

// screenEnv returns what screens are laid out from.
func (a *App) screenEnv() *widget.Env {
	if r := a.review(); r != nil {
		env := a.env
		env.Bundle = r.base
		return &env
	}
	return &a.env
}

func (a *App) reviewPlugin(id string) {
	i := slices.IndexFunc(a.bundle.Mods, func(m mods.Mod) bool { return m.ID == id && m.PluginKey != "" })
	if i < 0 {
		return
	}
	options := a.options.Library.Options
	options.Mods, options.NoMods = nil, true
	r := &review{mod: a.bundle.Mods[i], base: mods.NewLoader(options).Load()}
	a.stack = append(a.stack, &screen{id: trustScreen, about: r, guard: game.Ticks(r.base.Content.UI.GuardSeconds)})
}

// trustPlugin does nothing anywhere but on the trust screen.
func (a *App) trustPlugin() {
	if r := a.review(); r != nil {
		a.saved(a.options.Library.Choose(func(s *save.Settings) { s.Trust(r.mod.ID, r.mod.PluginKey) }))
		a.back()
	}
}

func (a *App) untrustPlugin(id string) {
	a.saved(a.options.Library.Choose(func(s *save.Settings) { s.Trust(id, "") }))
}
