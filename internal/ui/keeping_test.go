package ui

import (
	"os"
	"path/filepath"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/save"
)

var noAchievements = map[string]string{"Assets/Data/achievements.toml": "_replace = true", "Assets/Scripts/spawn.lua": "--"}

func TestQuittingAndContinuingGoesOnWhereItStopped(t *testing.T) {
	r := newRig(t, nil)
	r.begin()
	r.hold(100, keys("A"))
	hash := r.session.Hash()
	r.Close()

	r.launch()
	r.click("continue")
	r.wantScreen(pauseScreen)
	if r.session.Hash() != hash {
		t.Error("the run differs")
	}
}

func TestEachHourIsSavedAndNothingCountsTwice(t *testing.T) {
	r := newRig(t, noAchievements, "daynight.seconds_per_hour=6")
	r.begin()
	r.World().Gold = 40
	r.frames(6*game.TicksPerSecond + 30)
	r.slot.Wait()
	// The game dies here: nothing is closed, and the next start finds the files as they are now.
	left := t.TempDir()
	if err := os.CopyFS(left, os.DirFS(r.user)); err != nil {
		t.Fatal(err)
	}
	r.user = left

	r.launch("daynight.seconds_per_hour=6")
	r.wantShown("Continue (19:00")
	r.click("continue")
	r.giveUp()
	r.until(defeatScreen)
	r.click("title")
	r.wantNotShown("Continue")
	if p := r.slot.Profile; p.Gold != 40 || p.Totals["hours"][""] != 1 || p.Totals["runs"][""] != 1 {
		t.Errorf("the profile has %v gold and %v", p.Gold, p.Totals)
	}
}

func TestANewRunBringsTheSuspendedOnesGoldHome(t *testing.T) {
	r := newRig(t, noAchievements)
	r.begin()
	r.World().Gold = 25
	r.press("Escape")
	r.click("leave")
	r.click("play")
	r.wantShown("earned comes home")
	r.click("start")
	if r.slot.Profile.Gold != 25 {
		t.Errorf("%v gold", r.slot.Profile.Gold)
	}
}

func TestARunFromTheCommandLineLeavesASuspendedOneAlone(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	r.Close()
	path := (save.Folder{Path: r.user}).Run(1).Path
	before, _ := os.ReadFile(path)
	r.launch()
	if err := r.Play(play.Launch{Setup: game.Setup{Seed: 99}}); err != nil {
		t.Fatal(err)
	}
	r.press("Escape")
	r.giveUp()
	r.until(defeatScreen)
	r.click("again")
	r.Close()
	if after, _ := os.ReadFile(path); len(before) == 0 || string(after) != string(before) {
		t.Error("the suspended run was touched")
	}
}

func TestASecondCopyDoesNotTakeTheFirstsRun(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	first := r.session
	r.slot.Wait()
	r.launch()
	r.click("continue")
	r.wantShown("Another copy")
	r.begin()
	r.Close()
	if saved, err := (save.Folder{Path: r.user}).Run(1).Load(); err != nil || saved.ID != first.ID() {
		t.Errorf("the slot holds %+v, %v", saved, err)
	}
}

func TestARunKeepsWhatAModThatIsGoneGaveIt(t *testing.T) {
	r := newRig(t, map[string]string{
		"Assets/Scripts/spawn.lua": "--", "Mods/m/Data/items.toml": `["m:tusk"]`, "Mods/m/Data/enemies.toml": "[\"m:orc\"]\nspeed = 0",
	})
	r.begin()
	r.World().GiveItem(r.first(), "m:tusk", 2)
	r.World().Spawn("m:orc", vec.V{X: 900})
	r.Close()
	mod, aside := filepath.Join(r.root, "Mods", "m"), filepath.Join(r.root, "aside")
	for _, move := range [][2]string{{mod, aside}, {aside, mod}} {
		if err := os.Rename(move[0], move[1]); err != nil {
			t.Fatal(err)
		}
		r.launch()
		r.click("continue")
		if move[1] == aside {
			r.wantShown("This night had m, now gone")
			r.Close()
		}
	}
	r.topScreen().page.Focus(r.button("item_read", "tusk"))
	r.wantShown("Tusk")
	if r.World().Count(game.ClassEnemy) != 1 {
		t.Error("the orc is not back")
	}
}

func TestAchievementsUnlockAndTheShopRefunds(t *testing.T) {
	r := newRig(t, map[string]string{
		"Assets/Scripts/spawn.lua":      "--",
		"Assets/Data/achievements.toml": "_replace = true\n[begun]\ndescription = \"Begin.\"\ngoal = { of = \"runs\" }\nunlocks = [\"ghost\"]\ngold = 100",
		"Assets/Data/characters.toml":   "[ghost]\nlocked = true",
		"Assets/Data/shop.toml":         "_replace = true\n[legs]\nprice = 60\nmodifiers = { move_speed = { flat = 50 } }",
	})
	r.click("play")
	r.click("character", "base:ghost")
	r.wantShown("Locked. Begin.")
	r.click("start")
	if r.first().Character == "base:ghost" {
		t.Fatal("a locked character was played")
	}
	r.press("Escape")
	r.giveUp()
	r.until(defeatScreen)
	r.wantShown("Begun", "+100 gold", "Deeds tonight: 1")

	r.click("title")
	r.click("shop")
	r.click("ware")
	r.click("ware")
	if r.slot.Profile.Gold != 40 {
		t.Errorf("%v gold after buying what could be paid for", r.slot.Profile.Gold)
	}
	r.press("Escape")
	r.click("play")
	r.click("character", "base:ghost")
	r.click("start")
	if r.first().Character != "base:ghost" || r.first().Stats.MoveSpeed != 300 {
		t.Errorf("playing %s at %v", r.first().Character, r.first().Stats.MoveSpeed)
	}
	r.press("Escape")
	r.click("leave")
	r.click("shop")
	r.click("refund")
	if r.slot.Profile.Gold != 100 {
		t.Errorf("%v gold after the refund", r.slot.Profile.Gold)
	}

	r.press("Escape")
	r.click("profiles")
	r.click("slot", "#1")
	if r.slot.Number != 2 || r.slot.Profile.Gold != 0 || r.slot.Suspended != nil {
		t.Errorf("slot %d has %+v", r.slot.Number, r.slot.Profile)
	}
}

func TestWhatAPersonPlayedReplays(t *testing.T) {
	r := newRig(t, nil, "daynight.seconds_per_hour=6")
	r.begin()
	for _, key := range []string{"W", "Space", "Enter", "D", "Escape", "Escape", "Q", "Enter", "S"} {
		r.hold(70, keys(key))
		r.frames(1)
	}
	r.Close()
	files, _ := filepath.Glob(filepath.Join(r.user, "replays", "*"))
	recording, err := save.RecordingFormat.Read(files[0])
	if err != nil {
		t.Fatal(err)
	}
	replay, err := play.NewReplay(r.bundle, recording, play.OptionsFor(r.library, script.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.Finish(); err != nil || replay.World.Tick < 300 {
		t.Errorf("%v, at tick %d", err, replay.World.Tick)
	}
}

func TestANightCountsWhenItEnds(t *testing.T) {
	r := newRig(t, quiet, `achievements.night_one.goal={of="runs", id="", count=1}`)
	r.begin()
	r.frames(2 * game.TicksPerSecond)
	r.press("Escape")
	r.click("leave")
	if p := r.slot.Profile; p.Totals["runs"][""] != 0 || len(p.Achievements) != 0 {
		t.Errorf("a night that was only begun gave %v and %v", p.Totals, p.Achievements)
	}
	r.click("continue")
	r.giveUp()
	r.until(defeatScreen)
	if p := r.slot.Profile; p.Totals["runs"][""] != 1 || len(p.Achievements) != 1 {
		t.Errorf("a night that ended gave %v and %v", p.Totals, p.Achievements)
	}
}
