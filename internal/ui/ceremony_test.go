package ui

import (
	"testing"

	"duskward/internal/game"
)

func TestAForkAndAnEvolutionAreShownAndThenInThePause(t *testing.T) {
	r := newRig(t, quiet, append(open, "feel.ceremony_seconds=2", `forks.only={ weapon = "ember", level = 2, description = "It bends." }`)...)
	r.begin()
	w, p := r.World(), r.first()
	offer := func(weapon string) {
		p.Cards = []game.Card{{Kind: game.WeaponCard, ID: weapon}}
		r.settle()
	}
	offer("base:ember")
	r.click("card")
	r.settle()
	r.wantShown("Ember: two ways to go", "It bends.")
	r.wantNotShown("Reroll")
	r.click("card")

	for w.GiveWeapon(p.ID, "base:ember") {
		w.GiveUpgrade(p, "base:whetstone")
	}
	offer("base:pyre")
	r.click("card")
	r.wantScreen(ceremonyScreen)
	tick := w.Tick
	r.frames(game.TicksPerSecond)
	if r.wantShown("Evolution!", "Pyre"); w.Tick != tick {
		t.Error("the night went on behind the ceremony")
	}
	r.frames(game.TicksPerSecond)
	r.wantScreen(hudScreen)

	r.press("Escape")
	r.click("fork", "base:only")
	r.wantShown("It bends.")
}
