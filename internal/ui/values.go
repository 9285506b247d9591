package ui

import (
	"cmp"
	"strings"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/data/tree"
	"duskward/internal/mods/script"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// Value declares something that any screen can show. A list also names its elements' values in elements.
type Value struct {
	Name, Doc string
	// inRun marks one that is there only while a run is on.
	inRun bool
	get   func(a *App) any
}

func always(name, doc string, get func(*App) any) Value { return Value{Name: name, Doc: doc, get: get} }

func inRun(name, doc string, get func(*App) any) Value {
	return Value{Name: name, Doc: doc, inRun: true, get: get}
}

// Values lists what screens can show, besides key.INPUT, gauge.STAT and the values of scripts.
var Values []Value

var valuesByName = map[string]*Value{}

// value works a value out when a widget first asks for it in a frame.
func (a *App) value(name string) any {
	value, known := a.values[name]
	if known {
		return value
	}
	if declared := valuesByName[name]; declared != nil && (!declared.inRun || a.session != nil) {
		a.values[name] = nil // a label that it uses may name it in turn
		value = declared.get(a)
	} else if binding, isKey := strings.CutPrefix(name, "key."); isKey {
		value = a.prompt(binding)
	} else if stat, isGauge := strings.CutPrefix(name, "gauge."); isGauge {
		value = deref(a.content().StatNamed(stat)).Gauge != nil
	} else if run := a.run(); run != nil {
		value = fromScript(run.Scripts.Interface().Values[name], a.phrasebook)
	}
	a.values[name] = value
	return value
}

// perFrame works something out once in a frame. Its key starts with a space, so that it is no value's name.
func perFrame[T any](a *App, key string, get func() T) T {
	value, known := a.values[key].(T)
	if !known {
		value = get()
		a.values[key] = value
	}
	return value
}

func generalValues() []Value {
	values := []Value{
		always("version", "The game's version.", func(*App) any { return duskward.Version }),
		always("in_browser", "Whether the game runs in a browser.", func(a *App) any { return a.options.OpenWorkshop != nil }),
		always("playing", "Whether a run is on.", func(a *App) any { return a.session != nil }),
		always("flashes", "Whether the settings let the screen flash.", func(a *App) any { return a.content().Settings.Flashes }),
		always("notice", "The latest notice, for a while.", func(a *App) any { return a.notice.text }),
		always("crash_report", "The folder of the report, if the last start ended in a crash.", func(a *App) any { return a.crashReport }),
		always("mods_dropped", "Whether the player has just gone without mods.", func(a *App) any { return a.droppedMods }),
		always("banner", "The latest announcement, for a while.", func(a *App) any { return a.banner.text }),
		always("options", "The settings: name, value.", (*App).settingRows),
		always("bindings", "The inputs that can be rebound: name, keys, buttons, waiting.", (*App).bindingRows),
		always("screen_widgets", "What a script's screen holds, as in the slots.", func(a *App) any {
			return a.scriptWidgets(func(shown *script.Interface) []script.Widget { return shown.Widgets })
		}),
	}
	for _, slot := range script.Slots {
		const doc = "What scripts put in this slot: text, icon, bar, has_bar, color, button, plain. A drawing is the icon of a row."
		values = append(values, always(slot, doc, func(a *App) any {
			return append(a.drawingRows(slot),
				a.scriptWidgets(func(shown *script.Interface) []script.Widget { return shown.Slots[slot] })...)
		}))
	}
	return values
}

func (a *App) scriptWidgets(pick func(*script.Interface) []script.Widget) []widget.Values {
	if a.run() == nil {
		return nil
	}
	var rows []widget.Values
	for _, w := range pick(a.run().Scripts.Interface()) {
		row := widget.Values{
			"text": data.Text(a.phrasebook.Translate(string(deref(w.Text)))), "icon": deref(w.Icon), "bar": deref(w.Bar),
			"button": deref(w.Button), "color": "",
			"has_bar": w.Bar != nil && w.Button == nil, "plain": w.Bar == nil && w.Button == nil,
		}
		if w.Color != nil {
			row["color"] = *w.Color
		}
		rows = append(rows, row)
	}
	return rows
}

func deref[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

func fromScript(node *tree.Node, phrasebook *data.Phrasebook) any {
	switch {
	case node.Is(tree.Bool):
		return node.Bool
	case node.Is(tree.Number):
		return node.Number
	case node.Is(tree.String):
		return phrasebook.Translate(node.Text)
	case node.Is(tree.List):
		rows := make([]widget.Values, len(node.Items))
		for i, item := range node.Items {
			rows[i] = widget.Values{"value": fromScript(item, phrasebook)}
			for j, key := range item.Keys {
				rows[i][key] = fromScript(item.Items[j], phrasebook)
			}
		}
		return rows
	}
	return nil
}

// prompt names what triggers an input on the device that was used last.
func (a *App) prompt(name string) any {
	if a.content().Input.Bindings.Get(name) == nil {
		return nil
	}
	return a.promptOn(name, a.tracker.Last != input.Keyboard)
}

func (a *App) promptOn(name string, gamepad bool) string {
	if a.touch.used && !gamepad {
		return a.touchName(name)
	}
	names := a.bindingNames(name, gamepad)
	if len(names) == 0 {
		return ""
	}
	return names[0]
}

// bindingNames lists a binding's buttons or its keys, as the player knows them, less those that it has yielded.
func (a *App) bindingNames(id string, gamepad bool) []string {
	var names []string
	binding := a.content().Input.Bindings.Get(id)
	for _, kind := range []input.Kind{input.OnKeyboard, input.OnMouse, input.OnGamepad} {
		for _, name := range kind.Of(binding) {
			key := input.Key{Kind: kind, Name: name}
			if gamepad == (kind == input.OnGamepad) && (!binding.Yields || a.servesInPlay(id, key, true)) {
				names = append(names, a.keyName(key))
			}
		}
	}
	return names
}

// keyName returns a key's label if it has one, or else what is printed on the player's key.
func (a *App) keyName(key input.Key) string {
	prefix := string(key.Kind)
	if key.Kind == input.OnKeyboard {
		prefix = "key"
	}
	if label := a.content().UI.Labels.Get(prefix + "_" + strings.ToLower(key.Name)); label != nil {
		return string(*label)
	}
	// The keypad's digits would be mistaken for the others.
	if key.Kind == input.OnKeyboard && a.options.KeyName != nil && !strings.HasPrefix(key.Name, "Numpad") {
		return cmp.Or(strings.ToUpper(strings.TrimSpace(a.options.KeyName(key.Name))), key.Name)
	}
	return key.Name
}
