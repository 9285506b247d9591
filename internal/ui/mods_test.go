package ui

import (
	"testing"
	"testing/fstest"
	"time"

	"duskward/internal/ui/input"
)

func (r *rig) slimeSpeed() float32 { return r.content().Enemies.Get("base:slime").Speed }

func TestTheModsScreenSwitchesReordersAndExplains(t *testing.T) {
	r := newRig(t, map[string]string{
		"Mods/a/mod.toml":          "id = \"a\"\nname = \"Alpha\"\ndescription = \"Quick slimes.\"",
		"Mods/a/Data/enemies.toml": "[slime]\nspeed = 111\nhealth = \"x\"",
		"Mods/b/Data/enemies.toml": "[slime]\nspeed = 222",
		"Mods/c/mod.toml":          "id = \"c\"\ndependencies = [\"nowhere\"]",
	})
	r.click("mods")
	r.wantShown("Quick slimes.", "Mods/a/Data/enemies.toml:3:", "The winner is b", "changes enemies.base:slime.speed", "Cannot load")

	r.click("mod_lower", "Mods/a")
	r.save(nil)
	if r.slimeSpeed() != 111 {
		t.Errorf("the speed is %v once a loads last", r.slimeSpeed())
	}
	r.wantShown("The winner is a")
	r.click("mod_switch", "Mods/a")
	r.save(nil)
	if r.slimeSpeed() != 222 {
		t.Errorf("the speed is %v once a is off", r.slimeSpeed())
	}
	r.click("mod_row", "Mods/c")
	r.wantShown("nowhere")

	r.launch()
	if r.slimeSpeed() != 222 {
		t.Errorf("the speed is %v after a restart", r.slimeSpeed())
	}
}

func TestModSettingsReachScripts(t *testing.T) {
	r := newRig(t, map[string]string{
		"Mods/m/Data/mod_settings.toml": "[\"m:size\"]\ndisplay_name = \"Raid size\"\nvalue = 0.1\nstep = 0.2\nmax = 0.4",
		"Mods/m/Scripts/main.lua":       `print("size", game.setting("size"))`,
	})
	r.click("mods")
	for _, want := range []string{"0.3", "0.4"} {
		r.click("option_more")
		r.save(nil)
		if lines := r.options.Journal.Lines(); lines[len(lines)-1] != "[m] size\t"+want {
			t.Errorf("the script says %q, want %s", lines, want)
		}
	}
}

func TestDroppingAFolderInstallsItButReplacesOnlyWhenDroppedAgain(t *testing.T) {
	r := newRig(t, nil)
	drop := func(speed string) {
		r.notice = timedText{}
		r.Update(Frame{Devices: []input.Device{keys()}, Dropped: fstest.MapFS{"fast/Data/enemies.toml": {Data: []byte("slime.speed = " + speed)}}})
		for waited := 0; r.notice.text == "" && waited < 20_000; waited++ {
			time.Sleep(time.Millisecond)
			r.frames(1)
		}
		r.save(nil)
	}
	for i, step := range []struct {
		speed, notice string
		want          float32
	}{{"300", "is installed.", 300}, {"400", "again to replace", 300}, {"400", "is installed.", 400}} {
		drop(step.speed)
		if r.slimeSpeed() != step.want {
			t.Errorf("drop %d: the speed is %v, want %v", i+1, r.slimeSpeed(), step.want)
		}
		r.wantShown(step.notice)
	}
}

func TestSettingsAndRebindingLast(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.click("settings")
	r.click("option_less", "settings.shake")
	r.click("controls")
	r.click("binding", "#right")
	for _, taken := range []string{"F1", "F2", "F11", "F12"} {
		r.press(taken)
	}
	r.press("A") // which was left's
	r.save(nil)

	r.launch(open...)
	r.begin()
	r.hold(10, keys("A"))
	if r.first().Pos.X <= 0 || r.content().Settings.Shake != 0.9 {
		t.Errorf("A led to %v, and the shake is %v", r.first().Pos, r.content().Settings.Shake)
	}
	r.hold(20, keys("D"))
	if r.first().Pos.X >= 0 {
		t.Errorf("D, which left should have in exchange, led to %v", r.first().Pos)
	}
	r.resetBindings()
	r.save(nil)
	if r.content().Input.Bindings.Get("right").Keys[0] != "D" {
		t.Error("the bindings were not reset")
	}
}
