package ui

import (
	"maps"
	"slices"
	"strings"

	"duskward/internal/game"
	"duskward/internal/save"
	"duskward/internal/ui/editor"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

const bindingsPath = "input.bindings."

func (a *App) bindingRows() any {
	var rows []widget.Values
	for id, binding := range a.content().Input.Bindings.All() {
		if binding.Name != "" {
			rows = append(rows, widget.Values{
				"key": id, "id": id, "name": binding.Name, "waiting": a.rebinding.text == id,
				"keys": strings.Join(a.bindingNames(id, false), ", "), "buttons": strings.Join(a.bindingNames(id, true), ", "),
			})
		}
	}
	return rows
}

// rebind waits for an input's new key. Letting that time pass is how a gamepad cancels.
func (a *App) rebind(id string) {
	if controls := &a.content().Input; deref(controls.Bindings.Get(id)).Name != "" {
		a.rebinding = timedText{id, game.Ticks(controls.RebindSeconds)}
	}
}

// cancelling lists the keys that end the wait, except for an input that has them by default.
var cancelling = []input.Key{{Kind: input.OnKeyboard, Name: "Escape"}, {Kind: input.OnMouse, Name: "left"}}

// captureBinding gives the next key or button to the input that is being rebound.
func (a *App) captureBinding() {
	id, bindings, fresh := a.rebinding.text, &a.content().Input.Bindings, a.tracker.Of(nil).Fresh()
	if len(fresh) == 0 {
		return
	}
	// One key can come under two names, such as Shift and ShiftLeft.
	restored := slices.IndexFunc(fresh, func(key input.Key) bool { return slices.Contains(a.defaultKeys(id, key.Kind), key.Name) })
	key := fresh[max(restored, 0)]
	isFixedTo := func(other string) bool { return key.In(bindings.Get(other)) && bindings.Get(other).Name == "" }
	switch {
	case bindings.Get(id) == nil, key.Kind == input.OnTouch:
	case key.In(bindings.Get(id)) && a.servesInPlay(id, key, true), restored < 0 && slices.Contains(cancelling, key):
	case restored < 0 && slices.ContainsFunc(everywhere, isFixedTo):
		a.notify("key_taken", widget.Values{"name": a.keyName(key)})
		a.rebind(id)
		return
	default:
		a.bind(id, key)
	}
	a.rebinding = timedText{}
}

// bind puts a key in place of an input's first. Another input that had the key gets that first one in exchange,
// so that none is left without.
func (a *App) bind(id string, key input.Key) {
	bindings := &a.content().Input.Bindings
	old := key.Kind.Of(bindings.Get(id))
	first := old[:min(len(old), 1)]
	changed := map[string][]string{id: slices.Concat([]string{key.Name}, old[len(first):])}
	if slices.Contains(old, key.Name) { // it takes back a key that it had yielded, and has none to give
		first, changed[id] = nil, old
	}
	for other, binding := range bindings.All() {
		names := key.Kind.Of(binding)
		if i := slices.Index(names, key.Name); i >= 0 && binding.Name != "" && other != id {
			changed[other] = slices.Concat(names[:i], first, names[i+1:])
			first = nil
		}
	}
	defaults := map[string][]string{}
	for id := range changed {
		defaults[id] = a.defaultKeys(id, key.Kind)
	}
	a.saved(a.options.Library.Choose(func(s *save.Settings) {
		for id, names := range changed {
			if path := bindingsPath + editor.Key([]string{id, string(key.Kind)}); slices.Equal(names, defaults[id]) {
				delete(s.Values, path)
			} else {
				s.Set(path, append([]string{}, names...)) // never nil, which JSON has as null
			}
		}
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
