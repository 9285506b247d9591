package ui

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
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
	r.click("give_up")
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
