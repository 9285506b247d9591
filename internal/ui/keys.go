package ui

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/data/tree"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

var (
	// everywhere lists the inputs that act on every screen, so that their keys can serve no other.
	everywhere = []string{"diagnostics", "editor", "fullscreen", "screenshot"}
	// steering lists those that act in every menu, besides confirm and back.
	steering = []string{"left", "right", "up", "down", "pause", "scroll_up", "scroll_down"}
	// menuOnly lists those that take no key from an input of play.
	menuOnly = append([]string{"confirm", "back", "scroll_up", "scroll_down"}, data.TimelineInputs...)
)

// serves settles which input a key is for, where several that act on the top screen have it. In order:
// one that acts everywhere; in a menu, confirm or back if it is the key that their prompts name;
// the input that the player has chosen it for; in a menu, confirm or back.
func (a *App) serves(name string, key input.Key, stick bool) bool {
	bindings := &a.content().Input.Bindings
	if slices.Contains(everywhere, name) {
		return true
	}
	if slices.ContainsFunc(everywhere, func(other string) bool { return key.In(bindings.Get(other)) }) {
		return false
	}
	rivals := a.chosenFor(key)
	chosen, top := slices.Contains(rivals, name), a.topScreen()
	if top.id == a.hud() && !a.editing.hasFocus() {
		return a.servesInPlay(name, key, stick)
	}
	for _, answer := range []string{"confirm", "back"} {
		i := slices.Index(key.Kind.Of(bindings.Get(answer)), key.Name)
		switch {
		case i < 0 || (answer == "back" && !a.canGoBack()):
		case name == answer && i == 0:
			return true
		case slices.Contains(steering, name) && (i == 0 || !chosen):
			return false
		}
	}
	acts := func(rival string) bool {
		isHotkey := func(b *widget.Box) bool { return b.Hotkey == rival }
		return slices.Contains(steering, rival) || (top.page != nil && slices.ContainsFunc(top.page.Buttons, isHotkey))
	}
	return chosen || !slices.ContainsFunc(rivals, acts)
}

// servesInPlay is serves for the HUD, where a key goes to the input that the player has chosen it for, or else to those
// that do not yield. A gamepad's directions yield once its stick has been used.
func (a *App) servesInPlay(name string, key input.Key, stick bool) bool {
	if rivals := a.chosenFor(key); len(rivals) > 0 {
		return slices.Contains(rivals, name)
	}
	bindings := &a.content().Input.Bindings
	claim := func(name string) int {
		switch {
		case slices.Contains(menuOnly, name), stick && key.Kind == input.OnGamepad && slices.Contains(input.Directions[:], name):
			return 0
		case deref(bindings.Get(name)).Yields:
			return 1
		}
		return 2
	}
	for other, binding := range bindings.All() {
		if key.In(binding) && claim(other) > claim(name) && !slices.Contains(menuOnly, name) {
			return false
		}
	}
	return true
}

// actsInPlay reports whether a player may be pressing a key for the sake of the run, and not of a menu.
func (a *App) actsInPlay(key input.Key) bool {
	for name, binding := range a.content().Input.Bindings.All() {
		if key.In(binding) && !slices.Contains(menuOnly, name) && !slices.Contains(steering, name) {
			return true
		}
	}
	return false
}

// chosenFor lists the inputs that have a key by the player's choice, and not by default.
func (a *App) chosenFor(key input.Key) []string {
	names, known := a.chosenKeys[key]
	if known {
		return names
	}
	for name, binding := range a.content().Input.Bindings.All() {
		if key.In(binding) && !slices.Contains(a.defaultKeys(name, key.Kind), key.Name) {
			names = append(names, name)
		}
	}
	a.chosenKeys[key] = names
	return names
}

// defaultKeys returns what an input is bound to beneath the player's settings.
func (a *App) defaultKeys(name string, kind input.Kind) []string {
	list := a.content().Lookup("input.bindings").Get(name).Get(string(kind))
	for list != nil && list.Write != nil && list.Write.Source.IsSettings() {
		list = list.Write.Beneath
	}
	var names []string
	for i := 0; list.Is(tree.List) && i < len(list.Items); i++ {
		names = append(names, list.Items[i].Text)
	}
	return names
}
