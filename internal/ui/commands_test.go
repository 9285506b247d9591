package ui

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/ui/widget"
)

// pressingMod has an input for force to press, and made-up elements that look like the game's.
var pressingMod = map[string]string{
	"Mods/m/Data/input.toml":        `bindings.any = { keys = ["F5"] }`,
	"Mods/m/Data/mod_settings.toml": `level = { display_name = "Level", value = 1 }`,
	"Mods/m/Scripts/main.lua": `game.ui.button("b", function() end)
		game.ui.values(function() return { forged = {
			{ group = "slot", number = 1e9, index = -1, id = "", field = 1, option = 1, is_mod_row = true, button = "m:no" },
			{ group = "character", index = 1e9, id = "confirm", key = "x", enabled = true },
		} } end)`,
}

var signals = append(slices.Sorted(maps.Keys(editorTools)), "", "m:b", "m:no")

// someElements returns no element, and the first of each list that there is, at any depth.
func (r *rig) someElements() []widget.Values {
	forged, _ := r.value("m:forged").([]widget.Values)
	found := append([]widget.Values{nil}, forged...)
	var look func(value any)
	look = func(value any) {
		if list, _ := value.([]widget.Values); len(list) > 0 {
			found = append(found, list[0])
			for _, name := range slices.Sorted(maps.Keys(list[0])) {
				look(list[0][name])
			}
		}
	}
	for _, value := range Values {
		look(r.value(value.Name))
	}
	return found
}

// force presses a button through the screens, as if it were repeated for an element.
func (r *rig) force(action, signal string, element widget.Values) {
	r.topScreen().guard, r.rebinding = 0, timedText{}
	r.screens[everywhereScreen] = &screen{id: everywhereScreen, page: &widget.Page{Buttons: []*widget.Box{{
		Widget: &data.Widget{Action: action, Signal: signal, Screen: "base:shop", Hotkey: "any"}, Scope: r.env.With(element),
	}}}}
	r.tap(keys("F5"))
	if r.editing.typing.done != nil {
		r.enter("1")
	}
	for r.modsPage.unpacking || r.setsPage.exporting {
		time.Sleep(time.Millisecond)
		r.frames(1)
	}
}

func (r *rig) wantSoundStorage() {
	r.t.Helper()
	settings := r.library.Chosen()
	if _, blank := settings.ModsEnabled[""]; blank || settings.Slot > 100 || r.slot.Profile.Picks[pickCharacter] == "confirm" {
		r.t.Fatalf("the settings are %+v, and the picks %v", settings, r.slot.Profile.Picks)
	}
}

func TestEveryActionIsSafeWithAnySignalAndElement(t *testing.T) {
	for _, playing := range []bool{false, true} {
		r := newRig(t, pressingMod, open...)
		if playing {
			r.begin()
		}
		r.frames(1)
		elements := r.someElements()
		r.editing.path = []string{"enemies", "base:slime"}
		elements = append(elements, r.editing.row()[0]["fields"].([]widget.Values)[0])
		for _, command := range Commands {
			for _, signal := range map[bool][]string{true: signals, false: {""}}[command.Name == "edit" || command.Name == "signal"] {
				// Those that begin or end something take long, and look at no element.
				slow := slices.Contains([]string{"play", "title", "continue", "give_up", "unpack", "export_set", "without_mods"}, command.Name)
				for _, element := range map[bool][]widget.Values{true: {nil}, false: elements}[slow] {
					r.restore(playing)
					r.force(command.Name, signal, element)
				}
			}
			if r.wantSoundStorage(); !playing && r.menus != nil && r.menus.Over() {
				t.Errorf("%s ended the world of the menus", command.Name)
			}
		}
	}
}

// restore leaves whatever the last button opened, and puts a run on or off.
func (r *rig) restore(playing bool) {
	r.stack, r.Quit, r.diagnosing, r.editing.frozen = nil, false, false, false
	r.editing.close()
	if !r.bundle.Mods[0].Active {
		r.saved(r.library.Enable("m", true))
		r.save(nil)
	}
	if !playing {
		r.endSession()
	} else if r.session == nil || r.session.Over() {
		r.playAgain()
	}
}

func TestAnyRunOfPressesOnAnyScreenIsSafe(t *testing.T) {
	r := newRig(t, pressingMod, open...)
	var quick []string
	for _, command := range Commands {
		if !slices.Contains([]string{"unpack", "export_set", "without_mods"}, command.Name) {
			quick = append(quick, command.Name)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		r.restore(rapid.Bool().Draw(t, "playing"))
		switch state := rapid.IntRange(0, 3).Draw(t, "state"); {
		case r.session == nil:
		case state == 1:
			r.first().Owed = 1
		case state == 2:
			r.World().StartTalk(r.first(), "base:leere", "")
		case state == 3:
			r.World().End(game.Victory, "")
			r.session.lingering = 0
		}
		r.frames(1)
		for range 4 {
			if rapid.Bool().Draw(t, "opens") {
				r.open(rapid.SampledFrom(r.content().Screens.Keys).Draw(t, "screen"))
			}
			elements := r.someElements()
			element := elements[rapid.IntRange(0, 99).Draw(t, "element")%len(elements)]
			r.force(rapid.SampledFrom(quick).Draw(t, "action"), rapid.SampledFrom(signals).Draw(t, "signal"), element)
			if r.topScreen().page == nil || (r.menus != nil && r.menus.Over()) {
				t.Fatalf("%s is not laid out, or the world of the menus has ended", r.Screen())
			}
		}
	})
	r.wantSoundStorage()
}

func TestTheEditorsButtonsOnAnotherScreen(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/m/Data/screens.toml": `
		title.plus = { in = "menu", style = "button", text = "+", action = "edit", signal = "more" }
		pause.odd = { in = "main", style = "button", text = "?", action = "edit", signal = "odd" }
		pause.lua = { in = "main", style = "button", text = "Lua", action = "edit", signal = "console" }`})
	r.click("plus")
	r.begin()
	r.press("Escape")
	if r.click("odd"); len(r.editing.patch) > 0 || r.session.ID() == "" {
		t.Errorf("the changes are %v, and the run's id %q", r.editing.patch, r.session.ID())
	}
	r.click("lua")
	r.wantShown("Esc closes")
}

func TestScreensThatOpenEachOtherDoNotPileUp(t *testing.T) {
	r := newRig(t, quiet)
	for range 10 {
		r.open("base:shop")
		r.open("base:codex")
	}
	r.press("Escape", "Escape")
	r.wantScreen(titleScreen)
}

// repeated returns a line for each number below count.
func repeated(count int, format string) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, format+"\n", i)
	}
	return lines.String()
}
