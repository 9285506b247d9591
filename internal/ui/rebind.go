package ui

import (
	"maps"
	"slices"
	"strings"

	"duskward/internal/data"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

const bindingsPath = "input.bindings."

// rebindFrames is how long the game waits for the new key. Waiting is how a gamepad cancels.
const rebindFrames = 5 * 60

// everywhere lists the inputs that act on every screen, so that their keys can serve no other.
var everywhere = []string{"diagnostics", "editor", "fullscreen", "screenshot"}

func (a *App) bindingRows() any {
	var rows []widget.Values
	for id, binding := range a.content().Input.Bindings.All() {
		if binding.Name != "" {
			rows = append(rows, widget.Values{
				"key": id, "id": id, "name": binding.Name, "waiting": a.rebinding.text == id,
				"keys": strings.Join(a.bindingNames(binding, false), ", "), "buttons": strings.Join(a.bindingNames(binding, true), ", "),
			})
		}
	}
	return rows
}

// captureBinding gives the next key or button to the input that is being rebound, in place of its first.
// Another input that had it gets that first one in exchange, so that none is left without.
func (a *App) captureBinding() {
	fresh, pressed := a.tracker.Fresh()
	id, all := a.rebinding.text, &a.content().Input.Bindings
	if !pressed {
		return
	}
	a.rebinding = timedText{}
	a.tracker.Mute()
	if all.Get(id) == nil || slices.Contains(fresh.Keys, "Escape") || slices.Contains(fresh.Mouse, "left") {
		return
	}
	lists := func(b *data.Binding) [3][]string { return [...][]string{b.Keys, b.Mouse, b.Gamepad} }
	device := slices.IndexFunc([][]string{fresh.Keys, fresh.Mouse, fresh.Gamepad}, func(names []string) bool { return names != nil })
	field, name, old := "."+[...]string{"keys", "mouse", "gamepad"}[device], lists(&fresh)[device][0], lists(all.Get(id))[device]
	if slices.Contains(old, name) {
		return
	}
	for _, other := range everywhere {
		if binding := all.Get(other); binding != nil && binding.Name == "" && slices.Contains(lists(binding)[device], name) {
			a.rebinding = timedText{id, rebindFrames} // goes on waiting
			return
		}
	}
	a.saved(a.options.Library.Choose(func(s *save.Settings) {
		for other, binding := range all.All() {
			if i := slices.Index(lists(binding)[device], name); i >= 0 && binding.Name != "" {
				s.Set(bindingsPath+other+field, append([]string{}, slices.Replace(slices.Clone(lists(binding)[device]), i, i+1, old[:min(len(old), 1)]...)...))
			}
		}
		s.Set(bindingsPath+id+field, append([]string{name}, old[min(len(old), 1):]...))
	}))
}

func (a *App) resetBindings() {
	a.saved(a.options.Library.Choose(func(s *save.Settings) {
		for _, path := range slices.Collect(maps.Keys(s.Values)) {
			if strings.HasPrefix(path, bindingsPath) {
				delete(s.Values, path)
			}
		}
	}))
}
