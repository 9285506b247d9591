package ui

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/play"
)

func TestABargainIsRefusedOrStruckByEachDevice(t *testing.T) {
	for name, d := range map[string]struct{ refuse, takeFirst func(*rig, string) }{
		"keyboard": {func(r *rig, _ string) { r.press("Enter") }, func(r *rig, _ string) { r.press("Up", "Enter") }},
		"gamepad": {func(r *rig, _ string) { r.pad(0, "A") }, func(r *rig, _ string) {
			r.pad(0, "Up")
			r.pad(0, "A")
		}},
		"mouse": {func(r *rig, _ string) { r.click("choice") }, func(r *rig, id string) { r.click("relic", id) }},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, quiet, open...)
			r.pads = 1
			r.begin()
			ask := func() string {
				r.World().StartTalk(r.first(), "base:leere", "dusk_bargains")
				r.settle()
				offered, _ := r.World().RelicsOnOffer()
				for _, id := range offered {
					r.wantShown(string(r.content().Relics.Get(id).DisplayName))
				}
				return offered[0]
			}
			d.refuse(r, ask())
			if r.wantScreen(hudScreen); len(r.first().Relics) > 0 {
				t.Fatal("confirming without a look struck a bargain")
			}
			id := ask()
			if d.takeFirst(r, id); !r.first().HasRelic(id) {
				t.Fatalf("the player has %v, not %s", r.first().Relics, id)
			}
		})
	}
}

func TestARelicIsShownWithItsRuleForAWhileAndThenInThePause(t *testing.T) {
	r := newRig(t, quiet, append(open, "feel.relic_seconds=1", `relics.tallow.description="It burns."`)...)
	if err := r.Play(play.Launch{Setup: game.Setup{Seed: 1}}); err != nil {
		t.Fatal(err)
	}
	r.frames(1)
	r.World().GiveRelic(r.first(), "base:tallow")
	r.frames(game.TicksPerSecond / 2)
	r.wantShown("Grave Tallow", "It burns.")
	r.frames(game.TicksPerSecond)
	r.wantNotShown("It burns.")
	r.press("Escape")
	r.click("relic", "base:tallow")
	r.wantShown("Grave Tallow", "It burns.")
}
