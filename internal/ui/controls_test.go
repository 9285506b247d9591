package ui

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
)

func (r *rig) wantShutter(seat int, closed bool, when string) {
	r.t.Helper()
	if r.World().Players[seat].Ticked.Holds("shutter") != closed {
		r.t.Errorf("%s, the shutter of player %d is closed: %v", when, seat+1, !closed)
	}
}

func TestAMenuDoesNotLetGoOfTheShutter(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.begin()
	r.hold(3, keys("Shift"))
	r.tap(keys("Shift", "Escape"))
	r.wantScreen(pauseScreen)
	r.tap(input.Device{ID: input.Keyboard, Mouse: []string{"right"}}) // back, and the shutter's own button
	r.frames(5)
	r.wantShutter(0, true, "after a pause")
	r.wantShown("Shutter still held")
	r.press("Shift")
	r.wantShutter(0, false, "after a tap")
	r.wantNotShown("still held")

	r.first().Owed = 1
	r.hold(90, keys("Shift"))
	r.hold(1, keys("Shift", "Enter"))
	r.hold(2, keys("Shift"))
	r.wantScreen(hudScreen)
	r.wantShutter(0, true, "held through the cards")
	r.frames(1)
	r.wantShutter(0, false, "let go after them")

	r.press("Escape")
	r.hold(5, input.Device{ID: input.Keyboard, Mouse: []string{"right"}})
	r.wantShutter(0, false, "after the click that closed a menu")
}

func TestTheShutterLeavesKeysToThoseWhoHadThem(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/m/Data/input.toml": `bindings.map = { gamepad = ["LT"] }`}, open...)
	r.set("input.bindings.dash.keys", []string{"K", "Shift"}) // as release 1.0 stored a new key for the dash
	r.save(nil)
	r.pads = 1
	r.begin()
	r.hold(2, keys("Shift"))
	r.wantShutter(0, false, "on the player's dash key")
	if got := r.prompt("shutter"); got != "C" || r.first().Dashing == 0 {
		t.Errorf("the prompt is %q, and the dash lasts %d", got, r.first().Dashing)
	}
	r.hold(2, input.Device{Gamepad: []string{"LT"}})
	r.wantShutter(0, false, "on a mod's button")
	r.hold(2, input.Device{Gamepad: []string{"RT"}})
	r.wantShutter(0, true, "on the other trigger")
	r.choose("shutter", keys("Shift"))
	r.hold(2, keys("Shift"))
	r.wantShutter(0, true, "on a key that it was given back")
}

func TestEachSeatAimsByItsOwnHand(t *testing.T) {
	r := newRig(t, quiet, append(open, "input.aim_seconds=0.5")...)
	r.pads = 1
	r.begin()
	r.pad(0, "Y", "A")
	r.frames(game.TicksPerSecond)
	w := r.World()
	aiming := func(first, second bool) {
		t.Helper()
		if a, b := w.Players[0].Input.Aiming, w.Players[1].Input.Aiming; a != first || b != second {
			t.Errorf("aiming: %v and %v", a, b)
		}
	}
	aiming(false, false)
	r.pointer.X += 30
	r.frames(20)
	aiming(true, false)
	if w.Players[0].Input.AimsWeapons {
		t.Error("the mouse aims weapons without the setting")
	}
	r.hold(20, input.Device{RightStick: vec.V{Y: -0.7}, Gamepad: []string{"RT"}})
	aiming(false, true)
	r.wantShutter(0, false, "on another's trigger")
	r.wantShutter(1, true, "on their trigger")
	if to := w.Pointer(w.Players[1].Input).Sub(w.Players[1].Pos).Unit(); to.Y > -0.99 {
		t.Errorf("the stick points along %v", to)
	}
}

func TestAStatWithAGaugeHasABar(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": "--", "Mods/m/Data/stats.toml": `
		"m:mana" = { start = 12, gauge = { of = "max_mana", color = "#0000ff" } }
		"m:max_mana" = { start = 77 }`})
	r.begin()
	r.wantShown("12 / 77")
	r.World().SetStat(r.first(), "m:max_mana", 0)
	r.wantNotShown("12 / ")
}

func TestHintsWaitForFlagsAndEndWithThem(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": "--",
		"Mods/m/Data/ui.toml": `labels = { hint_late = "LATE", hint_soon = "SOON" }`,
		"Mods/m/Data/feel.toml": `[hints]
		_replace = true
		late = { label = "hint_late", when = "dark", until = "hid", inputs = ["shutter"], seconds = 60, linger = 0 }
		soon = { label = "hint_soon", until = "walked", seconds = 60, linger = 0 }`})
	r.slot.Profile.Totals = map[string]map[string]float64{"runs": {"": 5}}
	r.begin()
	flags := r.World().Flags
	flags["dark"] = true
	r.frames(3)
	r.wantShown("SOON")
	r.wantNotShown("LATE")
	flags["walked"] = true
	r.hold(5, keys("Shift"))
	r.wantShown("Shift LATE")
	flags["hid"] = true
	r.frames(3)
	r.wantNotShown("LATE")
}

func TestAimingWeaponsByHandIsPartOfEachSeatsInput(t *testing.T) {
	r := newRig(t, quiet, append(open, "input.aim_seconds=0.1", "settings.aim_by_hand=true")...)
	r.pads = 1
	r.begin()
	r.pad(0, "Y", "A")
	r.frames(game.TicksPerSecond)
	mouse, pad := r.World().Players[0], r.World().Players[1]
	if !mouse.Input.AimsWeapons || pad.Input.AimsWeapons {
		t.Errorf("with the mouse and the stick at rest: %+v and %+v", mouse.Input, pad.Input)
	}
	r.hold(2, input.Device{RightStick: vec.V{Y: -0.7}})
	if !pad.Input.AimsWeapons {
		t.Error("the right stick does not aim weapons")
	}
}
