package data

import (
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/merge"
	"duskward/internal/data/tree"
)

// exits lists what a player must be able to do from the screens that the game shows by itself and that cannot be closed.
var exits = []struct {
	screen, purpose string
	actions         []string
}{
	{"base:title", "to begin a run", []string{"play"}},
	{"base:title", "to switch a mod off", []string{"toggle_mod", "without_mods"}},
	{"base:cards", "to take a card", []string{"choose", "skip"}},
	{"base:party_cards", "to take a card", []string{"choose", "skip"}},
	{"base:dialogue", "to answer", []string{"choose"}},
	{"base:victory", "to go on", []string{"title", "play", "quit"}},
	{"base:defeat", "to go on", []string{"title", "play", "quit"}},
}

// checkExits warns of content that would lock the player in or out, as far as data can tell.
func (c *Content) checkExits() diag.List {
	var problems diag.List
	if vocabulary == nil {
		return nil
	}
	for _, exit := range exits {
		if exit.screen == "base:party_cards" && c.Screens.Get(exit.screen) == nil {
			continue // a company then chooses in turn
		}
		screens, actions := c.reachableFrom(exit.screen)
		if !slices.ContainsFunc(exit.actions, func(action string) bool { return actions[action] }) {
			mod, pos := c.lastToChange("screens", screens)
			problems.Add(mod, diag.Warningf(pos, "screens.%s leads to no button %s (action = %q); players can go without mods by %s",
				exit.screen, exit.purpose, exit.actions[0], WithoutModsChord))
		}
	}
	for _, name := range []string{"confirm", "back"} {
		if b := c.Input.Bindings.Get(name); b == nil || len(b.Keys)+len(b.Mouse)+len(b.Gamepad) == 0 {
			mod, pos := c.lastToChange("input", []string{"bindings"})
			problems.Add(mod, diag.Warningf(pos, "input.bindings.%s has no key or button, and menus need it; players can go without mods by %s",
				name, WithoutModsChord))
		}
	}
	return problems
}

// reachableFrom follows the buttons that open screens, and returns those screens and the actions on them.
// A button that signals a mod's script may open any screen of that mod.
func (c *Content) reachableFrom(start string) (screens []string, actions map[string]bool) {
	byMod := map[string][]string{}
	for _, id := range c.Screens.Keys {
		mod, _, _ := strings.Cut(id, ":")
		byMod[mod] = append(byMod[mod], id)
	}
	var queue []string
	seen := map[string]bool{"": true}
	reach := func(ids ...string) {
		for _, id := range ids {
			if !seen[id] {
				seen[id], queue = true, append(queue, id)
			}
		}
	}
	reach(start, "base:everywhere")
	actions = map[string]bool{}
	for len(queue) > 0 {
		id := queue[0]
		screens, queue = append(screens, id), queue[1:]
		walkWidgets(c.Screens.Get(id), func(_ string, w *Widget, _ int) bool {
			actions[w.Action] = true
			if mod, _, _ := strings.Cut(w.Signal, ":"); w.Action == "signal" {
				reach(byMod[mod]...)
				delete(byMod, mod)
			} else if w.Action == "open" {
				reach(w.Screen)
			}
			return true
		})
	}
	return screens, actions
}

// lastToChange returns the highest layer that has written to or removed from some tables of a data file, and where.
func (c *Content) lastToChange(file string, tables []string) (mod string, pos diag.Pos) {
	last := merge.Removal{Source: &tree.Source{Namespace: tree.Base, Order: -1}, Pos: diag.Pos{File: "Data/" + file}}
	note := func(change merge.Removal) {
		if change.Source.Order > last.Source.Order {
			last = change
		}
	}
	for _, removal := range c.merged.Removals {
		if strings.HasPrefix(removal.Path, file) {
			note(removal)
		}
	}
	for _, table := range tables {
		for _, cut := range c.merged.Cuts(file, table) {
			note(cut)
		}
		node := c.merged.Root.Get(file).Get(table)
		for i := 0; node != nil && i < len(node.Items); i++ {
			for _, field := range node.Items[i].Items {
				if field.Write != nil {
					note(merge.Removal{Source: field.Write.Source, Pos: field.Pos})
				}
			}
		}
	}
	return last.Source.Namespace, last.Pos
}
