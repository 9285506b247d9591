package ui

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
)

func TestAHintWaitsForTheNewsToGo(t *testing.T) {
	r := newRig(t, quiet, "feel.hints.move.wait=0.1")
	r.begin()
	r.moments.lessons, r.banner = lessons{}, timedText{"NEWS", 30}
	r.frames(20)
	r.wantShown("NEWS")
	r.wantNotShown("Move")
	r.frames(30)
	r.wantShown("Move")
}

func TestAHintNamesTheMouseButtonToWhoeverPlaysByMouse(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	r.moments.lessons = lessons{hint: "shutter", age: 100}
	r.tap(input.Device{ID: input.Keyboard, Mouse: []string{"left"}})
	r.wantShown("Right click Hold")
	r.press("D")
	r.wantShown("Shift Hold")
}

func TestTheShutterIsTaughtBeforeTheFirstEventsCall(t *testing.T) {
	r := newRig(t, quiet, append([]string{"characters.warden.weapons=[]", `enemies.slime.ai={ type = "still" }`,
		"daynight.seconds_per_hour=4"}, open...)...)
	r.begin()
	w := r.World()
	for i := range 5 {
		w.Spawn("base:slime", vec.V{X: 200, Y: float32(30 * i)})
	}
	r.frames(2 * game.TicksPerSecond)
	if !w.Flags["lesson_shutter"] || w.Clock.Hour != 18 {
		t.Errorf("at %s the lesson is not due", clockText(w.Clock))
	}
}

func TestTheLampIsTaughtOnlyWhileOneIsNear(t *testing.T) {
	r := newRig(t, quiet, append([]string{"stages.moor.custom.night.lamps=false"}, open...)...)
	r.begin()
	w := r.World()
	w.Flags["learnt_beam"] = true
	w.Spawn("base:lamp", vec.V{X: 250})
	r.frames(20)
	if !w.Flags["lesson_lamp"] {
		t.Fatal("the lesson is not due beside a lamp")
	}
	r.hold(game.TicksPerSecond, keys("A"))
	if w.Flags["lesson_lamp"] {
		t.Error("the lesson is still due with no lamp near")
	}
}

func TestNoWeatherIsAnnouncedOverTheDawn(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	r.World().Weather = "base:rain"
	r.frames(2)
	r.wantShown("Rain")
	r.World().Outcome = game.Victory
	r.wantNotShown("Rain")
}

func TestTheFinaleSaysInFullWhatToDoAndThatTheClockHasStopped(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Scripts/spawn.lua": `require("dawn")()`},
		`settings.language="de"`, "daynight.start_hour=5", "daynight.seconds_per_hour=2")
	r.begin()
	r.frames(game.TicksPerSecond)
	r.wantShown("Entzünde das letzte Feuer", "Bleib im Ring")
	r.wantNotShown("Die Uhr steht still")
	r.frames(2 * game.TicksPerSecond)
	r.wantShown("05:53", "Die Uhr steht still")
	proofreader{r, map[string]bool{}}.look()
}
