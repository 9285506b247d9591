package ui

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/save"
)

func TestAnInterruptLeavesAndSaves(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	r.frames(30)
	r.Interrupt()
	r.frames(1)
	if !r.Quit {
		t.Fatal("the game goes on")
	}
	tick := r.World().Tick
	r.Close()
	r.launch()
	r.click("continue")
	if r.World().Tick != tick {
		t.Errorf("at tick %d of %d", r.World().Tick, tick)
	}
}

func TestAnotherCopysChoiceOfSlotDoesNotMoveThisOne(t *testing.T) {
	r := newRig(t, quiet)
	first := r.App
	r.launch()
	r.click("profiles")
	r.click("slot", "#1")
	r.press("Escape")
	r.begin()
	id := r.session.ID()
	r.Close()

	r.App = first
	r.begin()
	r.Close()
	if saved, err := (save.Folder{Path: r.user}).Run(2).Load(); err != nil || saved.ID != id || r.slot.Number != 1 {
		t.Errorf("slot %d is in use, and the other copy's run is replaced (%v)", r.slot.Number, err)
	}
}

func TestChoicesThatCannotBeSavedHoldUntilTheyCan(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Data/characters.toml": "[ghost]"})
	// Nothing can be written below a file.
	r.user = filepath.Join(r.user, "blocked")
	if err := os.WriteFile(r.user, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	r.launch()
	r.set("settings.language", "de")
	r.wantShown("Could not save")
	r.save(nil)
	r.click("play")
	r.click("character", "base:ghost")
	r.click("start")
	if r.first().Character != "base:ghost" || r.content().Settings.Language != "de" {
		t.Errorf("playing %s in %s", r.first().Character, r.content().Settings.Language)
	}

	if err := os.Remove(r.user); err != nil {
		t.Fatal(err)
	}
	r.set("settings.fullscreen", true)
	if stored, err := r.library.Settings.Load(); err != nil || len(stored.Values) != 2 {
		t.Errorf("stored: %v, %v", stored, err)
	}
}

func TestARunThatAScriptEndsBetweenStepsCounts(t *testing.T) {
	r := newRig(t, noAchievements)
	r.begin()
	r.World().Gold = 30
	r.save(map[string]string{"Mods/m/Scripts/main.lua": `game.on("onLoad", function() game.endRun("defeat") end)`})
	r.Close()
	r.launch()
	r.click("continue")
	r.until(defeatScreen)
	if saved, _ := r.library.User.Run(1).Load(); r.slot.Profile.Gold != 30 || saved != nil {
		t.Errorf("%v gold; the run is still saved: %v", r.slot.Profile.Gold, saved != nil)
	}
}

// blockProfile makes every write to the profile fail, until the path that it returns is removed.
func (r *rig) blockProfile() string {
	r.t.Helper()
	r.slot.Wait()
	path := r.library.User.Profile(1).Path + ".bak"
	if err := errors.Join(os.RemoveAll(path), os.Mkdir(path, 0o755)); err != nil {
		r.t.Fatal(err)
	}
	return path
}

func TestARunWhoseGoldCannotComeHomeIsNotReplaced(t *testing.T) {
	r := newRig(t, noAchievements)
	r.begin()
	r.World().Gold = 30
	r.Close()
	r.blockProfile()
	r.begin()
	r.Close()
	if r.slot.Suspended.Gold != 30 {
		t.Error("the gold is lost")
	}
}

func TestAnEndThatCouldNotBeSavedIsTriedAgain(t *testing.T) {
	r := newRig(t, noAchievements)
	r.save(map[string]string{"Mods/m/Scripts/main.lua": `game.on("onRunEnd", function() game.profile.ended = true end)`})
	r.begin()
	r.World().Gold = 30
	blocked := r.blockProfile()
	r.press("Escape")
	r.giveUp()
	r.until(defeatScreen)
	r.wantShown("Could not save")
	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	r.click("title")
	if r.slot.Profile.Gold != 30 || r.slot.Suspended != nil || r.slot.Profile.Scripts["m"] == nil {
		t.Errorf("the profile is %+v", r.slot.Profile)
	}
}

func TestARunWhoseWindowNeverOpensLeavesNothing(t *testing.T) {
	r := newRig(t, quiet)
	if err := r.Play(play.Launch{}); err != nil {
		t.Fatal(err)
	}
	r.Close()
	if r.slot.Suspended != nil || len(r.slot.Profile.Totals) > 0 {
		t.Errorf("the profile has %v", r.slot.Profile.Totals)
	}
}

func TestPlayingAgainAfterABotCounts(t *testing.T) {
	r := newRig(t, quiet)
	if err := r.Play(play.Launch{Bot: bot.New("idle")}); err != nil {
		t.Fatal(err)
	}
	r.World().End(game.Defeat, "")
	r.until(defeatScreen)
	r.click("again")
	if r.session.ID() == "" {
		t.Error("a person's run is practice")
	}
}

func TestTheEditorsPaceDoesNotReachTheNextRun(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	r.press("F2")
	r.tool("speed", "")
	r.press("F2", "Escape")
	r.click("leave_unsaved")
	r.begin()
	r.press("F2")
	tick := r.World().Tick
	r.frames(1)
	if r.World().Tick != tick+1 {
		t.Errorf("%d ticks in a frame of a run that counts", r.World().Tick-tick)
	}
}

func TestAScreenThatIsGoneCloses(t *testing.T) {
	r := newRig(t, quiet)
	r.click("shop")
	r.save(map[string]string{"Mods/m/Data/screens.toml": "shop._remove = true"})
	r.wantScreen(titleScreen)
}

func TestMenusWorkWhateverIsBoundToTheKeyThatConfirms(t *testing.T) {
	for _, input := range []string{"pause", "down"} {
		r := newRig(t, quiet, bindingsPath+input+`.keys=["Enter", "P"]`)
		r.begin()
		r.first().Owed = 1
		r.until(cardsScreen)
		r.press("Enter")
		r.wantScreen(hudScreen)
		r.pause()
		r.frames(1)
		r.press("Enter")
		r.wantScreen(hudScreen)
	}
}

func TestWithNothingLeftToPlayTheModsAreNamed(t *testing.T) {
	newRig(t, map[string]string{"Mods/void/Data/stages.toml": "_replace = true"}).wantShown("mod disable", "void")
}

func (r *rig) crash() {
	var failure error
	defer r.Rescue(&failure)
	panic("the moon fell")
}

func TestAfterGoingWithoutModsEachCanBeSwitchedOnAgain(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/a/Data/enemies.toml": "slime.speed = 7", "Mods/b/Data/enemies.toml": "slime.speed = 9"})
	r.crash()
	r.launch()
	r.click("without")
	r.click("mods")
	r.click("mod_switch", "Mods/a")
	r.save(nil)
	if r.slimeSpeed() != 7 {
		t.Errorf("the slime's speed is %v", r.slimeSpeed())
	}
}
