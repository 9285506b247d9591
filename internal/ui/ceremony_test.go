package ui

import (
	"fmt"
	"testing"

	"duskward/internal/game"
	"duskward/internal/ui/widget"
)

func TestAForkAndAnEvolutionAreShownAndThenInThePause(t *testing.T) {
	r := newRig(t, quiet, append(open, "feel.ceremony_seconds=2", `forks.only={ weapon = "ember", level = 2, description = "It bends.", times = { damage = 0.5, cooldown = 0.5 } }`)...)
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
	if changes := r.cardRows(p)[0]["changes"].([]widget.Values); changes[0]["worse"] != true || changes[1]["worse"] != false {
		t.Errorf("less damage is worse and less cooldown is not, but the card says %v", changes)
	}
	r.click("card")

	for w.GiveWeapon(p.ID, "base:ember") {
		w.GiveUpgrade(p, "base:whetstone")
	}
	offer("base:pyre")
	r.click("card")
	r.wantScreen(ceremonyScreen)
	tick := w.Tick
	r.frames(game.TicksPerSecond)
	if r.wantShown("Evolution!", "Ember + Whetstone", "Pyre", "Fuses with: Starstorm"); w.Tick != tick {
		t.Error("the night went on behind the ceremony")
	}
	r.frames(game.TicksPerSecond)
	r.wantScreen(hudScreen)

	r.press("Escape")
	r.click("fork", "base:only")
	r.wantShown("It bends.")
	r.click("weapon_icon", "base:pyre")
	r.wantShown("Burning skulls")
}

func TestACeremonyThatWasDismissedDoesNotGoOnInTheHUD(t *testing.T) {
	r := newRig(t, quiet, append(open, `weapons.pyre.description="It roars."`)...)
	r.begin()
	w, p := r.World(), r.first()
	for w.GiveWeapon(p.ID, "base:ember") {
		w.GiveUpgrade(p, "base:whetstone")
	}
	w.GiveFork(p, "base:ember_coal")
	w.GiveFork(p, "base:ember_hoard")
	p.Cards = []game.Card{{Kind: game.WeaponCard, ID: "base:pyre"}}
	r.settle()
	r.click("card")
	r.settle()
	r.wantShown("It roars.")
	r.click("onward")
	r.frames(2)
	r.wantScreen(hudScreen)
	r.wantNotShown("It roars.")
}

func TestTheCeremonyFlashesOnlyIfTheSettingsLetIt(t *testing.T) {
	for _, allowed := range []bool{true, false} {
		r := newRig(t, quiet, append(open, fmt.Sprint("settings.flashes=", allowed), `screens.ceremony.flash.text="Flash"`,
			"screens.ceremony.flash.enter={_replace=true}")...)
		r.begin()
		r.moments.ceremony = ceremony{from: "base:ember", into: "base:pyre", left: 100}
		r.open(ceremonyScreen)
		if r.settle(); allowed {
			r.wantShown("Flash")
		} else {
			r.wantNotShown("Flash")
		}
	}
}

func TestTheCodexSaysHowToComeByAFork(t *testing.T) {
	r := newRig(t, quiet)
	r.slot.Profile.Totals = game.Tally{"kills": {"base:slime": 1}}
	r.click("codex")
	r.settle()
	r.wantShown("Slime")
	r.click("shelf", "forks")
	r.settle()
	r.wantNotShown("Slime")
	r.click("entry", "base:ember_coal")
	r.wantShown("Bring Ember to level 3.")
}
