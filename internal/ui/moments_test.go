package ui

import (
	"slices"
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

func TestTheFirstNightTeachesTheControlsOfTheDeviceInUse(t *testing.T) {
	r := newRig(t, quiet)
	r.pads = 1
	r.begin()
	move := r.content().Feel.Hints.Get("move")
	r.frames(int(game.Ticks(move.Wait)) + 1)
	r.wantShown("W A S D", "Move")
	r.hold(2, input.Device{Stick: vec.V{X: 1}})
	r.wantShown("Left stick")
	r.frames(int(game.Ticks(move.Linger)))
	r.wantNotShown("Move")

	r.click("clock")
	r.giveUp()
	r.until(defeatScreen)
	r.click("again")
	r.frames(int(game.Ticks(move.Wait)) + 1)
	r.wantNotShown("Move")
}

func TestABossIsAnnouncedOnce(t *testing.T) {
	r := newRig(t, quiet, "feel.entrance_seconds=0.1")
	r.begin()
	r.World().Spawn("base:sexton", vec.V{X: 600})
	r.frames(2)
	if r.moments.entrance.text != "base:sexton" {
		t.Errorf("%q is announced", r.moments.entrance.text)
	}
	r.frames(10)
	if r.moments.entrance.text != "" {
		t.Error("the announcement stays")
	}
}

func TestAChestHeadsItsOwnCardsOnly(t *testing.T) {
	r := newRig(t, quiet)
	r.begin()
	r.World().DropItem("base:chest", 1, r.first().Pos)
	r.until(cardsScreen)
	for r.Screen() == cardsScreen {
		r.wantShown("Chest")
		r.click("card", "place#0")
	}
	r.first().Owed = 1
	r.until(cardsScreen)
	r.wantNotShown("Chest")
}

func TestAChangeOfWeatherShowsItsRule(t *testing.T) {
	r := newRig(t, quiet, "ui.weather_seconds=0.2")
	r.begin()
	r.wantNotShown("Clear")
	r.World().Weather = "base:rain"
	r.frames(2)
	r.wantShown("Rain", string(r.content().Weather.Get("base:rain").Description)[:12])
	r.frames(15)
	r.wantNotShown("Rain")
}

func TestAnEliteInViewIsNamed(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.begin()
	r.World().Spawn("base:slime_king", vec.V{X: 500})
	r.World().Spawn("base:black_shuck", vec.V{X: 2000})
	r.frames(game.TicksPerSecond / 2)
	r.wantShown("Slime King")
	r.wantNotShown("Black Shuck")
}

func TestNoWordsOfTheHUDCoverOthers(t *testing.T) {
	for _, pads := range []int{0, 3} {
		r := company(t, pads, quiet, `settings.language="de"`)
		w := r.World()
		for _, id := range []string{"base:sexton", "base:sexton", "base:slime_king"} {
			w.Spawn(id, vec.V{X: 500})
		}
		w.GiveItem(r.first(), "base:tonic", 2)
		w.Weather = "base:fog"
		r.frames(game.TicksPerSecond / 2)
		r.Still()
		r.notify("practice", nil)
		r.banner.text = "A banner that is long enough to need more than one line of the screen"
		r.remark.text, r.remarker = r.banner.text, r.content().Companions.Keys[0]
		r.moments.lessons, r.session.latched[seatInput{0, "shutter"}] = lessons{hint: "fire", age: 100}, true
		for _, r.moments.entrance.text = range []string{"", "base:sexton"} {
			words := slices.DeleteFunc(r.Draw(nil), func(op widget.Op) bool { return len(op.Text) < 3 })
			for i, a := range words {
				for _, b := range words[:i] {
					const slack = 4
					if a.X+slack < b.X+b.W && b.X+slack < a.X+a.W && a.Y+slack < b.Y+b.H && b.Y+slack < a.Y+a.H {
						t.Errorf("with %d players, %q covers %q", pads+1, a.Text, b.Text)
					}
				}
			}
		}
	}
}

func TestRemarksAndPromptsWaitUnseenBehindAMenu(t *testing.T) {
	r := newRig(t, quiet, open...)
	r.begin()
	r.remark, r.remarker = timedText{"Mind the dark", game.TicksPerSecond}, r.content().Companions.Keys[0]
	r.pause()
	r.frames(2 * game.TicksPerSecond)
	r.wantNotShown("Mind the dark")
	r.wantNotShown("Talk to")
	r.back()
	r.frames(1)
	r.wantShown("Mind the dark", "Talk to")
}
