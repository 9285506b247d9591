package ui

import (
	"fmt"
	"strings"
	"testing"

	"duskward/internal/asset/font"
	"duskward/internal/data"
	"duskward/internal/ui/input"
)

var chords = map[string]input.Device{
	"keyboard": keys("Shift", "ShiftLeft", "Control", "ControlLeft", "F8"),
	"gamepad":  {Gamepad: []string{"LB", "RB", "Back", "Start"}},
}

func TestNoContentCanTakeAwayTheWayToGoWithoutMods(t *testing.T) {
	for name, mod := range map[string]struct{ file, text, warning string }{
		"no menu": {"Data/screens.toml", "[title]\nmenu = { _remove = true }",
			"screens.toml:2:10: warning: screens.base:title leads to no button to begin"},
		"no title": {"Data/screens.toml", "[title]\n_remove = true",
			"screens.toml:2:1: warning: screens.base:title leads to no button to begin"},
		"no Mods": {"Data/screens.toml", "[title]\nmods.screen = 'shop'",
			"screens.toml:2:6: warning: screens.base:title leads to no button to switch"},
		"no bindings": {"Data/input.toml", "[bindings]\n_replace = true", "input.toml:2:1: warning: input.bindings.confirm has no key"},
		"no confirm": {"Data/input.toml", "bindings.confirm = { keys = [], gamepad = [] }",
			"input.toml:1:22: warning: input.bindings.confirm has no key"},
		"keys taken": {"Data/input.toml", `bindings.diagnostics = { keys = ["F8", "Shift", "Enter"], gamepad = ["LB", "A"] }`, ""},
		"a trap": {"Scripts/main.lua", `game.ui.screen("trap", function() return "Stay" end)
			game.ui.slot("main_menu_buttons", function() game.ui.open("trap") end)`, ""},
	} {
		for device, chord := range chords {
			t.Run(name+" "+device, func(t *testing.T) {
				r := newRig(t, map[string]string{"Mods/m/" + mod.file: mod.text})
				if problems := r.problems(); mod.warning != "" && (len(problems) == 0 || !strings.Contains(problems[0].String(), mod.warning)) {
					t.Errorf("the problems are %v", problems)
				}
				r.pads = 1
				r.frames(3)
				r.tap(chord)
				r.wantScreen(modsScreen)
				r.click("keep_off")
				r.launch()
				r.begin()
			})
		}
	}
}

func TestGoingWithoutModsKeepsTheRunAndLastsOneLaunch(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/m/Scripts/main.lua": `game.ui.screen("trap", function() return "Stay" end)
		game.ui.slot("hud_top_right", function() if game.seconds() > 1 then game.ui.open("trap") end end)`})
	r.begin()
	r.until(modScreen)
	tick := r.World().Tick
	r.tap(chords["keyboard"])
	r.press("Escape")
	r.click("continue")
	if r.Screen() != pauseScreen || r.World().Tick != tick || r.bundle.Mods[0].Active {
		t.Errorf("on %s at tick %d of %d, with %+v", r.Screen(), r.World().Tick, tick, r.bundle.Mods)
	}
	r.Close()
	r.launch()
	if !r.bundle.Mods[0].Active {
		t.Error("the mod is still off at the next start")
	}
}

func TestTheLastResortNamesTheChordAboveAnyNumberOfProblems(t *testing.T) {
	r := newRig(t, map[string]string{
		"Mods/m/Data/input.toml": "_replace = true", "Mods/m/Data/player.toml": repeated(300, "field%d = 1"),
	})
	r.wantShown(data.WithoutModsChord)
	ops := r.drawLastResort(nil)
	listed := 0
	for _, op := range ops {
		listed += strings.Count(op.Text, ": warning: ") + strings.Count(op.Text, ": error: ")
	}
	last, want := ops[len(ops)-1], fmt.Sprintf("And %d more", len(r.problems())-listed)
	if listed == 0 || !strings.HasPrefix(last.Text, want) || last.Y > data.ViewHeight-font.LineHeight {
		t.Errorf("after %d problems comes %q at %v, want %q in view", listed, last.Text, last.Y, want)
	}
}
