package ui

import (
	"reflect"
	"slices"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/ui/input"
)

// choose rebinds an input as the Controls screen does.
func (r *rig) choose(id string, key input.Device) {
	r.rebind(id)
	r.tap(key)
	r.save(nil)
}

func (r *rig) focus() string { return r.topScreen().page.Focused().Key }

func TestAKeyChosenForUpOnlyMovesUp(t *testing.T) {
	for _, key := range []string{"E", "Space", "NumpadEnter", "Backspace", "PageDown"} {
		r := newRig(t, quiet, open...)
		r.choose("up", keys(key))
		r.press(key, key)
		r.wantScreen(titleScreen)
		if r.Quit || r.focus() != r.button("settings", "").Key {
			t.Errorf("%s led to %s; quit: %v", key, r.focus(), r.Quit)
		}
		r.click("shop")
		r.press(key)
		r.wantScreen("base:shop")
		r.press("Escape")
		r.begin()
		r.hold(5, keys(key))
		if r.first().Pos.Y >= 0 || r.World().Talk != nil {
			t.Errorf("%s led to %v, and the talk %v", key, r.first().Pos, r.World().Talk)
		}
		r.first().Owed = 1
		r.until(cardsScreen)
		r.press(key)
		r.wantScreen(cardsScreen)
	}
}

func TestTheKeysThatPromptsNameAlwaysAnswer(t *testing.T) {
	r := newRig(t, quiet)
	r.pads = 1
	r.choose("down", input.Device{Gamepad: []string{"A"}})
	r.choose("up", input.Device{Gamepad: []string{"B"}})
	r.pad(0, "A")
	r.wantScreen("base:select")
	r.pad(0, "B")
	r.wantScreen(titleScreen)
	if r.focus() != r.button("play", "").Key {
		t.Errorf("the focus went to %s", r.focus())
	}
}

func TestAChosenKeyIsTakenFromAModsHotkey(t *testing.T) {
	r := newRig(t, map[string]string{
		"Mods/m/Data/input.toml":   `bindings.map = { keys = ["M"] }`,
		"Mods/m/Data/screens.toml": `hud.map = { text = "Map", action = "open", screen = "codex", hotkey = "map" }`,
	}, open...)
	r.begin()
	r.press("M")
	r.wantScreen("base:codex")
	r.press("Escape")
	r.choose("left", keys("M"))
	r.hold(5, keys("M"))
	r.wantScreen(hudScreen)
	if r.first().Pos.X >= 0 {
		t.Errorf("M led to %v", r.first().Pos)
	}
}

func TestEveryDefaultKeyCanBeGivenBack(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/m/Data/input.toml": `bindings.aim = { name = "Aim", keys = ["AltLeft"], mouse = ["left"] }`})
	r.pads = 1
	defaults := slices.Clone(r.content().Input.Bindings.Values)
	for i, id := range r.content().Input.Bindings.Keys {
		if b := defaults[i]; b.Name != "" {
			r.choose(id, keys("K"))
			r.choose(id, map[bool]input.Device{true: keys("Alt", "AltLeft"), false: keys(b.Keys[0])}[id == "aim"])
		}
	}
	r.choose("aim", input.Device{ID: input.Keyboard, Mouse: []string{"middle"}})
	r.choose("aim", leftClick)
	r.choose("pause", input.Device{Gamepad: []string{"X"}})
	r.choose("pause", input.Device{Gamepad: []string{"Start"}})
	if now := r.content().Input.Bindings.Values; !reflect.DeepEqual(now, defaults) || len(r.library.Chosen().Values) > 0 {
		t.Errorf("the settings hold %s", r.library.Chosen().Values)
	}
	r.choose("dash", keys("Escape"))
	if r.rebinding.text != "" || len(r.library.Chosen().Values) > 0 {
		t.Errorf("Esc did not cancel: the settings hold %s", r.library.Chosen().Values)
	}
}

func TestTheWaitForAKeyIsInTheData(t *testing.T) {
	r := newRig(t, quiet, "input.rebind_seconds=1")
	r.open("base:controls")
	r.click("binding", "#dash")
	r.frames(game.TicksPerSecond - 5)
	r.wantShown("Press a key")
	r.frames(5)
	r.wantNotShown("Press a key")
}

func TestPromptsNameWhatIsPrintedOnThePlayersKeys(t *testing.T) {
	r := newRig(t, quiet, `input.bindings.join.keys=["Numpad1"]`)
	r.options.KeyName = func(name string) string {
		if !slices.Contains(data.KeyNames, name) {
			t.Errorf("%q is no key", name)
		}
		return map[string]string{"W": "z", "A": "q", "Q": "a", "Space": " ", "Numpad1": "1"}[name]
	}
	r.open("base:controls")
	r.wantShown("Z, Up", "Q, Left", "D, Right", "Shift, C")
	r.click("binding", "#join")
	r.press("Escape")
	r.wantShown("Numpad1")
	if got := r.prompt("ability"); got != "A" {
		t.Errorf("the ability's key is shown as %q", got)
	}
}
