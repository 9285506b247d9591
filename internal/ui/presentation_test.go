package ui

import (
	"strings"
	"testing"
)

// talker keeps what it is told in locals, where any difference would show in the hash.
var talker = map[string]string{
	"Mods/m/Locale/en.toml": `wave = "Wave %d of {who}"`,
	"Mods/m/Locale/de.toml": `wave = "{who}: Welle %d"`,
	"Mods/m/Scripts/main.lua": `local draws, seen = 0, {}
		game.on("onReload", function() print("reloaded") end)
		game.on("onTick", function()
			seen = { game.data("settings"), game.data("input.bindings.up"), game.data("enemies.slime.display_name"), game.text("wave") }
		end)
		game.ui.slot("hud_top_right", function()
			draws = draws + 1
			local name = game.data("enemies.slime.display_name")
			return { name .. " 12", (game.text("wave"):format(3):gsub("{who}", name)) }
		end)
		game.ui.screen("panel", function() return "A panel" end)
		game.on("onAbility", function() game.ui.open("panel") end)`,
}

func (r *rig) prefer(path string, value any) {
	r.set(path, value)
	r.library.Swap(r.library.Load())
}

func TestSettingsAndScreensNeverTouchTheRun(t *testing.T) {
	play := func(meddle func(*rig)) *rig {
		r := newRig(t, talker)
		r.seed = 100
		r.begin()
		for range 3 {
			r.hold(40, keys("Right"))
			meddle(r)
		}
		r.frames(200 - r.World().Tick)
		return r
	}
	plain := play(func(r *rig) { r.frames(12) })
	meddled := play(func(r *rig) {
		tick := r.World().Tick
		r.prefer("settings.language", "de")
		r.press("F1", "F1", "F2", "F2", "F11")
		r.press("Escape")
		pointer := r.pointer
		r.click("settings")
		r.pointer = pointer // where it rests is an input
		r.prefer("settings.volume", float64(tick)/1000)
		r.prefer("input.bindings.up.keys", []string{"I"})
		r.frames(3)
		r.press("Escape", "Escape")
		r.frames(tick + 12 - r.World().Tick)
	})
	if plain.session.Hash() != meddled.session.Hash() || meddled.World().Tick != 200 {
		t.Errorf("the runs differ, at ticks %d and %d", plain.World().Tick, meddled.World().Tick)
	}
	if cut := meddled.session.Recording().Cut; cut != "" || strings.Contains(meddled.log.String(), "reloaded") {
		t.Errorf("the recording was cut: %q; the log is %s", cut, &meddled.log)
	}
	plain.wantShown("Wave 3 of Slime")
	name := string(meddled.content().Enemies.Get("base:slime").DisplayName)
	if name == "Slime" {
		t.Fatal("the slime has no German name")
	}
	meddled.wantShown(name + " 12")
	meddled.wantShown(name + ": Welle 3")
}

func TestClosingAScriptsScreenIsInTheRecording(t *testing.T) {
	r := newRig(t, talker)
	r.begin()
	r.press("Space")
	r.settle()
	r.wantShown("A panel")
	r.press("Escape")
	r.frames(70)
	recording := r.session.Recording()

	r.prefer("settings.language", "de")
	r.frames(1)
	if err := r.Watch(recording); err != nil {
		t.Fatal(err)
	}
	r.frames(200)
	if over, difference := r.session.Verdict(); !over || difference != nil {
		t.Errorf("over: %v; %v", over, difference)
	}
}
