package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// onTrack returns the place a share of the way along the timeline.
func (r *rig) onTrack(share float32) vec.V {
	r.Draw(nil)
	buttons := r.automatic(r.bar(), nil).page.Buttons
	track := buttons[slices.IndexFunc(buttons, func(b *widget.Box) bool { return b.Action == "scrub" })]
	return vec.V{X: track.X + share*track.W, Y: track.Y + track.H/2}
}

func (r *rig) wantTick(tick int) {
	r.t.Helper()
	if r.frames(3); r.World().Tick != tick {
		r.t.Fatalf("at tick %d, want %d; it shows: %s", r.World().Tick, tick, r.shown())
	}
}

// readBar is the proofreader for the timeline.
func (r *rig) readBar() {
	r.t.Helper()
	r.Draw(nil)
	for _, fault := range r.automatic(r.bar(), nil).page.Faults() {
		r.t.Error(r.bar(), fault)
	}
}

func TestTheTimelineIsDraggedSteppedAndPlayedOnFrom(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.begin()
	r.hold(200-r.World().Tick, keys("D"))
	end := r.first().Pos
	r.hold(1, keys("F2"))
	r.pointer = r.onTrack(0.5)
	r.hold(2, leftClick)
	for _, share := range []float32{0.9, -3, 0.25} { // it keeps hold wherever the pointer strays
		r.pointer = r.onTrack(share).Add(vec.V{Y: -200})
		r.hold(2, leftClick)
	}
	r.wantTick(50)
	r.wantShown("0:00.83 / 0:03.35", "Play on from here", "practice")
	if r.first().Pos.X >= end.X/2 || r.session.ID() != "" || r.slot.Suspended == nil && !r.session.InPast() {
		t.Errorf("at %v of %v, as run %q", r.first().Pos, end, r.session.ID())
	}
	r.press("BracketRight", "Comma", "Comma", "Period")
	r.wantTick(109)
	r.tool("step", "")
	r.wantTick(110)
	r.wantShown("/ 0:03.35")

	r.tool("freeze", "")
	r.hold(10, keys("S"))
	if _, last := r.session.Span(); last != r.World().Tick || last > 125 || r.first().Pos.Y <= 0 {
		t.Errorf("played on to %d, at %v", last, r.first().Pos)
	}
}

func TestALoopShowsTheGhostAndWhatHasChanged(t *testing.T) {
	const ambush = `game.on("onTick", function() if game.seconds() == 1 then game.damage(game.players()[1], %d) end end)`
	for language, texts := range map[string][]string{"en": {"Taken 30 +20", "Defeat"}, "de": {"Eingesteckt 30 +20", "Niederlage"}} {
		r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": fmt.Sprintf(ambush, 10)},
			append(open, `settings.language="`+language+`"`, "player.armor=0")...)
		r.begin()
		r.hold(90, keys("D"))
		r.press("F2", "F3")
		r.frames(20)
		if r.value("ghosts") != nil && len(r.value("ghosts").([]widget.Values)) > 0 {
			t.Error("a ghost covers the player, though nothing has changed")
		}
		r.save(map[string]string{"Assets/Scripts/spawn.lua": fmt.Sprintf(ambush, 30), "Assets/Data/player.toml": "move_speed = 50"})
		if !r.Jumped || r.World().Tick != 1 {
			t.Errorf("the frame after a save is tick %d", r.World().Tick)
		}
		r.hold(150, keys("A"))
		r.wantShown(texts[0])
		ghosts, path := r.value("ghosts").([]widget.Values), r.value("ghost_path").([]widget.Values)
		if len(ghosts) != 1 || ghosts[0]["x"].(float64) < 50 || len(path) < 5 || r.first().Pos.X <= 0 {
			t.Errorf("the player is at %v, and the ghosts are %v", r.first().Pos, ghosts)
		}

		r.save(map[string]string{"Assets/Scripts/spawn.lua": fmt.Sprintf(ambush, 9999)})
		for range 200 {
			if r.frames(1); r.Screen() != hudScreen || r.Music() == "" {
				t.Fatalf("a defeat has ended the loop, on %s", r.Screen())
			}
		}
		r.wantShown(texts[1])
		r.readBar()
		r.press("F3")
		r.wantTick(r.World().Tick)
	}
}

func TestAScriptErrorOffersToGoBackAndAgainOnceMended(t *testing.T) {
	const script = `game.on("onTick", function() if game.seconds() > 3 then game.setGold(game.gold() + %s) end end)`
	r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": "--", "Mods/m/Scripts/main.lua": fmt.Sprintf(script, "nil")}, open...)
	r.begin()
	r.press("F4")
	r.frames(240 - r.World().Tick)
	r.wantShown("Error in main.lua:1. Go back to just before it [F4]")
	r.press("F4")
	r.wantTick(60)
	r.save(map[string]string{"Mods/m/Scripts/main.lua": fmt.Sprintf(script, "1")})
	if strings.Count(r.shown(), "See the moment of main.lua:1 again") != 1 {
		t.Errorf("it is not offered once: %s", r.shown())
	}
	r.readBar()
	r.press("F4")
	r.frames(150)
	if r.World().Gold < 20 || r.session.Loop() == nil || strings.Count(r.log.String(), "error:") != 1 {
		t.Errorf("%v gold; the log has: %s", r.World().Gold, r.log.String())
	}
	r.wantNotShown("main.lua")
}

func TestADefeatIsShownAgainWithItsKillerAndCanBeGoneBackFrom(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": `game.spawnEntity("slime", 500, 0)`},
		append(open, "characters.warden.weapons=[]", "enemies.slime.damage=9999", "feel.end_seconds=0.1", "ui.rewind.flashback_seconds=2",
			"ui.rewind.go_back_seconds=3")...)
	r.pads = 1
	r.begin()
	r.until(flashbackScreen)
	end, runs := r.session.returnsTo.World.Tick, r.slot.Profile.Totals["runs"][""]
	r.wantShown("Slime", "Your last moments")
	if x := r.value("culprit").([]widget.Values)[0]["x"].(float64); x < 50 || r.World().Tick > end-60 || r.Music() != "" {
		t.Errorf("at tick %d of %d, the mark is %v to the right", r.World().Tick, end, x)
	}
	r.until(defeatScreen)

	r.click("flashback")
	r.wantScreen(flashbackScreen)
	r.pad(0, "B")
	r.wantScreen(defeatScreen)

	r.click("go_back")
	r.frames(30)
	r.wantTick(end - 180)
	r.wantShown("Move to go on.")
	r.hold(5, input.Device{ID: 0, Gamepad: []string{"Right"}})
	r.until(flashbackScreen)
	r.Close() // in the middle of it
	if now := r.slot.Profile.Totals["runs"][""]; now != runs || runs != 1 || r.slot.Suspended != nil {
		t.Errorf("%v runs are banked, after %v", now, runs)
	}
}

func TestAReplayIsPausedSpedUpAndScrubbed(t *testing.T) {
	r := newRig(t, quiet, append(open, `settings.language="de"`)...)
	r.begin()
	r.hold(600-r.World().Tick, keys("D"))
	r.saved(r.Watch(r.session.Recording()))
	r.pads = 1
	r.frames(10)
	r.pad(0, "A")
	r.wantTick(10)
	r.pad(0, "Right")
	r.wantTick(310)
	r.pointer = r.onTrack(0.1)
	r.tap(leftClick)
	r.wantTick(60)
	r.press("Up", "Up", "Space")
	r.wantTick(60 + 5*4)
	r.readBar()
	r.frames(game.TicksPerSecond * 3)
	r.wantShown("Hier endet die Aufzeichnung.")
}
