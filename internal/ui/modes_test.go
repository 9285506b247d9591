package ui

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/play"
	"duskward/internal/save"
)

const siegeHUD = "siege:walls"

// withSiege returns a mod whose mode has its own stage, HUD and rules, and more files.
func withSiege(more map[string]string) map[string]string {
	files := map[string]string{
		"Mods/siege/Data/modes.toml": "[siege]\nname = 'The Siege'\nhud = 'walls'\n" +
			"stages = ['keep']\ncharacters = ['widow', 'warden']",
		"Mods/siege/Modes/siege/Data/stages.toml":  "['siege:keep']\nname = 'The Keep'",
		"Mods/siege/Modes/siege/Data/screens.toml": "['siege:walls']\nline = { text = 'On the walls' }",
		"Mods/siege/Modes/siege/Data/ui.toml":      "labels.tagline = 'To arms'",
		"Mods/siege/Modes/siege/Scripts/spawn.lua": "game.on('onRunStart', function() print(game.mode(), game.seed(), game.date()) end)",
	}
	maps.Copy(files, quiet)
	maps.Copy(files, more)
	return files
}

func (r *rig) beginSiege() {
	r.t.Helper()
	r.click("modes")
	r.press("Enter")
	r.click("start")
	r.wantScreen(siegeHUD)
	r.slot.Wait()
}

func (r *rig) wantMode(id string) {
	r.t.Helper()
	if w := r.World(); r.bundle.Mode != id || (w != nil && w.Setup.Mode != id) {
		r.t.Fatalf("the content is that of %q, want %q", r.bundle.Mode, id)
	}
}

func (r *rig) leaveRun() {
	r.t.Helper()
	r.press("Escape")
	r.click("leave")
	r.wantScreen(titleScreen)
}

func TestAModeIsPlayedResumedAndLeft(t *testing.T) {
	r := newRig(t, quiet)
	r.wantNotShown("Modes")
	r.options.Today = func() string { return "2026-12-31" }
	r.save(withSiege(nil))
	r.click("modes")
	r.press("Enter")
	r.wantShown("The Siege", "The Keep")
	r.wantNotShown("Barrow Moor")
	r.click("character", "base:warden")
	r.press("Escape")
	r.wantMode("")
	r.press("Enter")
	r.click("start")
	r.wantShown("On the walls")
	if setup := r.World().Setup; setup.Stage != "siege:keep" || r.first().Character != "base:warden" ||
		!strings.Contains(strings.Join(strings.Fields(r.log.String()), " "), fmt.Sprint("siege:siege ", setup.Seed, " 2026-12-31")) {
		t.Errorf("the run is %+v, and the log has %s", setup, &r.log)
	}

	r.save(map[string]string{"Mods/siege/Modes/siege/Data/screens.toml": "['siege:walls']\nline = { text = 'At the gate' }"})
	r.wantShown("At the gate")
	r.leaveRun()
	r.wantMode("")
	r.wantShown("Carry the last lantern", "Continue (The Siege)")

	r.Close()
	r.launch()
	r.click("continue_mode")
	r.wantMode("siege:siege")
	if date := r.World().Setup.Date; date != "2026-12-31" {
		t.Errorf("the resumed run began on %q", date)
	}
	r.giveUp()
	r.until(defeatScreen)
	r.click("again")
	r.wantMode("siege:siege")
	r.leaveRun()
	r.begin()
	r.wantMode("")
	if len(r.problems()) > 0 {
		t.Error(r.problems())
	}
}

func TestThirtyModesAreReachedAndThePickIsRemembered(t *testing.T) {
	var modes strings.Builder
	for i := range 30 {
		fmt.Fprintf(&modes, "[way%d]\ndescription = 'Line %d.'\n", i, i)
	}
	r := newRig(t, map[string]string{"Mods/m/Data/modes.toml": modes.String()})
	r.pads = 1
	r.frames(1)
	r.pad(0, "Right", "A")
	r.wantScreen("base:modes")
	for range 29 {
		r.pad(0, "Down")
	}
	r.wantShown("Way29", "Line 29.")
	r.checkShapes()
	if faults := r.topScreen().page.Faults(); len(faults) > 0 {
		t.Error(faults)
	}
	r.pad(0, "A")
	r.wantMode("m:way29")

	r.Close()
	r.launch()
	r.click("modes")
	r.frames(2)
	r.wantShown("Line 29.")
	r.click("mode_other", "m:way27")
	r.wantMode("m:way27")
}

func TestARunWaitsForItsMode(t *testing.T) {
	r := newRig(t, withSiege(nil))
	r.beginSiege()
	r.frames(30)
	tick := r.World().Tick
	r.saved(r.library.Enable("siege", false))
	r.save(nil)
	r.wantScreen(titleScreen)
	r.wantShown("needs the mode The Siege")

	path := r.library.User.Run(1).Path
	before, _ := os.ReadFile(path)
	r.click("continue_mode")
	r.wantScreen(titleScreen)
	r.wantShown("needs the mode siege:siege")
	if after, err := os.ReadFile(path); err != nil || string(after) != string(before) {
		t.Errorf("the save has changed: %v", err)
	}

	r.saved(r.library.Enable("siege", true))
	r.save(nil)
	r.wantMode("")
	r.click("continue_mode")
	r.wantMode("siege:siege")
	if r.World().Tick != tick {
		t.Errorf("it goes on from tick %d, not %d", r.World().Tick, tick)
	}
}

func TestAModeThatCannotBePlayedIsNotEntered(t *testing.T) {
	r := newRig(t, withSiege(map[string]string{"Mods/siege/Modes/siege/Data/characters.toml": "_replace = true"}))
	r.click("modes")
	r.press("Enter")
	r.wantScreen("base:modes")
	r.wantShown("has no character or stage")
}

func TestAModeSaysWhetherItsRunsBringRewards(t *testing.T) {
	for _, rewards := range []bool{true, false} {
		r := newRig(t, withSiege(nil), fmt.Sprint("modes.siege:siege.rewards=", rewards))
		r.beginSiege()
		r.World().Gold = 40
		r.leaveRun()
		r.beginSiege() // which ends the first
		r.World().Gold = 2
		r.press("Escape")
		r.giveUp()
		r.until(defeatScreen)
		if p := r.slot.Profile; (p.Gold >= 42) != rewards || (p.Gold > 0 || len(p.Totals) > 0 || len(p.Achievements) > 0) != rewards {
			t.Errorf("with rewards = %v the profile is %+v", rewards, p)
		}
	}
}

func TestARecordingReplaysInItsMode(t *testing.T) {
	r := newRig(t, withSiege(nil))
	r.beginSiege()
	r.hold(70, keys("D"))
	recording := r.session.Recording()
	r.leaveRun()
	r.useMode(recording.ModeIn(r.content()))
	r.saved(r.Watch(recording))
	r.frames(100)
	if over, difference := r.session.Verdict(); !over || difference != nil || r.World().Setup.Stage != "siege:keep" {
		t.Errorf("the replay is over: %v, with %v", over, difference)
	}
}

const dailyButton = `game.ui.slot("main_menu_buttons", function() return { text = "Daily", button = "daily" } end)
game.ui.button("daily", function() game.startRun({ mode = "siege", stage = "%s", character = "tinker", seed = 20261231 }) end)`

func TestATitleButtonStartsARunButAsksBeforeItEndsOne(t *testing.T) {
	r := newRig(t, withSiege(map[string]string{"Mods/siege/Scripts/daily.lua": fmt.Sprintf(dailyButton, "keep")}))
	r.click("extra_button")
	r.wantScreen(siegeHUD)
	if w := r.World(); w.Setup.Seed != 20261231 || r.first().Character != "base:tinker" || !r.session.Suspends() {
		t.Errorf("the run is %+v", w.Setup)
	}
	first := r.session.ID()
	r.leaveRun()

	r.click("extra_button")
	r.wantShown("This ends the night that you left at")
	r.checkShapes()
	r.settle()
	r.press("Enter") // the harmless answer has the focus
	r.wantScreen(titleScreen)
	r.slot.Read()
	if r.slot.Suspended.ID != first {
		t.Fatal("the suspended run is gone")
	}
	r.click("extra_button")
	r.click("start")
	r.slot.Read()
	r.wantScreen(siegeHUD)
	if r.slot.Suspended.ID == first {
		t.Error("the new run is not the one that is kept")
	}
	r.leaveRun()

	r.save(map[string]string{"Mods/siege/Scripts/daily.lua": fmt.Sprintf(dailyButton, "kep")})
	kept := r.slot.Suspended.ID
	r.click("extra_button")
	r.click("start")
	r.wantShown(`did you mean "keep"?`)
	r.wantMode("")
	r.slot.Read()
	if r.slot.Suspended.ID != kept {
		t.Error("a wrong id has cost the suspended run")
	}
}

func TestScriptsCannotStartRunsForEver(t *testing.T) {
	script := func(t *testing.T, source string) *rig {
		return newRig(t, withSiege(map[string]string{"Mods/siege/Scripts/main.lua": source}))
	}
	t.Run("in the menus", func(t *testing.T) {
		r := script(t, `game.ui.slot("main_menu_buttons", function() game.startRun() end)`)
		r.frames(10)
		r.wantScreen(titleScreen)
		if n := strings.Count(r.log.String(), "only a button"); n != 1 {
			t.Errorf("it was said %d times", n)
		}
	})
	t.Run("at each start", func(t *testing.T) {
		r := script(t, `game.on("onRunStart", function() print("began") game.endRun("defeat") game.startRun() end)`)
		r.click("play")
		r.click("start")
		r.until(defeatScreen)
		if n := strings.Count(r.log.String(), "began"); n != 1+mostUnattended {
			t.Errorf("%d runs began", n)
		}
	})
	t.Run("in each tick", func(t *testing.T) {
		r := script(t, `game.on("onTick", function() game.startRun({ mode = "siege" }) end)`)
		r.click("play")
		r.click("start")
		r.wantScreen(newRunScreen)
		r.press("Escape")
		r.frames(10)
		r.wantScreen(hudScreen)
		r.wantMode("")
	})
}

func TestAScriptLeadsAllPlayersFromOneRunToTheNext(t *testing.T) {
	r := newRig(t, withSiege(map[string]string{"Mods/siege/Scripts/main.lua": `game.on("onTick", function()
		if not game.mode() then game.endRun("victory") game.startRun({ mode = "siege" }) end
	end)`}))
	r.saved(r.Play(play.Launch{Setup: game.Setup{Characters: make([]string, 4)}}))
	r.frames(3)
	r.wantMode("siege:siege")
	if n := len(r.World().Players); n != 4 || !r.session.Suspends() {
		t.Errorf("%d play, and it is kept: %v", n, r.session.Suspends())
	}
}

// The fixture was suspended by the release, in which the mod had no mode.
func TestARunOfAConversionResumesInTheModeThatItHasBecome(t *testing.T) {
	r := newRig(t, nil)
	r.saved(os.CopyFS(r.root+"/Mods/lantern_defence", os.DirFS("../../Mods/lantern_defence")))
	saved, err := save.RunFormat.Read("testdata/lantern_defence_v1.run")
	if err != nil {
		t.Fatal(err)
	}
	saved.ID = "old"
	r.saved(save.RunFormat.Write(r.library.User.Run(1).Path, saved))
	r.save(nil)
	r.slot.Read()
	r.click("continue") // with the mod off
	r.click("leave")

	r.saved(r.library.Enable("lantern_defence", true))
	r.save(nil)
	r.click("continue_mode")
	r.wantMode("lantern_defence:defence")
	r.press("Escape")
	r.wantShown("Wave 1 of 10")
	if r.World().Stage().ID != "lantern_defence:field" || r.World().Count(game.ClassEnemy) == 0 || len(r.problems()) > 0 {
		t.Errorf("it is on %s, with %v", r.World().Stage().ID, r.problems())
	}
}

func TestWhoeverJoinsAModeIsOneOfItsCharacters(t *testing.T) {
	r := newRig(t, withSiege(nil))
	r.beginSiege()
	for players := 2; players <= game.MaxPlayers; players++ {
		r.World().Step(make([]game.Input, players))
	}
	var characters []string
	for _, p := range r.World().Players {
		characters = append(characters, p.Character)
	}
	if got := strings.Join(characters, " "); got != "base:widow base:warden base:widow base:widow" {
		t.Error(got)
	}
}

func TestAChangeThatIsSavedInAModeHoldsThereAlone(t *testing.T) {
	r := newRig(t, withSiege(map[string]string{"Mods/siege/Modes/siege/Data/enemies.toml": "[slime]\nspeed = 11"}))
	ordinary := r.slimeSpeed()
	r.beginSiege()
	r.World().Spawn("base:slime", vec.V{X: -300})
	r.press("F2")
	r.pointer = vec.V{X: 340, Y: 360}
	r.tap(leftClick)
	r.tool("field_row", "enemies.slime.speed")
	r.enter("300")
	r.save(nil)
	r.tool("save", "")
	r.enter("Mine")
	r.save(nil)
	if r.slimeSpeed() != 300 || len(r.problems()) > 0 {
		t.Errorf("in the mode the speed is %v, with %v", r.slimeSpeed(), r.problems())
	}
	r.launch()
	if r.slimeSpeed() != ordinary || len(r.problems()) > 0 {
		t.Errorf("in the ordinary game the speed is %v, with %v", r.slimeSpeed(), r.problems())
	}
}
